import type { Language } from '@shared/rules/language';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useBookingAdminMessages } from './messages';

export function isUpcoming(startsAt: string): boolean {
  return Date.parse(startsAt) > Date.now();
}

export function spelledOut(startsAt: string, language: Language): string {
  return `${formatDate(startsAt, language, 'full')}, ${formatDate(startsAt, language, 'time')}`;
}

/** When a call is, and whether that is still to come. */
export function AppointmentTime({ startsAt, isLong }: { startsAt: string; isLong?: boolean }): ReactNode {
  const t = useBookingAdminMessages();
  const language = useLanguage();
  return (
    <>
      <time dateTime={startsAt} className="mr-2 font-medium text-text tabular-nums">
        {isLong ? spelledOut(startsAt, language) : formatDate(startsAt, language, 'dateTime')}
      </time>{' '}
      <span className={isUpcoming(startsAt) ? 'whitespace-nowrap text-info' : 'text-muted'}>
        {isUpcoming(startsAt) ? t.upcoming : t.past}
      </span>
    </>
  );
}
