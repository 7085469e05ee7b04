import { reminderHours } from '@shared/rules/bookings';
import { slotEnd } from '@shared/rules/slots';
import { appointmentActions } from '@shared/rules/statuses';
import type { AppointmentStatusForm, OwnerMoveForm } from '@shared/schema';
import { appointments } from '@shared/schema';
import { and, eq, gt, not } from 'drizzle-orm';
import { canRetakeSlot, claimSlot, explainOverlap } from '../../intake/calendar/claims';
import { lockSenders } from '../../intake/people';
import { applyChanges, lockRequest, spamChanges } from '../../intake/triage';
import { isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { transaction } from '../../platform/database';
import { AppError } from '../../platform/errors';
import { readSettings } from '../../platform/settings';
import { checkNotStale } from '../../platform/stale-edit';
import type { Booking } from './call';
import { announce, retireCallMail } from './mail/announce';
import { type BookingUpdate, newsOf } from './mail/news';

type Decide = (booking: Booking, tx: Tx, now: Date) => Partial<Booking> | Promise<Partial<Booking>>;

/** Every change of a booking goes through here, so its messages follow from what really changed. */
export function changeBooking(ctx: Context, id: string, by: BookingUpdate['by'], decide: Decide): Promise<Booking> {
  return transaction(ctx.db, async (tx) => {
    const before = await lockRequest(tx, 'appointment', id);
    const now = ctx.clock.now();
    const booking = await applyChanges(tx, ctx, 'appointment', before, await decide(before, tx, now), now);
    const settings = await readSettings(tx);
    const news = newsOf(before, booking, settings, now);
    const previously = news === 'moved' ? before.appointmentDate : undefined;
    if (news) await announce(tx, ctx, { news, booking, settings, by, previously });
    else if (booking.status !== before.status) await retireCallMail(tx, ctx, id);
    return booking;
  }).catch(explainOverlap);
}

export const isSetFor = (booking: Booking, startsAt: Date): boolean =>
  booking.status === 'scheduled' && booking.appointmentDate.getTime() === startsAt.getTime();

/** Takes a slot, and answers the columns of a booking that holds it. */
export async function takeSlot(
  tx: Tx,
  appointmentDate: Date,
  now: Date,
  { movingId, overrideRules }: { movingId?: string; overrideRules?: boolean } = {},
) {
  const acceptedClashes = await claimSlot(tx, appointmentDate, now, { movingId, overrideRules });
  return {
    appointmentDate,
    endsAt: slotEnd(appointmentDate),
    status: 'scheduled',
    acceptedClashes,
    reminderSent: false,
    reminderHours: reminderHours(appointmentDate, now),
  } as const;
}

export function changeAppointment(
  ctx: Context,
  id: string,
  { expected, ...change }: AppointmentStatusForm,
): Promise<Booking> {
  return changeBooking(ctx, id, 'owner', (booking, _tx, now) => {
    checkNotStale(booking, expected, change);
    const { status = booking.status } = change;
    if (status === booking.status) return change;
    if (appointmentActions(booking.status, booking.appointmentDate, now).includes(status)) {
      if (status !== 'rescheduled') return change;
      return { ...change, refusedDates: [...booking.refusedDates, booking.appointmentDate] };
    }
    throw new AppError('conflict', {
      it: 'Questo status non è possibile per l’appuntamento così com’è ora. Per riattivarlo, dagli un nuovo orario.',
      en: 'The appointment can’t take this status as it stands now. To revive it, give it a new time.',
    });
  });
}

/** Gives a booking a new time, which is also the only way to revive a cancelled one. */
export function moveAppointment(
  ctx: Context,
  id: string,
  { appointmentDate, expected, overrideRules }: OwnerMoveForm,
): Promise<Booking> {
  return changeBooking(ctx, id, 'owner', (booking, tx, now) => {
    if (isSetFor(booking, appointmentDate)) return {};
    checkNotStale(booking, expected);
    if (booking.status === 'completed') {
      throw new AppError('conflict', {
        it: 'La chiamata risulta già svolta: togli l’esito, o prenotane una nuova.',
        en: 'This call is marked as held: undo that, or book a new one.',
      });
    }
    return takeSlot(tx, appointmentDate, now, { movingId: id, overrideRules });
  });
}

/** Spam holds no slot, so a booking whose slot has gone in the meantime is restored as waiting for a new time. */
export function markAppointmentSpam(ctx: Context, id: string, isSpam: boolean): Promise<Booking> {
  return changeBooking(ctx, id, 'owner', async (booking, tx, now) => {
    // Restoring one is the owner's word that it is genuine.
    const isVetted = booking.isVetted || (booking.isSpam && !isSpam);
    const changes = { ...(await spamChanges(tx, booking, isSpam, now)), isVetted };
    if (isSpam || !booking.isSpam || booking.status === 'cancelled') return changes;
    if (!(await canRetakeSlot(tx, booking, now))) return { ...changes, status: 'rescheduled' };
    return { ...changes, reminderHours: reminderHours(booking.appointmentDate, now) };
  });
}

/** Deleting tells nobody, so a call that its customer still expects has to be cancelled first. */
export async function expectedCalls(tx: Tx, ids: string[], now: Date): Promise<string[]> {
  const { id, status, endsAt, isSpam, isDemo } = appointments;
  await lockSenders(tx, 'appointment', ids);
  const rows = await tx
    .select({ id })
    .from(appointments)
    .where(and(isAmong(id, ids), eq(status, 'scheduled'), gt(endsAt, now), not(isSpam), not(isDemo)));
  return rows.map((row) => row.id);
}
