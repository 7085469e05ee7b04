import type { Week } from '@shared/forms/appointment';
import type { RequestKind } from '@shared/rules/requests';
import { SLOT_MINUTES, toMinutes, toTime } from '@shared/rules/slots';
import type { CSSProperties, ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useCalendarAdminMessages } from './messages';
import { minutesOf, WeekMeeting } from './week-meeting';

/** Minutes from midnight. */
type Span = { from: number; to: number };

const SLOT_PX = 24;
const PLACED = 'lg:absolute lg:inset-x-0 lg:top-(--top) lg:h-(--height)';

/** The whole hours that hold the week's opening hours and meetings. */
function spanOf({ days }: Week): Span {
  const minutes = days.flatMap(({ hours, bookings, interviews }) => [
    ...hours.flatMap(({ from, to }) => [toMinutes(from), toMinutes(to)]),
    ...[...bookings, ...interviews].flatMap((meeting) => [
      toMinutes(meeting.time),
      toMinutes(meeting.time) + minutesOf(meeting),
    ]),
  ]);
  if (minutes.length === 0) return { from: 9 * 60, to: 12 * 60 };
  return { from: Math.floor(Math.min(...minutes) / 60) * 60, to: Math.ceil(Math.max(...minutes) / 60) * 60 };
}

const hoursOf = ({ from, to }: Span): number[] => Array.from({ length: (to - from) / 60 }, (_, at) => from + at * 60);

function place(span: Span, from: number, to: number): CSSProperties {
  const offset = (at: number): number =>
    ((Math.min(Math.max(at, span.from), span.to) - span.from) / SLOT_MINUTES) * SLOT_PX;
  return { '--top': `${offset(from)}px`, '--height': `${offset(to) - offset(from)}px` } as CSSProperties;
}

type DayProps = { day: Week['days'][number]; span: Span; isToday: boolean; kind: RequestKind };

function DayColumn({ day, span, isToday, kind }: DayProps): ReactNode {
  const t = useCalendarAdminMessages().week;
  const language = useLanguage();
  const busy = day.busy.filter(
    ({ from, to }) => !day.closedFor && toMinutes(to) > span.from && toMinutes(from) < span.to,
  );
  const entries = [
    ...busy.map((period) => ({ ...period, time: period.from })),
    ...day.bookings,
    ...day.interviews,
  ].sort((a, b) => a.time.localeCompare(b.time));

  return (
    <section className="min-w-0 max-lg:border-t max-lg:pb-3 lg:border-l">
      <h3
        className={cx(
          'flex h-11 items-center gap-2 text-sm font-semibold lg:border-b lg:px-2',
          isToday && 'text-accent-ink',
        )}
      >
        <span className="first-letter:uppercase">
          {formatDate(day.date, language, { weekday: 'long', day: 'numeric' })}
        </span>
        {isToday && <span className="font-normal">{t.today}</span>}
      </h3>
      <div className="relative lg:h-(--height)" style={place(span, span.from, span.to)}>
        {day.hours.map(({ from, to }) => (
          <div
            key={from + to}
            className={cx(PLACED, 'bg-surface')}
            style={place(span, toMinutes(from), toMinutes(to))}
          />
        ))}
        {hoursOf(span).map((hour) => (
          <div key={hour} className={cx(PLACED, 'lg:border-b')} style={place(span, hour, hour + 60)} />
        ))}
        {day.closedFor && <p className="text-sm text-warning lg:relative lg:p-2">{day.closedFor[language]}</p>}
        {!day.closedFor && entries.length === 0 && <p className="text-sm text-muted lg:sr-only">{t.empty}</p>}
        <ol className="text-sm max-lg:space-y-1 lg:text-xs">
          {entries.map((entry) =>
            'id' in entry ? (
              <li
                key={entry.id}
                className={cx(PLACED, 'z-10 lg:px-1')}
                style={place(span, toMinutes(entry.time), toMinutes(entry.time) + minutesOf(entry))}
              >
                <WeekMeeting meeting={entry} kind={kind} />
              </li>
            ) : (
              <li
                key={entry.from}
                className={cx(PLACED, 'overflow-hidden border-l-2 border-line-strong bg-raised px-2 py-1 text-muted')}
                style={place(span, toMinutes(entry.from), toMinutes(entry.to))}
              >
                {entry.from === '00:00' && entry.to === '24:00' ? t.busyAllDay : `${entry.from}–${entry.to} ${t.busy}`}
              </li>
            ),
          )}
        </ol>
      </div>
    </section>
  );
}

/** A column of hours for each day on a wide screen. On a narrow one, the same entries read as an agenda. */
export function WeekGrid({ week, kind }: { week: Week; kind: RequestKind }): ReactNode {
  const span = spanOf(week);
  return (
    <div className="lg:flex">
      <div aria-hidden="true" className="w-12 shrink-0 pt-9 text-xs text-muted tabular-nums max-lg:hidden">
        {hoursOf(span).map((hour) => (
          <div key={hour} className="h-(--height)" style={place(span, hour, hour + 60)}>
            {toTime(hour)}
          </div>
        ))}
      </div>
      <div className="grid min-w-0 grow grid-cols-1 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none lg:border-r">
        {week.days.map((day) => (
          <DayColumn key={day.date} day={day} span={span} kind={kind} isToday={day.date === week.today} />
        ))}
      </div>
    </div>
  );
}
