import { addDays, DAY_MS, type Day } from './days';

/** Both ends are included. */
export type DayRange = { from: Day; to: Day };

export function lengthOf({ from, to }: DayRange): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
}

export function daysEnding(to: Day, count: number): DayRange {
  return { from: addDays(to, 1 - count), to };
}

/** As many days, ending the day before. */
export function rangeBefore(range: DayRange): DayRange {
  return daysEnding(addDays(range.from, -1), lengthOf(range));
}
