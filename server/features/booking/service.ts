import { MAX_FUTURE_BOOKINGS_PER_EMAIL } from '@shared/rules/limits';
import { SLOT_MINUTES, slotEnd } from '@shared/rules/slots';
import { appointmentActions } from '@shared/rules/statuses';
import {
  type Appointment,
  type AppointmentForm,
  type AppointmentStatusForm,
  appointments,
  type Created,
} from '@shared/schema';
import { and, eq, gt, lt, ne } from 'drizzle-orm';
import { receive } from '../../intake/receive';
import type { RequestRow } from '../../intake/requests';
import { changeRequest, spamChanges } from '../../intake/triage';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { only, type Tx, violates } from '../../platform/database';
import { AppError, rateLimited } from '../../platform/errors';
import { claimSlot, holdsSlot, slotTaken } from './availability';

/** Postgres has the last word on overlaps. */
function explainOverlap(error: unknown): never {
  throw violates(error, 'appointments_no_overlap') ? slotTaken() : error;
}

async function checkBookingsOf(tx: Tx, email: string, now: Date): Promise<void> {
  const upcoming = await tx
    .select({ startsAt: appointments.appointmentDate })
    .from(appointments)
    .where(
      and(
        eq(appointments.email, email),
        holdsSlot,
        eq(appointments.status, 'scheduled'),
        gt(appointments.appointmentDate, now),
      ),
    )
    .orderBy(appointments.appointmentDate);
  if (upcoming.length < MAX_FUTURE_BOOKINGS_PER_EMAIL) return;
  throw rateLimited(now, only(upcoming).startsAt, {
    it: `Un indirizzo email può avere al massimo ${MAX_FUTURE_BOOKINGS_PER_EMAIL} appuntamenti in programma.`,
    en: `One email address can have at most ${MAX_FUTURE_BOOKINGS_PER_EMAIL} upcoming appointments.`,
  });
}

export function book(ctx: Context, caller: Caller, form: AppointmentForm): Promise<Created> {
  return receive(ctx, caller, {
    kind: 'appointment',
    sender: form,
    async store(tx, received) {
      await claimSlot(tx, form.appointmentDate, received.createdAt);
      await checkBookingsOf(tx, form.email, received.createdAt);
      const values = { ...form, ...received, endsAt: slotEnd(form.appointmentDate), duration: String(SLOT_MINUTES) };
      const { id } = only(await tx.insert(appointments).values(values).returning());
      return { id };
    },
  }).catch(explainOverlap);
}

export function changeAppointment(ctx: Context, id: string, change: AppointmentStatusForm): Promise<Appointment> {
  return changeRequest(ctx, 'appointment', id, (booking, _tx, now) => {
    const { status = booking.status } = change;
    if (
      status === booking.status ||
      appointmentActions(booking.status, booking.appointmentDate, now).includes(status)
    ) {
      return change;
    }
    throw new AppError('conflict', {
      it: 'Questo status non è possibile per l’appuntamento così com’è ora. Per riattivarlo, dagli un nuovo orario.',
      en: 'The appointment can’t take this status as it stands now. To revive it, give it a new time.',
    });
  });
}

/** Gives a booking a new time, which is also the only way to revive a cancelled one. */
export function moveAppointment(ctx: Context, id: string, appointmentDate: Date): Promise<Appointment> {
  return changeRequest(ctx, 'appointment', id, async (booking, tx, now) => {
    if (booking.status === 'scheduled' && booking.appointmentDate.getTime() === appointmentDate.getTime()) return {};
    if (booking.status === 'completed') {
      throw new AppError('conflict', {
        it: 'La chiamata si è già svolta: prenotane una nuova.',
        en: 'This call has already taken place: book a new one.',
      });
    }
    await claimSlot(tx, appointmentDate, now, id);
    return { appointmentDate, endsAt: slotEnd(appointmentDate), status: 'scheduled', reminderSent: false };
  }).catch(explainOverlap);
}

/** Spam holds no slot, so a booking whose slot has gone in the meantime is restored as waiting for a new time. */
export function markAppointmentSpam(ctx: Context, id: string, isSpam: boolean): Promise<RequestRow<'appointment'>> {
  return changeRequest(ctx, 'appointment', id, async (booking, tx, now) => {
    const changes = await spamChanges(tx, booking, isSpam, now);
    if (isSpam || booking.status === 'cancelled') return changes;
    const overlaps = and(
      lt(appointments.appointmentDate, booking.endsAt),
      gt(appointments.endsAt, booking.appointmentDate),
    );
    const rivals = await tx.$count(appointments, and(holdsSlot, overlaps, ne(appointments.id, id)));
    return rivals > 0 ? { ...changes, status: 'rescheduled' } : changes;
  }).catch(explainOverlap);
}
