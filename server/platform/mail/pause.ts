// A fault of the set-up, such as a wrong password, would stop any message. So the whole outbox backs off, where each
// message's own retries would add up to enough failed logins to get the account locked.
import { type Mail, outbox } from '@shared/schema';
import { and, eq, gt, inArray, isNotNull, lte, sql } from 'drizzle-orm';
import { latestPlausible } from '../clock';
import { only, type Queryable } from '../database';
import { isWaiting, scheduleDelivery } from './outbox';

const PAUSE_SECONDS = [30, 60, 120, 300];
const LONGEST_PAUSE_SECONDS = 600;

const metSetupFault = and(isWaiting, isNotNull(outbox.pausedUntil));

export type Pause = Pick<Mail, 'reason' | 'serverReply' | 'pausedUntil'>;

/** The pause in force, if any. */
export async function currentPause(db: Queryable, now: Date): Promise<Pause | undefined> {
  const { reason, serverReply, pausedUntil } = outbox;
  // One that ends later than any can was set while the clock ran ahead.
  const latestEnd = new Date(latestPlausible(now).getTime() + LONGEST_PAUSE_SECONDS * 1000);
  const [pause] = await db
    .select({ reason, serverReply, pausedUntil })
    .from(outbox)
    .where(and(isWaiting, gt(pausedUntil, now), lte(pausedUntil, latestEnd)))
    .limit(1);
  return pause;
}

/** Whether mail that met a fault of the set-up is still waiting, so that the fault may still be there. */
export async function isSetupInDoubt(db: Queryable): Promise<boolean> {
  return (await db.select({ id: outbox.id }).from(outbox).where(metSetupFault).limit(1)).length > 0;
}

/** When a pause that starts now ends. It grows with the failed attempts of all the mail that it holds up. */
export async function nextPauseEnd(db: Queryable, now: Date): Promise<Date> {
  const attempts = sql<number>`coalesce(sum(${outbox.attempts}), 0)::int`;
  const earlier = only(await db.select({ attempts }).from(outbox).where(metSetupFault));
  return new Date(now.getTime() + (PAUSE_SECONDS[earlier.attempts] ?? LONGEST_PAUSE_SECONDS) * 1000);
}

/** Keeps a message untried until the pause ends, and gives it the pause's reason for the admin to read. */
export async function joinPause(db: Queryable, mail: Mail, pause: Pause, now: Date): Promise<void> {
  await db
    .update(outbox)
    .set({ ...pause, updatedAt: now })
    .where(and(eq(outbox.id, mail.id), isWaiting));
  await scheduleDelivery(db, mail, pause.pausedUntil ?? now);
}

/** Ends the pause early. A row that a request holds is skipped, since waiting for it could deadlock. */
export async function liftPause(db: Queryable, now: Date): Promise<void> {
  const paused = db
    .select({ id: outbox.id })
    .from(outbox)
    .where(and(isWaiting, gt(outbox.pausedUntil, now)))
    .for('no key update', { skipLocked: true });
  const lifted = await db
    .update(outbox)
    .set({ pausedUntil: now })
    .where(inArray(outbox.id, paused))
    .returning({ id: outbox.id, kind: outbox.kind });
  for (const mail of lifted) await scheduleDelivery(db, mail);
}
