import { addDays } from '@shared/rules/days';
import { romeDay, romeInstant, romeTime } from '@shared/rules/rome-time';
import {
  type BookingDay,
  bookingDay,
  bookingDays,
  type Commitments,
  closedFor,
  offeredDates,
  takenSlots,
} from '@shared/rules/slots';
import { RELEASED_STATUSES } from '@shared/rules/statuses';
import { appointments, type BookedSlotView, busyPeriods } from '@shared/schema';
import { and, eq, gt, gte, lt, ne, notInArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type Queryable, type Tx, takeTurn, violates } from '../../platform/database';
import { AppError, fieldError } from '../../platform/errors';
import { readSettings } from '../../platform/settings';
import type { Booking } from './call';

/** The same condition as the constraint `appointments_no_overlap`. */
export const holdsSlot = and(notInArray(appointments.status, [...RELEASED_STATUSES]), eq(appointments.isSpam, false));

function slotTaken(): AppError {
  return new AppError('slot_taken', undefined, { field: 'appointmentDate' });
}

/** Postgres has the last word on overlaps. */
export function explainOverlap(error: unknown): never {
  throw violates(error, 'appointments_no_overlap') ? slotTaken() : error;
}

async function commitmentsOn(db: Queryable, days: BookingDay[], exceptId?: string): Promise<Commitments> {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return { bookings: [], busy: [] };
  // A day more on each side, since a buffer can reach across midnight.
  const [from, to] = [romeInstant(addDays(first.date, -1)), romeInstant(addDays(last.date, 2))];
  const bookings = await db
    .select({ startsAt: appointments.appointmentDate, endsAt: appointments.endsAt })
    .from(appointments)
    .where(
      and(
        holdsSlot,
        gte(appointments.appointmentDate, from),
        lt(appointments.appointmentDate, to),
        exceptId ? ne(appointments.id, exceptId) : undefined,
      ),
    );
  const busy = await db
    .select()
    .from(busyPeriods)
    .where(and(gte(busyPeriods.endsAt, from), lt(busyPeriods.startsAt, to)));
  return { bookings, busy };
}

export async function listBookingDays({ db, clock }: Context): Promise<BookingDay[]> {
  return bookingDays(clock.now(), (await readSettings(db)).availability);
}

/** The slots on offer that can't be had, with nothing about who holds them or why. A booking isn't in its own way. */
export async function listBookedSlots({ db, clock }: Context, movingId?: string): Promise<BookedSlotView[]> {
  const { availability } = await readSettings(db);
  const days = bookingDays(clock.now(), availability);
  const held = await commitmentsOn(db, days, movingId);
  return days.flatMap((day) => takenSlots(day, held, availability).map(({ time }) => ({ date: day.date, time })));
}

/**
 * Refuses a time that is not on offer or not free. Bookings of one day take turns until their transactions end, so
 * the buffer and the daily cap hold under simultaneous requests. `movingId` is the booking that gives up its own slot.
 */
export async function claimSlot(tx: Tx, startsAt: Date, now: Date, movingId?: string): Promise<void> {
  const { availability } = await readSettings(tx);
  const isWanted = (slot: { startsAt: Date }): boolean => slot.startsAt.getTime() === startsAt.getTime();
  const day = bookingDay(romeDay(startsAt), now, availability);
  if (!offeredDates(now, availability).includes(day.date)) {
    throw fieldError('invalid', 'appointmentDate', {
      it: `scegli uno dei prossimi ${availability.horizonDays} giorni feriali, a partire da domani`,
      en: `choose one of the next ${availability.horizonDays} weekdays, starting tomorrow`,
    });
  }
  if (day.closedFor) {
    throw fieldError('invalid', 'appointmentDate', {
      it: `quel giorno siamo chiusi (${day.closedFor.it})`,
      en: `we are closed that day (${day.closedFor.en})`,
    });
  }
  if (!day.slots.some(isWanted)) {
    throw fieldError('invalid', 'appointmentDate', {
      it: 'scegli uno degli orari proposti, ogni 15 minuti, ora di Roma',
      en: 'choose one of the times on offer, every 15 minutes, Rome time',
    });
  }
  await takeTurn(tx, `booking-day:${day.date}`);
  if (takenSlots(day, await commitmentsOn(tx, [day], movingId), availability).some(isWanted)) throw slotTaken();
}

/** Whether a booking that gave up its slot can have it back. For one that is over, only an overlap stands in the way. */
export async function canRetakeSlot(tx: Tx, booking: Booking, now: Date): Promise<boolean> {
  const { id, appointmentDate: startsAt, endsAt } = booking;
  const date = romeDay(startsAt);
  await takeTurn(tx, `booking-day:${date}`);
  if (booking.status !== 'scheduled' || startsAt <= now) {
    const overlaps = and(lt(appointments.appointmentDate, endsAt), gt(appointments.endsAt, startsAt));
    return (await tx.$count(appointments, and(holdsSlot, overlaps))) === 0;
  }
  const { availability } = await readSettings(tx);
  const day = { date, closedFor: closedFor(date, availability), slots: [{ time: romeTime(startsAt), startsAt }] };
  return !day.closedFor && takenSlots(day, await commitmentsOn(tx, [day], id), availability).length === 0;
}
