import { DAY_MS } from '@shared/rules/days';
import { MAX_FUTURE_BOOKINGS_PER_EMAIL } from '@shared/rules/limits';
import { mailboxOf } from '@shared/rules/mailbox';
import { appointments, history } from '@shared/schema';
import { and, eq, gt, inArray } from 'drizzle-orm';
import { holdsSlot } from '../../intake/calendar/availability';
import { advisoryLock, only, type Tx } from '../../platform/database';
import { rateLimited } from '../../platform/errors';

const MAX_CHANGES_A_DAY = 10;

/** Refuses one more upcoming call for this mailbox, under any of its aliases. Call it before taking a slot. */
export async function checkBookingsOf(tx: Tx, email: string, now: Date): Promise<void> {
  const mailbox = mailboxOf(email);
  await advisoryLock(tx, `booking-mailbox:${mailbox}`);
  const calls = await tx
    .select({ email: appointments.email, startsAt: appointments.appointmentDate })
    .from(appointments)
    .where(and(holdsSlot, eq(appointments.status, 'scheduled'), gt(appointments.appointmentDate, now)))
    .orderBy(appointments.appointmentDate);
  const upcoming = calls.filter((call) => mailboxOf(call.email) === mailbox);
  if (upcoming.length < MAX_FUTURE_BOOKINGS_PER_EMAIL) return;
  throw rateLimited(now, only(upcoming).startsAt, {
    it: `Un indirizzo email può avere al massimo ${MAX_FUTURE_BOOKINGS_PER_EMAIL} appuntamenti in programma.`,
    en: `One email address can have at most ${MAX_FUTURE_BOOKINGS_PER_EMAIL} upcoming appointments.`,
  });
}

/** Each change sends mail, so without a limit one booking could flood the owner and any address typed into it. */
export async function checkChangesOf(tx: Tx, id: string, now: Date): Promise<void> {
  const recent = await tx
    .select({ at: history.createdAt })
    .from(history)
    .where(
      and(
        eq(history.subjectId, id),
        inArray(history.event, ['moved', 'status']),
        gt(history.createdAt, new Date(now.getTime() - DAY_MS)),
      ),
    )
    .orderBy(history.createdAt);
  if (recent.length < MAX_CHANGES_A_DAY) return;
  throw rateLimited(now, new Date(only(recent).at.getTime() + DAY_MS), {
    it: `Un appuntamento si può modificare al massimo ${MAX_CHANGES_A_DAY} volte al giorno. Scrivici e lo spostiamo noi.`,
    en: `An appointment can be changed at most ${MAX_CHANGES_A_DAY} times a day. Write to us and we will move it for you.`,
  });
}
