import { type ReactNode, useId } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useCalendarMessages } from './messages';
import { ownTime } from './own-time';
import { RadioTile } from './radio-tile';
import type { OfferedDay } from './schedule';

type Props = { day: OfferedDay; value: string | undefined; onChange(startsAt: string): void };

/** A day's slots, one hour to a row. */
export function TimeGrid({ day, value, onChange }: Props): ReactNode {
  const t = useCalendarMessages();
  const language = useLanguage();
  const name = useId();
  const slots = day.slots.map((slot) => ({ ...slot, own: ownTime(slot.startsAt, language) }));
  return (
    <div role="radiogroup" aria-labelledby={name}>
      <p id={name} className="text-base font-semibold">
        {t.time} <span className="font-normal text-muted">({t.romeTime})</span>
      </p>
      <p className="mt-2 mb-1 text-xs text-muted first-letter:uppercase">
        {formatDate(day.date, language, 'full')}. {slots.some(({ own }) => own) && t.ownTimeNote}
      </p>
      <div className="grid grid-cols-4 gap-1">
        {slots.map(({ time, startsAt, isTaken, own }) => (
          <RadioTile
            key={startsAt}
            name={name}
            value={startsAt}
            label={[time, own && t.ownTime(own), isTaken && t.taken].filter(Boolean).join(', ')}
            column={Math.floor(Number(time.slice(3)) / 15) + 1}
            checked={startsAt === value}
            disabled={isTaken}
            onChange={() => onChange(startsAt)}
          >
            {time} {own && <span>{own}</span>}
          </RadioTile>
        ))}
      </div>
      {slots.some(({ isTaken }) => isTaken) && <p className="mt-3 text-sm text-muted">{t.takenNote}</p>}
    </div>
  );
}
