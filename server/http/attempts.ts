import { DAY_MS, MINUTE_MS } from '@shared/rules/days';
import { attempts } from '@shared/schema';
import { gt, lte, or, sql } from 'drizzle-orm';
import type { Context } from '../platform/context';
import type { Db } from '../platform/database';
import { only } from '../platform/database';
import { rateLimited } from '../platform/errors';

const MAX_ATTEMPTS = 300;
const WINDOW_MINUTES = 10;

/** Counts one attempt at a form or at sign-in, whatever comes of it. */
export async function countAttempt({ db, clock }: Context, addressHash: string): Promise<void> {
  const now = clock.now();
  const isOver = sql`${attempts.resetsAt} <= ${now}`;
  const { count, resetsAt } = only(
    await db
      .insert(attempts)
      .values({ addressHash, count: 1, resetsAt: new Date(now.getTime() + WINDOW_MINUTES * MINUTE_MS) })
      .onConflictDoUpdate({
        target: attempts.addressHash,
        set: {
          count: sql`case when ${isOver} then 1 else ${attempts.count} + 1 end`,
          resetsAt: sql`case when ${isOver} then excluded.resets_at else ${attempts.resetsAt} end`,
        },
      })
      .returning(),
  );
  if (count <= MAX_ATTEMPTS) return;
  throw rateLimited(now, resetsAt, {
    it: `Hai superato il limite di ${MAX_ATTEMPTS} tentativi in ${WINDOW_MINUTES} minuti. Riprova più tardi.`,
    en: `You have passed the limit of ${MAX_ATTEMPTS} attempts in ${WINDOW_MINUTES} minutes. Try again later.`,
  });
}

/** Forgets the windows that have ended, and those that a clock running ahead put far in the future. */
export async function sweepAttempts(db: Db, now: Date): Promise<void> {
  await db.delete(attempts).where(or(lte(attempts.resetsAt, now), gt(attempts.resetsAt, new Date(+now + DAY_MS))));
}
