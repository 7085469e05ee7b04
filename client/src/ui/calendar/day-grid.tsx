import { type ReactNode, useId } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useCalendarMessages } from './messages';
import { RadioTile } from './radio-tile';
import type { OfferedDay } from './schedule';

const MONDAY_TO_FRIDAY = ['2024-01-01', '2024-01-02', '2024-01-03', '2024-01-04', '2024-01-05'];

type Props = {
  days: OfferedDay[];
  value: string | undefined;
  onChange(date: string): void;
  /** A day was chosen by finger or mouse, not passed over with the arrow keys. */
  onTap(): void;
};

/** The days as a calendar of working weeks, and below it why some can't be chosen. */
export function DayGrid({ days, value, onChange, onTap }: Props): ReactNode {
  const t = useCalendarMessages();
  const language = useLanguage();
  const name = useId();
  const reason = (day: OfferedDay): string => day.closedFor?.[language] ?? t.full;

  // A fortnight's closure is one line, not ten.
  const unavailable: { from: string; to: string; reason: string }[] = [];
  for (const [index, day] of days.entries()) {
    if (day.hasRoom) continue;
    const last = unavailable.at(-1);
    if (last?.reason === reason(day) && last.to === days[index - 1]?.date) last.to = day.date;
    else unavailable.push({ from: day.date, to: day.date, reason: reason(day) });
  }
  const dayAndMonth = (date: string): string => formatDate(date, language, { day: 'numeric', month: 'short' });

  // Beside the times, a long run of days scrolls by itself, so that the times stay in view.
  return (
    <div
      role="radiogroup"
      aria-labelledby={name}
      className="min-w-0 @xl:-m-1 @xl:max-h-124 @xl:overflow-y-auto @xl:p-1"
    >
      <p id={name} className="text-base font-semibold">
        {t.day}
      </p>
      <div className="mt-2 grid grid-cols-5 gap-1">
        {MONDAY_TO_FRIDAY.map((date) => (
          <span key={date} aria-hidden="true" className="text-center text-xs text-muted">
            {formatDate(date, language, { weekday: 'short' })}
          </span>
        ))}
        {days.map((day) => (
          <RadioTile
            key={day.date}
            name={name}
            value={day.date}
            label={formatDate(day.date, language, 'full') + (day.hasRoom ? '' : `, ${reason(day)}`)}
            column={new Date(day.date).getUTCDay()}
            checked={day.date === value}
            disabled={!day.hasRoom}
            onChange={() => onChange(day.date)}
            onClick={(event) => event.detail > 0 && onTap()}
          >
            {formatDate(day.date, language, { day: 'numeric' })}{' '}
            <span>{formatDate(day.date, language, { month: 'short' })}</span>
          </RadioTile>
        ))}
      </div>
      {unavailable.map(({ from, to, reason }) => (
        <p key={from} className="text-sm text-muted nth-of-type-2:mt-3">
          {dayAndMonth(from)}
          {to !== from && ` – ${dayAndMonth(to)}`}: {reason}
        </p>
      ))}
    </div>
  );
}
