import { weekQuery } from '@shared/forms/appointment';
import { addDays } from '@shared/rules/days';
import { romeDay } from '@shared/rules/rome-time';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery, withParams } from '@/lib/admin/query';
import { useMay } from '@/lib/admin/team';
import { useListParams } from '@/lib/admin/use-list-params';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Button, IconButton } from '@/ui/button';
import { Link } from '@/ui/link';
import { ErrorState, LoadingState } from '@/ui/states';
import { useCalendarAdminMessages } from './messages';
import { WeekGrid } from './week-grid';

const PATHS = { appointment: '/api/admin/week', application: '/api/admin/interview-week' } as const;

type Props = {
  /** The tab that it is in. */
  kind: keyof typeof PATHS;
  week: string;
  note: string;
  actions: ReactNode;
};

/** The firm's one calendar. What the reader may not see arrives as busy time. */
export function WeekView({ kind, week, note, actions }: Props): ReactNode {
  const t = useCalendarAdminMessages().week;
  const language = useLanguage();
  const may = useMay();
  const params = useListParams();
  const path = withParams(PATHS[kind], { date: week === 'current' ? null : week });
  const { data, error, refetch } = useQuery({ ...adminQuery(path), placeholderData: keepPreviousData });

  /** Counts from the address, which a click changes at once, and not from the week on show, which follows later. */
  function step(days: number): void {
    const asked = weekQuery.safeParse({ date: new URLSearchParams(location.search).get('week') }).data?.date;
    params.set({ week: addDays(asked ?? data?.today ?? romeDay(new Date()), days) });
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center gap-3">
        <div className="flex items-center max-sm:w-full">
          <IconButton icon="arrow-left" label={t.previous} onClick={() => step(-7)} />
          <h2 aria-live="polite" className="grow text-center text-base font-semibold sm:w-56">
            {data
              ? `${formatDate(data.monday, language, { day: 'numeric', month: 'short' })} – ${formatDate(data.days.at(-1)?.date ?? data.monday, language, { dateStyle: 'medium' })}`
              : t.name}
          </h2>
          <IconButton icon="arrow-right" label={t.next} onClick={() => step(7)} />
        </div>
        <div className="flex grow flex-wrap justify-end gap-2 max-sm:*:grow">
          <Button
            variant="secondary"
            size="sm"
            className="min-h-11! sm:mr-auto"
            onClick={() => params.set({ week: 'current' })}
          >
            {t.today}
          </Button>
          {actions}
        </div>
      </div>
      {error && <ErrorState error={error} onRetry={refetch} />}
      {data ? <WeekGrid week={data} kind={kind} /> : !error && <LoadingState />}
      <p className="text-sm text-muted">
        {note}{' '}
        {may('owner') && (
          <Link className="link" href="/admin/settings/availability">
            {t.settings}
          </Link>
        )}
      </p>
    </div>
  );
}
