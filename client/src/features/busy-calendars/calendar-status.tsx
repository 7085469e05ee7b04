import type { Json } from '@shared/forms/api';
import type { BusyCalendarView } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { useBusyCalendarMessages } from './messages';

const PATH = '/api/admin/busy-calendars';
const TONES = { read: 'success', failing: 'danger', unread: 'neutral' } as const;

type Calendar = Json<BusyCalendarView>;

function CalendarRow({ calendar, number }: { calendar: Calendar; number: number }): ReactNode {
  const t = useBusyCalendarMessages();
  const language = useLanguage();
  const { host, failure, failureDetail, readAt } = calendar;
  const state = failure ? 'failing' : readAt ? 'read' : 'unread';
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
      </p>
    </li>
  );
}

/** How reading the owner's calendars is going. With `onlyFailing`, nothing shows while all is well. */
export function CalendarStatus({ onlyFailing = false }: { onlyFailing?: boolean }): ReactNode {
  const t = useBusyCalendarMessages();
  const { data: calendars } = useQuery(adminQuery<Calendar[]>(PATH));
  const refresh = useChange({
    send: () => api(`${PATH}/refresh`, { method: 'POST' }),
    updates: PATH,
    failure: t.refreshFailed,
  });
  if (!calendars || (onlyFailing && !calendars.some(({ failure }) => failure))) return null;

  const numbered = calendars.map((calendar, index) => ({ calendar, number: index + 1 }));
  return (
    <section aria-label={t.title}>
      <h2 className="text-base font-semibold">{t.title}</h2>
      <p className="mt-1 max-w-prose text-sm text-muted">{calendars.length > 0 ? t.lead : t.none}</p>
      {calendars.length > 0 && (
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
      )}
    </section>
  );
}
