import { TZDate, tzOffset } from '@date-fns/tz';
import { addDays, type Day, MINUTE_MS, TIME_ZONE } from './days';

function wallClock(instant: Date): string {
  return new Date(instant.getTime() + tzOffset(TIME_ZONE, instant) * MINUTE_MS).toISOString();
}

/** The day that it is in Rome at this instant. */
export function romeDay(instant: Date): Day {
  return wallClock(instant).slice(0, 10);
}

/** What a clock in Rome shows at this instant, HH:MM. */
export function romeTime(instant: Date): string {
  return wallClock(instant).slice(11, 16);
}

/** The instant at which a clock in Rome shows this day and time. */
export function romeInstant(day: Day, time = '00:00'): Date {
  const [year = 0, month = 1, date = 1, hours = 0, minutes = 0] = `${day}-${time}`.split(/[-:]/).map(Number);
  return new Date(new TZDate(year, month - 1, date, hours, minutes, TIME_ZONE).getTime());
}

/** The last millisecond of a day in Rome: whatever is valid "until" that day is valid up to and including it. */
export function endOfRomeDay(day: Day): Date {
  return new Date(romeInstant(addDays(day, 1)).getTime() - 1);
}
