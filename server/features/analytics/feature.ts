import type { AppParts, Feature } from '../../http/feature';
import { createBuffer } from './collect/buffer';
import { collectRoutes } from './collect/routes';
import { maintainAnalytics } from './jobs';
import { reportRoutes } from './reports/routes';
import { readSources, recordConversion } from './store/conversions';
import { analyticsTables } from './tables';
export const analyticsFeature = {
  tables: analyticsTables,
  routes({ ctx, sessions, pages, onStop }: AppParts) {
    const buffer = createBuffer(ctx, pages.listedPages);
    onStop(buffer.stop);
    return [...collectRoutes(ctx, sessions, buffer), ...reportRoutes(ctx, buffer)];
  },
  jobs: [maintainAnalytics],
  person: { readAbout: readSources },
  on: {
    'request.received': (tx, _ctx, { kind, request, source, sessionId, at }) =>
      source === 'form' &&
      recordConversion(tx, {
        kind,
        subjectId: request.id,
        isSpam: request.isSpam,
        sessionId,
        campaignId: kind === 'contact' ? request.campaignId : null,
        createdAt: at,
      }),
  },
} satisfies Feature;
