import { CLASHES, type Clash, type SlotWarning } from '@shared/rules/bookings';
import { addDays, MINUTE_MS } from '@shared/rules/days';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import {
  type BookingDay,
  bookingDay,
  bookingDays,
  CLOSED,
  type Commitments,
  offeredDates,
  SLOT_MINUTES,
  slotEnd,
  slotWarnings,
  takenSlots,
  within,
} from '@shared/rules/slots';
import { RELEASED_STATUSES } from '@shared/rules/statuses';
import { appointments, type BookedSlotView, busyPeriods, type SlotCheck } from '@shared/schema';
import { and, eq, gt, gte, lt, ne, notInArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { advisoryLock, type Queryable, type Tx, violates } from '../../platform/database';
import { AppError, fieldError } from '../../platform/errors';
import { readSettings } from '../../platform/settings';
import type { Booking } from './call';

/** The same condition as the constraint `appointments_no_overlap`. */
export const holdsSlot = and(notInArray(appointments.status, [...RELEASED_STATUSES]), eq(appointments.isSpam, false));

export function slotTaken(): AppError {
  return new AppError('slot_taken', undefined, { field: 'appointmentDate' });
}

/** Postgres has the last word on overlaps. */
export function explainOverlap(error: unknown): never {
  throw violates(error, 'appointments_no_overlap') ? slotTaken() : error;
}

async function commitmentsOn(db: Queryable, days: Pick<BookingDay, 'date'>[], exceptId?: string): Promise<Commitments> {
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
export async function listBookedSlots(
  { db, clock }: Context,
  movingId?: string,
  refused: Date[] = [],
): Promise<BookedSlotView[]> {
  const { availability } = await readSettings(db);
  const days = bookingDays(clock.now(), availability);
  const held = await commitmentsOn(db, days, movingId);
  return days.flatMap((day) => {
    const taken = new Set(takenSlots(day, held, availability));
    return day.slots
      .filter((slot) => taken.has(slot) || refused.some((date) => +date === +slot.startsAt))
      .map(({ time }) => ({ date: day.date, time }));
  });
}

/**
 * Refuses a time that is not on offer or not free. Each booking locks its day until its transaction ends, so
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
    const reason = day.closedFor === CLOSED ? null : day.closedFor;
    throw fieldError('invalid', 'appointmentDate', {
      it: `quel giorno siamo chiusi${reason ? ` (${reason.it})` : ''}, scegline un altro`,
      en: `we are closed that day${reason ? ` (${reason.en})` : ''}, please choose another`,
    });
  }
  if (!day.slots.some(isWanted)) {
    throw fieldError('invalid', 'appointmentDate', {
      it: 'scegli uno degli orari proposti, ogni 15 minuti, ora di Roma',
      en: 'choose one of the times on offer, every 15 minutes, Rome time',
    });
  }
  await advisoryLock(tx, `booking-day:${day.date}`);
  if (takenSlots(day, await commitmentsOn(tx, [day], movingId), availability).some(isWanted)) throw slotTaken();
}

/** What the owner should know before giving a call this time. A time that no call can have is refused. */
export async function checkSlot(db: Queryable, startsAt: Date, now: Date, movingId?: string): Promise<SlotCheck> {
  const call = { startsAt, endsAt: slotEnd(startsAt) };
  if (call.endsAt <= now) {
    throw fieldError('invalid', 'appointmentDate', { it: 'l’orario è già passato', en: 'that time has passed' });
  }
  if (+startsAt % (SLOT_MINUTES * MINUTE_MS) !== 0) {
    throw fieldError('invalid', 'appointmentDate', {
      it: 'scegli un orario al quarto d’ora',
      en: 'choose a time on the quarter hour',
    });
  }
  const { availability } = await readSettings(db);
  const held = await commitmentsOn(db, [{ date: romeDay(startsAt) }], movingId);
  return { isTaken: held.bookings.some(within(call)), warnings: slotWarnings(startsAt, now, held, availability) };
}

/** `claimSlot` for an owner who has been warned: only another booking refuses it. Answers the clashes that they accept. */
export async function claimAnySlot(tx: Tx, startsAt: Date, now: Date, movingId?: string): Promise<Clash[]> {
  await advisoryLock(tx, `booking-day:${romeDay(startsAt)}`);
  const { isTaken, warnings } = await checkSlot(tx, startsAt, now, movingId);
  if (isTaken) throw slotTaken();
  return CLASHES.filter((clash) => warnings.includes(clash));
}

/** Whether a booking that gave up its slot can have it back. For one that is over, only an overlap stands in the way. */
export async function canRetakeSlot(tx: Tx, booking: Booking, now: Date): Promise<boolean> {
  const { id, appointmentDate: startsAt, endsAt } = booking;
  const date = romeDay(startsAt);
  await advisoryLock(tx, `booking-day:${date}`);
  if (booking.status !== 'scheduled' || startsAt <= now) {
    const overlaps = and(lt(appointments.appointmentDate, endsAt), gt(appointments.endsAt, startsAt));
    return (await tx.$count(appointments, and(holdsSlot, overlaps))) === 0;
  }
  const { availability } = await readSettings(tx);
  const held = await commitmentsOn(tx, [{ date }], id);
  if (held.bookings.some(within({ startsAt, endsAt }))) return false;
  const obstacles: SlotWarning[] = ['closed', 'busy', 'buffer', 'over_cap'];
  const accepted: SlotWarning[] = booking.acceptedClashes;
  return !slotWarnings(startsAt, now, held, availability).some(
    (warning) => obstacles.includes(warning) && !accepted.includes(warning),
  );
}
