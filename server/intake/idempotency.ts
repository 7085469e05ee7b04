import { DAY_MS } from '@shared/rules/days';
import { type Created, storedAnswers } from '@shared/schema';
import { and, eq, gt } from 'drizzle-orm';
import type { Caller } from '../platform/caller';
import type { Context } from '../platform/context';
import { type Tx, takeTurn } from '../platform/database';

export const ANSWER_KEPT_MS = DAY_MS;

/**
 * Runs `create` in a transaction, unless the same call with the same `Idempotency-Key` has succeeded within a day:
 * then that answer comes back. The answer is stored by the same transaction, so a failure is never remembered.
 */
export function createOnce<Answer extends Created>(
  { db, clock }: Context,
  { fingerprint }: Caller,
  create: (tx: Tx) => Promise<Answer>,
): Promise<Answer> {
  return db.transaction(async (tx) => {
    if (!fingerprint) return create(tx);
    await takeTurn(tx, `answer:${fingerprint}`);
    const now = clock.now();
    const isFresh = gt(storedAnswers.createdAt, new Date(now.getTime() - ANSWER_KEPT_MS));
    const [earlier] = await tx
      .select()
      .from(storedAnswers)
      .where(and(eq(storedAnswers.fingerprint, fingerprint), isFresh));
    if (earlier) return earlier.answer as Answer;

    const answer = await create(tx);
    const stored = { subjectId: answer.id, answer, createdAt: now };
    await tx
      .insert(storedAnswers)
      .values({ fingerprint, ...stored })
      .onConflictDoUpdate({ target: storedAnswers.fingerprint, set: stored });
    return answer;
  });
}
