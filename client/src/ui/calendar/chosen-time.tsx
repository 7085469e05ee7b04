import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useCalendarMessages } from './messages';
import { ownTime } from './own-time';

/** An appointment's time in words: in Rome, and on the visitor's clock when that differs. */
export function ChosenTime({ startsAt, className = 'text-sm' }: { startsAt: string; className?: string }): ReactNode {
  const t = useCalendarMessages();
  const language = useLanguage();
  const own = ownTime(startsAt, language);
  return (
    <time dateTime={startsAt} className={`block ${className}`}>
      <strong className="block first-letter:uppercase">{formatDate(startsAt, language, 'full')}</strong>{' '}
      {formatDate(startsAt, language, 'time')}, {t.romeTime}{' '}
      {own && <span className="inline-block">({t.ownTime(own)})</span>}
    </time>
  );
}
