import { VISIT_IDLE_MS } from '@shared/rules/analytics';
import { sql } from 'drizzle-orm';
import { looseTies, tieToVisits } from '../../../intake/conversion';
import { type Db, takeTurn } from '../../../platform/database';

const LATEST = sql`conversions.created_at >=
  (select max(created_at) from conversions) - make_interval(secs => ${VISIT_IDLE_MS / 1000})`;

/**
 * A request never waits for a batch of views, so the two can commit together, neither seeing the other. This ties such
 * a request to its visit, and takes a turn only when it finds one.
 */
export async function mendTies(db: Db): Promise<void> {
  const { rows } = await db.execute(looseTies(LATEST));
  if (rows.length === 0) return;
  await db.transaction(async (tx) => {
    await takeTurn(tx, 'traffic');
    await tieToVisits(tx, LATEST);
  });
}
