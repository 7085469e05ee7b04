import { HOUR_MS, TIME_ZONE } from '@shared/rules/days';
import { type Language, LOCALES } from '@shared/rules/language';

const STYLES = {
  /** 25 dicembre 2026 */
  long: { day: 'numeric', month: 'long', year: 'numeric' },
  /** 25/12/2026 */
  short: { day: '2-digit', month: '2-digit', year: 'numeric' },
  /** venerdì 25 dicembre 2026 */
  full: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  /** 09:15 */
  time: { hour: '2-digit', minute: '2-digit' },
  /** 25/12/2026, 09:15 */
  dateTime: { day: '2-digit', month: '2-digit', year: 'numeric', hour: '2-digit', minute: '2-digit' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

const MONTHS = {
  it: 'gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre'.split(' '),
  en: 'January February March April May June July August September October November December'.split(' '),
};

/** Rome is one or two hours ahead of UTC, and for all but one hour of the day both give the same date. */
function obviousDay(date: Date | string): string {
  const [early, late] = [1, 2].map((hours) =>
    new Date(new Date(date).getTime() + hours * HOUR_MS).toJSON()?.slice(0, 10),
  );
  return early && early === late ? early : '';
}

/** An instant, or a YYYY-MM-DD day, as it reads in Rome whatever the browser's zone. */
export function formatDate(
  date: Date | string,
  language: Language,
  style: keyof typeof STYLES | Intl.DateTimeFormatOptions = 'long',
): string {
  // Starting Intl would be the longest task of a page's load, so it is left for the dates that need it.
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(obviousDay(date)) ?? [];
  if (year && style === 'long') return `${Number(day)} ${MONTHS[language][Number(month) - 1]} ${year}`;
  const options = typeof style === 'string' ? STYLES[style] : style;
  return new Date(date).toLocaleString(LOCALES[language], { timeZone: TIME_ZONE, ...options });
}
