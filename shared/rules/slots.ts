import type { Clash, SlotWarning } from './bookings';
import { addDays, type Day, HOUR_MS, isWeekend, MINUTE_MS, type Weekday, weekdayOf } from './days';
import { holidayOn } from './holidays';
import type { Localized } from './language';
import type { Period } from './period';
import { romeDay, romeInstant, romeTime } from './rome-time';

export const SLOT_MINUTES = 15;

export type Availability = {
  /** Opening periods in Rome time, HH:MM. A break is the gap between two periods. */
  weeklyHours: Record<Weekday, { from: string; to: string }[]>;
  closures: { from: Day; to: Day; reason: string | null }[];
  /** MM-DD. */
  patronDay: string | null;
  bufferMinutes: number;
  dailyCap: number | null;
  minNoticeHours: number;
  /** How many weekdays, from tomorrow, can be booked. */
  horizonDays: number;
};

export type Slot = { time: string; startsAt: Date };
export type BookingDay = { date: Day; closedFor: Localized | null; slots: Slot[] };

const PATRON_DAY: Localized = { it: 'Santo patrono', en: 'Patron saint’s day' };
export const CLOSED: Localized = { it: 'Chiuso', en: 'Closed' };

export const toMinutes = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
export const toTime = (minutes: number): string => new Date(minutes * MINUTE_MS).toISOString().slice(11, 16);

export function slotEnd(startsAt: Date, minutes = SLOT_MINUTES): Date {
  return new Date(startsAt.getTime() + minutes * MINUTE_MS);
}

/** The start of each slot that a period takes up. */
function slotStarts({ startsAt, endsAt }: Period): Date[] {
  const length = Math.ceil((+endsAt - +startsAt) / (SLOT_MINUTES * MINUTE_MS));
  return Array.from({ length }, (_, index) => slotEnd(startsAt, index * SLOT_MINUTES));
}

function openingPeriods(date: Day, { weeklyHours }: Availability): { from: string; to: string }[] {
  const weekday = weekdayOf(date);
  return weekday ? weeklyHours[weekday] : [];
}

/** Why the office is closed on this day, or null when it is open. */
export function closedFor(date: Day, availability: Availability): Localized | null {
  const holiday = holidayOn(date);
  if (holiday) return holiday;
  if (availability.patronDay === date.slice(5)) return PATRON_DAY;
  const closure = availability.closures.find(({ from, to }) => from <= date && date <= to);
  if (closure?.reason) return { it: closure.reason, en: closure.reason };
  return closure || openingPeriods(date, availability).length === 0 ? CLOSED : null;
}

function slotsOn(date: Day, availability: Availability): Slot[] {
  // Clocks change on Sundays only, so a weekday is one even stretch of time.
  const midnight = romeInstant(date).getTime();
  const starts = new Set<number>();
  for (const { from, to } of openingPeriods(date, availability)) {
    for (let at = toMinutes(from); at + SLOT_MINUTES <= toMinutes(to); at += SLOT_MINUTES) starts.add(at);
  }
  return [...starts]
    .sort((a, b) => a - b)
    .map((at) => ({ time: toTime(at), startsAt: new Date(midnight + at * MINUTE_MS) }));
}

/** The weekdays that can be booked, from tomorrow in Rome. */
export function offeredDates(now: Date, { horizonDays }: Availability): Day[] {
  const dates: Day[] = [];
  for (let date = addDays(romeDay(now), 1); dates.length < horizonDays; date = addDays(date, 1)) {
    if (!isWeekend(date)) dates.push(date);
  }
  return dates;
}

export function bookingDay(date: Day, now: Date, availability: Availability): BookingDay {
  const earliest = now.getTime() + availability.minNoticeHours * HOUR_MS;
  const reason = closedFor(date, availability);
  const slots = reason ? [] : slotsOn(date, availability).filter((slot) => slot.startsAt.getTime() >= earliest);
  return { date, closedFor: reason, slots };
}

/** The days on offer, each with its slots. Closed days stay in the list, with their reason. */
export function bookingDays(now: Date, availability: Availability): BookingDay[] {
  return offeredDates(now, availability).map((date) => bookingDay(date, now, availability));
}

/** What stands in the way of a slot: other calls and interviews, and events in the owner's own calendars. */
export type Commitments = { bookings: Period[]; busy: Period[] };

const periodOf = (date: Day): Period => ({ startsAt: romeInstant(date), endsAt: romeInstant(addDays(date, 1)) });

/** Tests whether another period overlaps this one, or comes nearer to it than `margin` milliseconds. */
export function within({ startsAt, endsAt }: Period, margin = 0): (other: Period) => boolean {
  return (other) => +startsAt < +other.endsAt + margin && +endsAt > +other.startsAt - margin;
}

/**
 * The slots of a day at which a meeting of this length can't start, also because it would run into a break or past
 * closing time. The buffer surrounds every commitment; only bookings fill the daily cap.
 */
export function takenSlots(
  day: BookingDay,
  { bookings, busy }: Commitments,
  { bufferMinutes, dailyCap }: Availability,
  minutes = SLOT_MINUTES,
): Slot[] {
  const wholeDay = periodOf(day.date);
  if (dailyCap !== null && bookings.filter(within(wholeDay, 0)).length >= dailyCap) return day.slots;
  const buffer = bufferMinutes * MINUTE_MS;
  const nearby = [...bookings, ...busy].filter(within(wholeDay, buffer));
  const open = new Set(day.slots.map(({ startsAt }) => +startsAt));
  return day.slots.filter(({ startsAt }) => {
    const meeting = { startsAt, endsAt: slotEnd(startsAt, minutes) };
    return nearby.some(within(meeting, buffer)) || !slotStarts(meeting).every((start) => open.has(+start));
  });
}

/** Whether the office is closed at the time of a call, or its owner busy. */
export function clashesOf(call: Period, busy: Period[], availability: Availability): Clash[] {
  const date = romeDay(call.startsAt);
  const isOpenAt = (time: string): boolean =>
    openingPeriods(date, availability).some(({ from, to }) => from <= time && time < to);
  const clashes: Clash[] = [];
  if (closedFor(date, availability)) clashes.push('closed');
  else if (!slotStarts(call).map(romeTime).every(isOpenAt)) clashes.push('outside_hours');
  if (busy.some(within(call))) clashes.push('busy');
  return clashes;
}

/** Every rule that keeps a visitor from this time, short of another booking that holds it. */
export function slotWarnings(
  startsAt: Date,
  now: Date,
  { bookings, busy }: Commitments,
  availability: Availability,
  minutes = SLOT_MINUTES,
): SlotWarning[] {
  const { minNoticeHours, bufferMinutes, dailyCap } = availability;
  const call = { startsAt, endsAt: slotEnd(startsAt, minutes) };
  const date = romeDay(startsAt);
  const warnings: SlotWarning[] = clashesOf(call, busy, availability);
  if (date <= romeDay(now) || +startsAt < +now + minNoticeHours * HOUR_MS) warnings.push('short_notice');
  if (offeredDates(now, availability).every((offered) => offered < date)) warnings.push('beyond_horizon');
  const neighbours = [...bookings, ...busy].filter(within(call, bufferMinutes * MINUTE_MS));
  if (!neighbours.every(within(call))) warnings.push('buffer');
  if (dailyCap !== null && bookings.filter(within(periodOf(date))).length >= dailyCap) warnings.push('over_cap');
  return warnings;
}
