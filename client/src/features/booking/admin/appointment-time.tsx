import { isExpected } from '@shared/rules/bookings';
import type { Language } from '@shared/rules/language';
import type { ReactNode } from 'react';
import type { RequestOf } from '@/lib/admin/requests';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useBookingAdminMessages } from './messages';

export function isUpcoming(startsAt: string): boolean {
  return Date.parse(startsAt) > Date.now();
}

export function spelledOut(startsAt: string, language: Language): string {
  return `${formatDate(startsAt, language, 'full')}, ${formatDate(startsAt, language, 'time')}`;
}

type Props = { appointment: RequestOf<'appointment'>; isLong?: boolean };

/** When a call is, and whether that has passed or is still expected. */
export function AppointmentTime({ appointment, isLong }: Props): ReactNode {
  const startsAt = appointment.appointmentDate;
  const t = useBookingAdminMessages();
  const language = useLanguage();
  return (
    <>
      <time dateTime={startsAt} className="mr-2 font-medium text-text tabular-nums">
        {isLong ? spelledOut(startsAt, language) : formatDate(startsAt, language, 'dateTime')}
      </time>{' '}
      {!isUpcoming(startsAt) ? (
        <span className="text-muted">{t.past}</span>
      ) : (
        isExpected(appointment, new Date()) && <span className="whitespace-nowrap text-info">{t.upcoming}</span>
      )}
    </>
  );
}
