import { romeDay } from '@shared/rules/rome-time';
import { salesFiguresView } from '@shared/schema';
import type { Feature } from '../../http/feature';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { readSalesFigures } from './service';
import { weeklyReport } from './weekly-report';

export const salesFiguresFeature = {
  routes: [
    route({
      method: 'get',
      path: '/api/admin/sales-figures',
      access: 'sales',
      summary: 'Read the pipeline, won euros, recurring revenue, renewals, win rate and reasons for losing',
      response: json(salesFiguresView),
      handle: ({ ctx }) => readSalesFigures(ctx.db, romeDay(ctx.clock.now())),
    }),
  ],
  weeklyReport,
} satisfies Feature;
