/** A calendar day, YYYY-MM-DD. */
export type Day = string;

export const TIME_ZONE = 'Europe/Rome';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function addDays(day: Day, count: number): Day {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function isWeekend(day: Day): boolean {
  return new Date(day).getUTCDay() % 6 === 0;
}

export const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** Null on Saturdays and Sundays. */
export function weekdayOf(day: Day): Weekday | null {
  return WEEKDAYS[new Date(day).getUTCDay() - 1] ?? null;
}
