import type { Json } from '@shared/forms/api';
import type { BusyCalendarView } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useMay } from '@/lib/admin/team';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { useBusyCalendarMessages } from './messages';

const PATH = '/api/admin/busy-calendars';
const TONES = { read: 'success', partial: 'warning', failing: 'danger', unread: 'neutral' } as const;

type Calendar = Json<BusyCalendarView>;

function CalendarRow({ calendar, number }: { calendar: Calendar; number: number }): ReactNode {
  const t = useBusyCalendarMessages();
  const language = useLanguage();
  const { host = '', failure, failureDetail, checkedAt, readAt, skippedEvents, firstSkippedDay } = calendar;
  const state = failure ? 'failing' : skippedEvents > 0 ? 'partial' : readAt ? 'read' : 'unread';
  const times = failure ? t.keepsTimes : t.readAt;
  return (
    <li className="border-b py-3 text-sm">
      <p className="flex items-start justify-between gap-3 font-medium">
        <span className="min-w-0 break-words">{t.name(number, host)}</span>
        <Badge tone={TONES[state]}>{t.states[state]}</Badge>
      </p>
      <p className="mt-1 text-muted">
        {failure && `${t.failures[failure](failureDetail ?? '')} `}
        {readAt ? times(formatDate(readAt, language, 'dateTime')) : t.blocksNothing}
        {failure && checkedAt && ` ${t.triedAt(formatDate(checkedAt, language, 'dateTime'))}`}
      </p>
      {skippedEvents > 0 && (
        <p className="mt-1 text-muted">
          {t.skipped(skippedEvents, firstSkippedDay && formatDate(firstSkippedDay, language))}
        </p>
      )}
    </li>
  );
}

function CalendarList({ calendars }: { calendars: Calendar[] }): ReactNode {
  const t = useBusyCalendarMessages();
  const refresh = useChange({
    send: () => api(`${PATH}/refresh`, { method: 'POST', waitSeconds: 120 }),
    updates: PATH,
    failure: t.refreshFailed,
  });
  if (!useMay()('owner')) return <p className="mt-1 text-sm text-muted">{t.tellOwner}</p>;
  const numbered = calendars.map((calendar, index) => ({ calendar, number: index + 1 }));
  return (
    <>
      <ul className="my-3 border-t">
        {numbered.map((row) => (
          <CalendarRow key={row.number} {...row} />
        ))}
      </ul>
      <Button variant="secondary" size="sm" busy={refresh.isPending} onClick={() => refresh.mutate()}>
        {t.refresh}
      </Button>
    </>
  );
}

/** How reading the owner's calendars is going. With `onlyFailing`, nothing shows while all is well. */
export function CalendarStatus({ onlyFailing = false }: { onlyFailing?: boolean }): ReactNode {
  const t = useBusyCalendarMessages();
  const { data: calendars } = useQuery(adminQuery(PATH));
  if (!calendars || (onlyFailing && !calendars.some(({ failure }) => failure))) return null;
  return (
    <section aria-label={t.title}>
      <h2 className="text-base font-semibold">{t.title}</h2>
      <p className="mt-1 max-w-prose text-sm text-muted">{calendars.length > 0 ? t.lead : t.none}</p>
      {calendars.length > 0 && <CalendarList calendars={calendars} />}
    </section>
  );
}

/** One line above the bookings, which unfolds into the causes, when a slot may be offered though the owner is busy. */
export function CalendarWarning(): ReactNode {
  const t = useBusyCalendarMessages().warning;
  const { data: calendars = [] } = useQuery(adminQuery(PATH));
  const failing = calendars.filter(({ failure }) => failure).length;
  const skipped = calendars.reduce((sum, { skippedEvents }) => sum + skippedEvents, 0);
  if (failing + skipped === 0) return null;
  return (
    <details className="mb-4 rounded-panel border border-warning bg-surface px-4 text-sm open:pb-4">
      <summary className="py-3 font-medium">{failing > 0 ? t.failing(failing) : t.skipped(skipped)}</summary>
      <CalendarList calendars={calendars} />
    </details>
  );
}
