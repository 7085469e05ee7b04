import { day } from '@shared/forms/fields';
import { DEFAULT_RANGE_DAYS, MAX_RANGE_DAYS } from '@shared/rules/analytics';
import { type DayRange, daysEnding, lengthOf } from '@shared/rules/day-range';
import { romeDay } from '@shared/rules/rome-time';
import { type ReactNode, useId, useState } from 'react';
import { useSearchParams } from 'wouter';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { SelectField, TextField } from '@/ui/field';
import { useAnalyticsMessages } from './messages';

const PRESETS = [7, DEFAULT_RANGE_DAYS, 90, 365];
const ENDS = ['from', 'to'] as const;
const FIRST_DAY = '2000-01-01';

type Problem = { end: keyof DayRange; kind: 'invalid' | 'early' | 'backwards' | 'long' };

function problemOf(range: DayRange): Problem | null {
  for (const end of ENDS) {
    if (range[end] && range[end] < FIRST_DAY) return { end, kind: 'early' };
    if (!day.safeParse(range[end]).success) return { end, kind: 'invalid' };
  }
  if (range.from > range.to) return { end: 'to', kind: 'backwards' };
  return lengthOf(range) > MAX_RANGE_DAYS ? { end: 'from', kind: 'long' } : null;
}

/** The period is in the address, so that it outlives a reload and can be bookmarked. */
function useAskedRange(): [DayRange | null, (range: DayRange) => void] {
  const [params, setParams] = useSearchParams();
  const asked = { from: params.get('from') ?? '', to: params.get('to') ?? '' };
  return [asked.from || asked.to ? asked : null, (next) => setParams(next, { replace: true })];
}

export function useRange(): DayRange {
  const [asked] = useAskedRange();
  return asked && !problemOf(asked) ? asked : daysEnding(romeDay(new Date()), DEFAULT_RANGE_DAYS);
}

export function RangePicker(): ReactNode {
  const t = useAnalyticsMessages().range;
  const language = useLanguage();
  const problemId = useId();
  const range = useRange();
  const [asked, setRange] = useAskedRange();
  // A date passes through impossible values while it is typed.
  const [draft, setDraft] = useState<DayRange | null>(null);
  const shown = draft ?? asked ?? range;
  const problem = problemOf(shown);
  const today = romeDay(new Date());
  const preset = problem ? undefined : PRESETS.find((days) => range.to === today && lengthOf(range) === days);

  function choose(next: DayRange): void {
    setDraft(problemOf(next) ? next : null);
    if (!problemOf(next)) setRange(next);
  }

  function explain({ kind }: Problem): string {
    if (kind === 'long') return t.long(formatDate(daysEnding(shown.to, MAX_RANGE_DAYS).from, language));
    return t[kind];
  }

  return (
    <>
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
        {ENDS.map((end) => (
          <TextField
            key={end}
            type="date"
            label={t[end]}
            value={shown[end]}
            min={FIRST_DAY}
            max={today}
            {...(problem?.end === end && { 'aria-invalid': true, 'aria-describedby': problemId })}
            onChange={({ target }) => choose({ ...shown, [end]: target.value })}
          />
        ))}
      </div>
      <p id={problemId} role="status" className="w-full text-sm text-danger empty:sr-only sm:order-last">
        {problem &&
          `${explain(problem)} ${t.stillShown(formatDate(range.from, language), formatDate(range.to, language))}`}
      </p>
    </>
  );
}
