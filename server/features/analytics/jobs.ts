import type { Job } from '../../platform/jobs/job';
import { sampleRealtime } from './reports/realtime';
import { mendTies } from './store/mend-ties';
import { destroyOldSalts } from './store/salt';

export const tendAnalytics: Job = {
  name: 'tend-analytics',
  schedule: { everyMinutes: 1 },
  atStart: true,
  async run(ctx) {
    await destroyOldSalts(ctx.db, ctx.clock.now());
    await mendTies(ctx.db);
    await sampleRealtime(ctx);
  },
};
