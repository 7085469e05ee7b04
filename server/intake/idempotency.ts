import { DAY_MS } from '@shared/rules/days';
import { type Created, idempotencyRecords } from '@shared/schema';
import { and, eq, gt } from 'drizzle-orm';
import type { Caller } from '../platform/caller';
import type { Context } from '../platform/context';
import { advisoryLock, type Tx, transaction } from '../platform/database';

export const IDEMPOTENCY_WINDOW_MS = DAY_MS;

/**
 * Runs `create` in a transaction, unless the same call with the same `Idempotency-Key` has succeeded within a day:
 * then that answer comes back. The answer is stored by the same transaction, so a failure is never remembered.
 */
export function createIdempotently<Response extends Created>(
  { db, clock }: Context,
  { fingerprint }: Pick<Caller, 'fingerprint'>,
  create: (tx: Tx) => Promise<Response>,
): Promise<Response> {
  return transaction(db, async (tx) => {
    if (!fingerprint) return create(tx);
    await advisoryLock(tx, `answer:${fingerprint}`);
    const now = clock.now();
    const isFresh = gt(idempotencyRecords.createdAt, new Date(now.getTime() - IDEMPOTENCY_WINDOW_MS));
    const [earlier] = await tx
      .select()
      .from(idempotencyRecords)
      .where(and(eq(idempotencyRecords.fingerprint, fingerprint), isFresh));
    if (earlier) return earlier.answer as Response;

    const answer = await create(tx);
    const stored = { subjectId: answer.id, answer, createdAt: now };
    await tx
      .insert(idempotencyRecords)
      .values({ fingerprint, ...stored })
      .onConflictDoUpdate({ target: idempotencyRecords.fingerprint, set: stored });
    return answer;
  });
}
