import { TIME_ZONE } from '@shared/rules/days';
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

/** An instant, or a YYYY-MM-DD day, as it reads in Rome whatever the browser's zone. */
export function formatDate(
  date: Date | string,
  language: Language,
  style: keyof typeof STYLES | Intl.DateTimeFormatOptions = 'long',
): string {
  const options = typeof style === 'string' ? STYLES[style] : style;
  return new Date(date).toLocaleString(LOCALES[language], { timeZone: TIME_ZONE, ...options });
}
