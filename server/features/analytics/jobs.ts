import { VISIT_IDLE_MS } from '@shared/rules/analytics';
import { conversions } from '@shared/schema';
import { gte } from 'drizzle-orm';
import { tieToVisits } from '../../intake/conversion';
import { takeTurn } from '../../platform/database';
import type { Job } from '../../platform/jobs/job';
import { sampleRealtime } from './reports/realtime';
import { destroyOldSalts } from './store/salt';

export const tendAnalytics: Job = {
  name: 'tend-analytics',
  schedule: { everyMinutes: 1 },
  atStart: true,
  async run(ctx) {
    const now = ctx.clock.now();
    await destroyOldSalts(ctx.db, now);
    // A request and a view of its visit can commit at the same moment, neither seeing the other.
    await ctx.db.transaction(async (tx) => {
      await takeTurn(tx, 'traffic');
      await tieToVisits(tx, gte(conversions.createdAt, new Date(now.getTime() - VISIT_IDLE_MS)));
    });
    await sampleRealtime(ctx);
  },
};
