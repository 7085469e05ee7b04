import { CLASHES, type Clash, type SlotWarning } from '@shared/rules/bookings';
import { MINUTE_MS } from '@shared/rules/days';
import { romeDay } from '@shared/rules/rome-time';
import {
  bookingDay,
  CLOSED,
  offeredDates,
  SLOT_MINUTES,
  slotEnd,
  slotWarnings,
  takenSlots,
  within,
} from '@shared/rules/slots';
import type { SlotCheck } from '@shared/schema';
import { advisoryLock, type Queryable, type Tx, violates } from '../../platform/database';
import { AppError, fieldError } from '../../platform/errors';
import { readSettings } from '../../platform/settings';
import type { RequestRow } from '../requests';
import { commitmentsOn, type Meeting } from './availability';

const CALL_FIELD = 'appointmentDate';

export function slotTaken(field = CALL_FIELD): AppError {
  return new AppError('slot_taken', undefined, { field });
}

/** Postgres has the last word on overlaps. */
export function explainOverlap(error: unknown): never {
  if (violates(error, 'interviews_no_overlap')) throw slotTaken('startsAt');
  throw violates(error, 'appointments_no_overlap') ? slotTaken() : error;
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
