import { CLASHES, type Clash, type SlotWarning } from '@shared/rules/bookings';
import { addDays, MINUTE_MS } from '@shared/rules/days';
import type { Period } from '@shared/rules/period';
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
import { appointments, type BookedSlotView, busyPeriods, interviews, type SlotCheck } from '@shared/schema';
import { and, eq, gte, lt, notInArray, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { advisoryLock, type Queryable, type Tx, violates } from '../../platform/database';
import { AppError, fieldError } from '../../platform/errors';
import { readSettings } from '../../platform/settings';
import type { RequestRow } from '../requests';

/** The same condition as the constraint `appointments_no_overlap`. */
export const holdsSlot = and(notInArray(appointments.status, [...RELEASED_STATUSES]), eq(appointments.isSpam, false));

/** What wants a time: a call, unless it says otherwise. */
export type Meeting = {
  /** That of one which is moving, and so isn't in its own way. */
  movingId?: string;
  minutes?: number;
  /** The field that a refusal names. */
  field?: string;
};

const CALL_FIELD = 'appointmentDate';

export function slotTaken(field = CALL_FIELD): AppError {
  return new AppError('slot_taken', undefined, { field });
}

/** Postgres has the last word on overlaps. */
export function explainOverlap(error: unknown): never {
  if (violates(error, 'interviews_no_overlap')) throw slotTaken('startsAt');
  throw violates(error, 'appointments_no_overlap') ? slotTaken() : error;
}

/** The calls and interviews that hold a time, and start between these two moments. */
function meetingsBetween(db: Queryable, from: Date, to: Date): Promise<(Period & { id: string })[]> {
  const { id, startsAt, endsAt, status } = interviews;
  return db
    .select({ id: appointments.id, startsAt: appointments.appointmentDate, endsAt: appointments.endsAt })
    .from(appointments)
    .where(and(holdsSlot, gte(appointments.appointmentDate, from), lt(appointments.appointmentDate, to)))
    .unionAll(
      db
        .select({ id, startsAt: sql<Date>`${startsAt}`, endsAt: sql<Date>`${endsAt}` })
        .from(interviews)
        .where(and(eq(status, 'scheduled'), gte(startsAt, from), lt(startsAt, to))),
    );
}

async function commitmentsOn(db: Queryable, days: Pick<BookingDay, 'date'>[], exceptId?: string): Promise<Commitments> {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return { bookings: [], busy: [] };
  // A day more on each side, since a buffer can reach across midnight.
  const [from, to] = [romeInstant(addDays(first.date, -1)), romeInstant(addDays(last.date, 2))];
  const bookings = (await meetingsBetween(db, from, to)).filter(({ id }) => id !== exceptId?.toLowerCase());
  const busy = await db
    .select()
    .from(busyPeriods)
    .where(and(gte(busyPeriods.endsAt, from), lt(busyPeriods.startsAt, to)));
  return { bookings, busy };
}

export async function listBookingDays({ db, clock }: Context): Promise<BookingDay[]> {
  return bookingDays(clock.now(), (await readSettings(db)).availability);
}

/** The slots on offer that can't be had, with nothing about who holds them or why. */
export async function listBookedSlots(
  { db, clock }: Context,
  { movingId, minutes }: Meeting = {},
  refused: Date[] = [],
): Promise<BookedSlotView[]> {
  const { availability } = await readSettings(db);
  const days = bookingDays(clock.now(), availability);
  const held = await commitmentsOn(db, days, movingId);
  return days.flatMap((day) => {
    const taken = new Set(takenSlots(day, held, availability, minutes));
    return day.slots
      .filter((slot) => taken.has(slot) || refused.some((date) => +date === +slot.startsAt))
      .map(({ time }) => ({ date: day.date, time }));
  });
}

/**
 * Refuses a time that is not on offer or not free. Each booking locks its day until its transaction ends, so
 * the buffer and the daily cap hold under simultaneous requests.
 */
async function claimOfferedSlot(
  tx: Tx,
  startsAt: Date,
  now: Date,
  { movingId, minutes, field = CALL_FIELD }: Meeting,
): Promise<void> {
  const { availability } = await readSettings(tx);
  const isWanted = (slot: { startsAt: Date }): boolean => slot.startsAt.getTime() === startsAt.getTime();
  const day = bookingDay(romeDay(startsAt), now, availability);
  if (!offeredDates(now, availability).includes(day.date)) {
    throw fieldError('invalid', field, {
      it: `scegli uno dei prossimi ${availability.horizonDays} giorni feriali, a partire da domani`,
      en: `choose one of the next ${availability.horizonDays} weekdays, starting tomorrow`,
    });
  }
  if (day.closedFor) {
    const reason = day.closedFor === CLOSED ? null : day.closedFor;
    throw fieldError('invalid', field, {
      it: `quel giorno siamo chiusi${reason ? ` (${reason.it})` : ''}, scegline un altro`,
      en: `we are closed that day${reason ? ` (${reason.en})` : ''}, please choose another`,
    });
  }
  if (!day.slots.some(isWanted)) {
    throw fieldError('invalid', field, {
      it: 'scegli uno degli orari proposti, ogni 15 minuti, ora di Roma',
      en: 'choose one of the times on offer, every 15 minutes, Rome time',
    });
  }
  await advisoryLock(tx, `booking-day:${day.date}`);
  const held = await commitmentsOn(tx, [day], movingId);
  if (takenSlots(day, held, availability, minutes).some(isWanted)) throw slotTaken(field);
}

/** What the owner should know before giving a meeting this time. A time that none can have is refused. */
export async function checkSlot(
  db: Queryable,
  startsAt: Date,
  now: Date,
  { movingId, minutes, field = CALL_FIELD }: Meeting,
): Promise<SlotCheck> {
  const call = { startsAt, endsAt: slotEnd(startsAt, minutes) };
  if (slotEnd(startsAt) <= now) {
    throw fieldError('invalid', field, { it: 'l’orario è già passato', en: 'that time has passed' });
  }
  if (+startsAt % (SLOT_MINUTES * MINUTE_MS) !== 0) {
    throw fieldError('invalid', field, {
      it: 'scegli un orario al quarto d’ora',
      en: 'choose a time on the quarter hour',
    });
  }
  const { availability } = await readSettings(db);
  const held = await commitmentsOn(db, [{ date: romeDay(startsAt) }], movingId);
  return {
    isTaken: held.bookings.some(within(call)),
    warnings: slotWarnings(startsAt, now, held, availability, minutes),
  };
}

/** Takes a time. With `overrideRules` only another meeting refuses it, and the answer is the clashes that were accepted. */
export async function claimSlot(
  tx: Tx,
  startsAt: Date,
  now: Date,
  meeting: Meeting & { overrideRules?: boolean },
): Promise<Clash[]> {
  if (!meeting.overrideRules) {
    await claimOfferedSlot(tx, startsAt, now, meeting);
    return [];
  }
  await advisoryLock(tx, `booking-day:${romeDay(startsAt)}`);
  const { isTaken, warnings } = await checkSlot(tx, startsAt, now, meeting);
  if (isTaken) throw slotTaken(meeting.field);
  return CLASHES.filter((clash) => warnings.includes(clash));
}

/** Whether a booking that gave up its slot can have it back. For one that is over, only an overlap stands in the way. */
export async function canRetakeSlot(tx: Tx, booking: RequestRow<'appointment'>, now: Date): Promise<boolean> {
  const { id, appointmentDate: startsAt, endsAt } = booking;
  const date = romeDay(startsAt);
  await advisoryLock(tx, `booking-day:${date}`);
  const held = await commitmentsOn(tx, [{ date }], id);
  if (held.bookings.some(within({ startsAt, endsAt }))) return false;
  if (booking.status !== 'scheduled' || startsAt <= now) return true;
  const { availability } = await readSettings(tx);
  const obstacles: SlotWarning[] = ['closed', 'busy', 'buffer', 'over_cap'];
  const accepted: SlotWarning[] = booking.acceptedClashes;
  return !slotWarnings(startsAt, now, held, availability).some(
    (warning) => obstacles.includes(warning) && !accepted.includes(warning),
  );
}
