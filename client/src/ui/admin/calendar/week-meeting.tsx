import type { Week } from '@shared/forms/appointment';
import { fullName } from '@shared/rules/names';
import { type RequestKind, requestHref } from '@shared/rules/requests';
import { SLOT_MINUTES, toMinutes, toTime } from '@shared/rules/slots';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRequestWords } from '@/lib/admin/requests';
import { OPENS_DRAWER, useListParams } from '@/lib/admin/use-list-params';
import { cx } from '@/lib/class-names';
import { useCalendarAdminMessages } from './messages';

type Meeting = Week['days'][number]['bookings' | 'interviews'][number];

const TILE = 'flex h-full items-center gap-x-2 rounded-control border px-2 hover:border-text max-lg:min-h-11';

export const minutesOf = (meeting: Meeting): number => ('minutes' in meeting ? meeting.minutes : SLOT_MINUTES);

/** A call or an interview. It opens over the week if it belongs to this tab, of `kind`, and else in its own. */
export function WeekMeeting({ meeting, kind }: { meeting: Meeting; kind: RequestKind }): ReactNode {
  const t = useCalendarAdminMessages().week;
  const { statuses } = useRequestWords('appointment');
  const { hrefOf } = useListParams();
  const hrefTo = (its: RequestKind, id: string): string => (its === kind ? hrefOf(id) : requestHref(its, id));
  const name = fullName(meeting);

  if ('applicationId' in meeting) {
    const isTall = meeting.minutes > SLOT_MINUTES;
    return (
      <Link
        href={hrefTo('application', meeting.applicationId)}
        state={OPENS_DRAWER}
        title={`${t.interview}: ${name}`}
        className={cx(TILE, 'border-info bg-raised', isTall && 'lg:flex-col lg:items-stretch lg:py-1')}
      >
        <span className="shrink-0 font-semibold tabular-nums">
          {meeting.time}
          {isTall && `–${toTime(toMinutes(meeting.time) + meeting.minutes)}`}
        </span>{' '}
        <span className="truncate">
          {name} <span className="text-muted">{t.interview}</span>
        </span>
      </Link>
    );
  }
  const isScheduled = meeting.status === 'scheduled';
  return (
    <Link
      href={hrefTo('appointment', meeting.id)}
      state={OPENS_DRAWER}
      title={[name, meeting.company].filter(Boolean).join(', ')}
      className={cx(TILE, isScheduled ? 'border-accent-ink bg-accent-tint' : 'border-line-strong bg-raised')}
    >
      <span className="font-semibold tabular-nums">{meeting.time}</span>{' '}
      <span className="grow truncate">
        {name} <span className="text-muted">{meeting.company}</span>
      </span>{' '}
      {!isScheduled && <span className="shrink-0 text-muted">{statuses[meeting.status]}</span>}
    </Link>
  );
}
