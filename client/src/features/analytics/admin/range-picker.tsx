import { DEFAULT_RANGE_DAYS, MAX_RANGE_DAYS } from '@shared/rules/analytics';
import { type DayRange, daysEnding, lengthOf } from '@shared/rules/day-range';
import { romeDay } from '@shared/rules/rome-time';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { SelectField, TextField } from '@/ui/field';
import { useAnalyticsMessages } from './messages';

const PRESETS = [7, DEFAULT_RANGE_DAYS, 90, 365];

function isUsable(range: DayRange): boolean {
  const length = lengthOf(range);
  return (
    [range.from, range.to].every((day) => /^2[01]\d\d-\d\d-\d\d$/.test(day)) && length >= 1 && length <= MAX_RANGE_DAYS
  );
}

/** The period is in the address, so that it outlives a reload and can be bookmarked. */
export function useRange(): [DayRange, (range: DayRange) => void] {
  const [params, setParams] = useSearchParams();
  const asked = { from: params.get('from') ?? '', to: params.get('to') ?? '' };
  const range = isUsable(asked) ? asked : daysEnding(romeDay(new Date()), DEFAULT_RANGE_DAYS);
  return [range, (next) => setParams(next, { replace: true })];
}

export function RangePicker(): ReactNode {
  const t = useAnalyticsMessages().range;
  const [range, setRange] = useRange();
  // A date passes through impossible values while it is typed.
  const [draft, setDraft] = useState<DayRange | null>(null);
  const shown = draft ?? range;
  const today = romeDay(new Date());
  const preset = PRESETS.find((days) => range.to === today && lengthOf(range) === days);

  function choose(next: DayRange): void {
    setDraft(isUsable(next) ? null : next);
    if (isUsable(next)) setRange(next);
  }

  return (
    <div className="grid grid-cols-2 gap-3 max-sm:w-full sm:flex">
      <SelectField
        label={t.label}
        className="col-span-2"
        value={preset ?? ''}
        onChange={({ target }) => choose(daysEnding(today, Number(target.value)))}
      >
        {PRESETS.map((days) => (
          <option key={days} value={days}>
            {t.last(days)}
          </option>
        ))}
        {!preset && <option value="">{t.custom}</option>}
      </SelectField>
      {(['from', 'to'] as const).map((end) => (
        <TextField
          key={end}
          type="date"
          label={t[end]}
          value={shown[end]}
          max={today}
          error={end === 'to' && shown.to >= '2' && shown.from > shown.to ? t.backwards : undefined}
          onChange={({ target }) => choose({ ...shown, [end]: target.value })}
        />
      ))}
    </div>
  );
}
