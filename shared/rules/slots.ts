import { addDays, type Day, HOUR_MS, isWeekend, MINUTE_MS, type Weekday, weekdayOf } from './days';
import { holidayOn } from './holidays';
import type { Localized } from './language';
import { romeDay, romeInstant } from './rome-time';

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
export type Period = { startsAt: Date; endsAt: Date };

const PATRON_DAY: Localized = { it: 'Santo patrono', en: 'Patron saint’s day' };
const CLOSED: Localized = { it: 'Chiuso', en: 'Closed' };

const toMinutes = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
const toTime = (minutes: number): string => new Date(minutes * MINUTE_MS).toISOString().slice(11, 16);

export function slotEnd(startsAt: Date): Date {
  return new Date(startsAt.getTime() + SLOT_MINUTES * MINUTE_MS);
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

/** The weekdays on offer from tomorrow, each with its slots. Closed days stay in the list, with their reason. */
export function bookingDays(now: Date, availability: Availability): BookingDay[] {
  const earliest = now.getTime() + availability.minNoticeHours * HOUR_MS;
  const days: BookingDay[] = [];
  for (let date = addDays(romeDay(now), 1); days.length < availability.horizonDays; date = addDays(date, 1)) {
    if (isWeekend(date)) continue;
    const reason = closedFor(date, availability);
    const slots = reason ? [] : slotsOn(date, availability).filter((slot) => slot.startsAt.getTime() >= earliest);
    days.push({ date, closedFor: reason, slots });
  }
  return days;
}

/** The slots of a day that its bookings rule out: by overlapping, by their buffer, or by filling the daily cap. */
export function takenSlots(day: BookingDay, bookings: Period[], { bufferMinutes, dailyCap }: Availability): Slot[] {
  const sameDay = bookings.filter((booking) => romeDay(booking.startsAt) === day.date);
  if (dailyCap !== null && sameDay.length >= dailyCap) return day.slots;
  const buffer = bufferMinutes * MINUTE_MS;
  return day.slots.filter(({ startsAt }) =>
    sameDay.some(
      (booking) =>
        startsAt.getTime() < booking.endsAt.getTime() + buffer &&
        slotEnd(startsAt).getTime() > booking.startsAt.getTime() - buffer,
    ),
  );
}
