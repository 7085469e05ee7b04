import type { Language } from '@shared/rules/language';
import { formatDate } from '@/lib/dates';

const CLOCK = { hour: '2-digit', minute: '2-digit' } as const;
const WEEKDAY = { weekday: 'short' } as const;

/** An instant on the visitor's own clock, with the weekday if that differs too. Null when the clock agrees with Rome. */
export function ownTime(startsAt: string, language: Language): string | null {
  const here = (options: Intl.DateTimeFormatOptions): string =>
    formatDate(startsAt, language, { ...options, timeZone: undefined });
  if (here(WEEKDAY) !== formatDate(startsAt, language, WEEKDAY)) return `${here(WEEKDAY)} ${here(CLOCK)}`;
  return here(CLOCK) === formatDate(startsAt, language, CLOCK) ? null : here(CLOCK);
}
