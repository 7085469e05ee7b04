import type { Job } from '../../platform/jobs/job';
import { sampleRealtime } from './reports/realtime';
import { attributeLateConversions } from './store/late-conversions';
import { destroyOldSalts } from './store/salt';

export const maintainAnalytics: Job = {
  name: 'tend-analytics',
  schedule: { everyMinutes: 1 },
  atStart: true,
  async run(ctx) {
    await destroyOldSalts(ctx.db, ctx.clock.now());
    await attributeLateConversions(ctx.db);
    await sampleRealtime(ctx);
  },
};
