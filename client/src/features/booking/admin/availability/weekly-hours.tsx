import { WEEKDAYS, type Weekday } from '@shared/rules/days';
import { SLOT_MINUTES, toMinutes, toTime } from '@shared/rules/slots';
import { type ReactNode, useRef } from 'react';
import { useWatch } from 'react-hook-form';
import type { SectionForm } from '@/lib/admin/use-section-form';
import { IconButton } from '@/ui/button';
import { SelectField } from '@/ui/field';
import { useAvailabilityMessages } from './messages';

type Period = { from: string; to: string };

const MAX_PERIODS = 6;
const BREAK_MINUTES = 60;
const TIMES = [...Array.from({ length: (24 * 60) / SLOT_MINUTES }, (_, at) => toTime(at * SLOT_MINUTES)), '24:00'];

const lengthOf = ({ from, to }: Period): number => toMinutes(to) - toMinutes(from);

/** Cuts an hour out of the middle of the longest period, or answers null when none is long enough. */
function withBreak(periods: Period[]): Period[] | null {
  const longest = periods.toSorted((a, b) => lengthOf(b) - lengthOf(a))[0];
  if (!longest || periods.length >= MAX_PERIODS || lengthOf(longest) < BREAK_MINUTES + 2 * SLOT_MINUTES) return null;
  const start =
    toMinutes(longest.from) + Math.floor((lengthOf(longest) - BREAK_MINUTES) / 2 / SLOT_MINUTES) * SLOT_MINUTES;
  const halves = [
    { from: longest.from, to: toTime(start) },
    { from: toTime(start + BREAK_MINUTES), to: longest.to },
  ];
  return periods.flatMap((period) => (period === longest ? halves : period));
}

function DayHours({ form, weekday }: { form: SectionForm; weekday: Weekday }): ReactNode {
  const { weekdays, hours: t } = useAvailabilityMessages();
  const name = `weeklyHours.${weekday}`;
  const periods: Period[] = useWatch({ control: form.control, name });
  const group = useRef<HTMLFieldSetElement>(null);
  const split = withBreak(periods);

  function set(next: Period[], day = weekday): void {
    form.setValue(`weeklyHours.${day}`, structuredClone(next), { shouldValidate: true });
  }

  /** The button that was pressed may go with the change, and would take the focus with it. */
  function reshape(next: Period[]): void {
    set(next);
    group.current?.focus({ preventScroll: true });
  }

  return (
    <fieldset
      ref={group}
      tabIndex={-1}
      aria-label={weekdays[weekday]}
      className="flex min-w-0 flex-wrap items-start gap-x-4 border-b py-3 outline-none"
    >
      <p aria-hidden="true" className="w-full text-base font-medium max-md:mb-2 md:w-24 md:py-2.5">
        {weekdays[weekday]}
      </p>
      <div className="w-full max-w-xs space-y-2">
        {periods.length === 0 && <p className="py-2.5 text-base text-muted">{t.closed}</p>}
        {periods.map((period, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a period has no identity but its place, and its times change
          <div key={index} className="flex items-start gap-2">
            {(['from', 'to'] as const).map((end) => (
              <SelectField
                key={end}
                label={t[end]}
                hideLabel
                className="flex-1 tabular-nums"
                error={form.getFieldState(`${name}.${index}.${end}`, form.formState).error?.message}
                value={period[end]}
                onChange={({ target }) => set(periods.with(index, { ...period, [end]: target.value }))}
              >
                {TIMES.map((time) => (
                  <option key={time}>{time}</option>
                ))}
              </SelectField>
            ))}
            <IconButton
              icon="close"
              label={t.remove(period.from, period.to)}
              onClick={() => reshape(periods.toSpliced(index, 1))}
            />
          </div>
        ))}
      </div>
      <div className="flex flex-wrap gap-x-5 text-sm *:min-h-11 *:cursor-pointer">
        {(split || periods.length === 0) && (
          <button type="button" className="link" onClick={() => reshape(split ?? [{ from: '09:00', to: '18:00' }])}>
            {split ? t.addBreak : t.open}
          </button>
        )}
        {weekday === 'monday' && (
          <button type="button" className="link" onClick={() => WEEKDAYS.map((day) => set(periods, day))}>
            {t.copy}
          </button>
        )}
      </div>
    </fieldset>
  );
}

export function WeeklyHours({ form }: { form: SectionForm }): ReactNode {
  return (
    <div className="col-span-full border-t">
      {WEEKDAYS.map((weekday) => (
        <DayHours key={weekday} form={form} weekday={weekday} />
      ))}
    </div>
  );
}
