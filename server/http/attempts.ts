import { DAY_MS, MINUTE_MS } from '@shared/rules/days';
import type { Localized } from '@shared/rules/language';
import { attempts } from '@shared/schema';
import { gt, lte, or, sql } from 'drizzle-orm';
import type { Context } from '../platform/context';
import type { Db } from '../platform/database';
import { only } from '../platform/database';
import { rateLimited } from '../platform/errors';

const WINDOW_MINUTES = 10;

/** How many of what one network address gets in a window. */
export type Allowance = { max: number; of: Localized };

const FORMS_AND_SIGN_IN: Allowance = { max: 300, of: { it: 'tentativi', en: 'attempts' } };

/** Counts one attempt, whatever comes of it. Another allowance keeps its own count by prefixing the hash. */
export async function countAttempt(
  { db, clock }: Context,
  addressHash: string,
  { max, of }: Allowance = FORMS_AND_SIGN_IN,
): Promise<void> {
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
  if (count <= max) return;
  throw rateLimited(now, resetsAt, {
    it: `Hai superato il limite di ${max} ${of.it} in ${WINDOW_MINUTES} minuti. Riprova più tardi.`,
    en: `You have passed the limit of ${max} ${of.en} in ${WINDOW_MINUTES} minutes. Try again later.`,
  });
}

/** Forgets the windows that have ended, and those that a clock running ahead put far in the future. */
export async function sweepAttempts(db: Db, now: Date): Promise<void> {
  await db.delete(attempts).where(or(lte(attempts.resetsAt, now), gt(attempts.resetsAt, new Date(+now + DAY_MS))));
}
