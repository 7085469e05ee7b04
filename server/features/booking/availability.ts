import { addDays } from '@shared/rules/days';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import { type BookingDay, bookingDays, type Period, takenSlots } from '@shared/rules/slots';
import { RELEASED_STATUSES } from '@shared/rules/statuses';
import { appointments, type BookedSlotView } from '@shared/schema';
import { and, eq, gte, lt, ne, notInArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type Queryable, type Tx, takeTurn } from '../../platform/database';
import { AppError, fieldError } from '../../platform/errors';
import { readSettings } from '../../platform/settings';

/** The same condition as the constraint `appointments_no_overlap`. */
export const holdsSlot = and(notInArray(appointments.status, [...RELEASED_STATUSES]), eq(appointments.isSpam, false));

export function slotTaken(): AppError {
  return new AppError('slot_taken', undefined, { field: 'appointmentDate' });
}

function heldPeriods(db: Queryable, days: BookingDay[], exceptId?: string): Promise<Period[]> | Period[] {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return [];
  return db
    .select({ startsAt: appointments.appointmentDate, endsAt: appointments.endsAt })
    .from(appointments)
    .where(
      and(
        holdsSlot,
        gte(appointments.appointmentDate, romeInstant(first.date)),
        lt(appointments.appointmentDate, romeInstant(addDays(last.date, 1))),
        exceptId ? ne(appointments.id, exceptId) : undefined,
      ),
    );
}

export async function listBookingDays({ db, clock }: Context): Promise<BookingDay[]> {
  return bookingDays(clock.now(), (await readSettings(db)).availability);
}

/** The slots on offer that can't be had, with nothing about who holds them or why. */
export async function listBookedSlots({ db, clock }: Context): Promise<BookedSlotView[]> {
  const { availability } = await readSettings(db);
  const days = bookingDays(clock.now(), availability);
  const held = await heldPeriods(db, days);
  return days.flatMap((day) => takenSlots(day, held, availability).map(({ time }) => ({ date: day.date, time })));
}

/**
 * Refuses a time that is not on offer or not free. Bookings of one day take turns until their transactions end, so
 * the buffer and the daily cap hold under simultaneous requests. `movingId` is the booking that gives up its own slot.
 */
export async function claimSlot(tx: Tx, startsAt: Date, now: Date, movingId?: string): Promise<void> {
  const { availability } = await readSettings(tx);
  const isWanted = (slot: { startsAt: Date }): boolean => slot.startsAt.getTime() === startsAt.getTime();
  const day = bookingDays(now, availability).find(({ date }) => date === romeDay(startsAt));
  if (!day) {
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
  if (takenSlots(day, await heldPeriods(tx, [day], movingId), availability).some(isWanted)) throw slotTaken();
}
