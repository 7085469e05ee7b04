import type { BusyTimes } from './busy-times';

/** The real days that an event's times mention, in order. They are picked from its text, since it can't be parsed. */
function daysIn(text: string): string[] {
  const times = text.match(/^(DTSTART|DTEND|RRULE|RDATE|FREEBUSY).*/gim)?.join() ?? '';
  return [...times.matchAll(/\b(\d{4})(\d\d)(\d\d)(?=T|\b)/g)]
    .map((parts) => parts.slice(1).join('-'))
    .filter((found) => found > '1900' && new Date(found).toJSON()?.startsWith(found))
    .sort();
}

/** Counts the unreadable events, apart from those that were plainly over by `since` and need no mending. */
export function countSkipped(texts: string[], since: number): Omit<BusyTimes, 'spans'> {
  const isOver = (text: string): boolean =>
    !/^RRULE(?!.*UNTIL)/m.test(text) && Date.parse(daysIn(text).at(-1) ?? '') < since;
  const skipped = texts.filter((text) => !isOver(text));
  const firstDays = skipped.flatMap((text) => daysIn(text).slice(0, 1)).sort();
  return { skippedEvents: skipped.length, firstSkippedDay: firstDays[0] ?? null };
}
