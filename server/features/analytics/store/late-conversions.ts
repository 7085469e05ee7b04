import { VISIT_IDLE_MS } from '@shared/rules/analytics';
import { sql } from 'drizzle-orm';
import { advisoryLock, type Db, transaction } from '../../../platform/database';
import { attributeConversions, unattributedConversions } from './conversions';

const LATEST = sql`conversions.created_at >=
  (select max(created_at) from conversions) - make_interval(secs => ${VISIT_IDLE_MS / 1000})`;

/**
 * A request never waits for a batch of views, so the two can commit together, neither seeing the other. This attributes
 * such a request to its visit. It checks first, so that the usual case takes no lock.
 */
export async function attributeLateConversions(db: Db): Promise<void> {
  const { rows } = await db.execute(unattributedConversions(LATEST));
  if (rows.length === 0) return;
  await transaction(db, async (tx) => {
    await advisoryLock(tx, 'traffic');
    await attributeConversions(tx, LATEST);
  });
}
