import { addDays } from '@shared/rules/days';
import type { Period } from '@shared/rules/period';
import { romeInstant } from '@shared/rules/rome-time';
import { type BookingDay, bookingDays, type Commitments, takenSlots } from '@shared/rules/slots';
import { RELEASED_STATUSES } from '@shared/rules/statuses';
import { appointments, type BookedSlotView, busyPeriods, interviews } from '@shared/schema';
import { and, eq, gte, lt, notInArray, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Queryable } from '../../platform/database';
import { readSettings } from '../../platform/settings';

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

export async function commitmentsOn(
  db: Queryable,
  days: Pick<BookingDay, 'date'>[],
  exceptId?: string,
): Promise<Commitments> {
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
