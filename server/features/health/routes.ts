import * as z from 'zod';
import { json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { checkHealth } from './service';

export function healthRoutes(ctx: Context): Route[] {
  return [
    route({
      method: 'get',
      path: '/api/health',
      summary: 'Answer 200 while the database does, else 503',
      quiet: true,
      answer: json(z.object({ status: z.literal('ok') })),
      handle: () => checkHealth(ctx),
    }),
  ];
}
