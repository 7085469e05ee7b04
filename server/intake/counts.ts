import type { RequestKind } from '@shared/rules/requests';
import { REQUEST_KINDS } from '@shared/rules/requests';
import { REQUEST_TABLES, requestCounts } from '@shared/schema';
import { and, eq, ne, sql } from 'drizzle-orm';
import { advisoryLock, only, type Queryable, transaction } from '../platform/database';
import type { Job } from '../platform/jobs/job';

/** How many requests of a kind have this status, or any but `spam`. It takes the same time however many there are. */
export async function countRequests(db: Queryable, kind: RequestKind, status: string | null): Promise<number> {
  const hasStatus = status ? eq(requestCounts.status, status) : ne(requestCounts.status, 'spam');
  const rows = await db
    .select({ total: sql<number>`coalesce(sum(${requestCounts.count}), 0)::int` })
    .from(requestCounts)
    .where(and(eq(requestCounts.kind, kind), hasStatus));
  return only(rows).total;
}

/**
 * Corrects the counts after anything that bypassed their triggers, such as a restore. One statement sees requests and counts
 * at the same moment, so adding the difference is right even while requests arrive.
 */
export const recountRequests: Job = {
  name: 'recount-requests',
  schedule: { dailyAt: '04:10' },
  atStart: true,
  run: ({ db }) =>
    transaction(db, async (tx) => {
      await advisoryLock(tx, 'recount-requests');
      for (const kind of REQUEST_KINDS) {
        await tx.execute(sql`
          select add_to_request_count(${kind}, listed, sum(amount)::bigint) from (
            select case when is_spam then 'spam' else status end as listed, count(*) as amount
            from ${REQUEST_TABLES[kind]} group by 1
            union all select status, -count from request_counts where kind = ${kind}
          ) as both_counts
          group by listed having sum(amount) <> 0`);
      }
    }),
};
