import { type Day, TIME_ZONE } from '@shared/rules/days';
import { type Language, LOCALES } from '@shared/rules/language';

/** "30 giugno 2027", in Rome. */
export function longDate(date: Date | Day, language: Language): string {
  return new Date(date).toLocaleDateString(LOCALES[language], { dateStyle: 'long', timeZone: TIME_ZONE });
}
