import { type ReactNode, useRef } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import type { SectionForm } from '@/lib/admin/use-section-form';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { SelectField, TextField } from '@/ui/field';
import { Icon } from '@/ui/icon';
import { useAvailabilityMessages } from './messages';

const LEAP_YEAR = 2024;

const upTo = (count: number): string[] => Array.from({ length: count }, (_, at) => String(at + 1).padStart(2, '0'));
const daysIn = (month: string): number => new Date(LEAP_YEAR, Number(month), 0).getDate();

export function Closures({ form }: { form: SectionForm }): ReactNode {
  const t = useAvailabilityMessages().closures;
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'closures' });
  const adder = useRef<HTMLButtonElement>(null);

  /** Most closures are one day, so the last day follows the first until it is set later. */
  function followStart(path: string): void {
    const { from, to } = form.getValues(path);
    if (to < from) form.setValue(`${path}.to`, from);
  }

  return (
    <div className="col-span-full space-y-4">
      <p className="text-sm text-muted">{t.lead}</p>
      {fields.map(({ id }, index) => (
        <fieldset
          key={id}
          aria-label={`${t.row} ${index + 1}`}
          className="grid min-w-0 grid-cols-2 gap-x-3 gap-y-4 rounded-panel border p-3 sm:p-4"
        >
          <TextField
            {...form.field(`closures.${index}.from`)}
            type="date"
            label={t.from}
            onBlur={() => followStart(`closures.${index}`)}
          />
          <TextField {...form.field(`closures.${index}.to`)} type="date" label={t.to} />
          <TextField {...form.field(`closures.${index}.reason`)} label={t.reason} optional className="col-span-full" />
          <Button
            variant="danger"
            size="sm"
            className="col-start-2 justify-self-end"
            onClick={() => {
              remove(index);
              adder.current?.focus();
            }}
          >
            {t.remove}
          </Button>
        </fieldset>
      ))}
      <Button ref={adder} variant="secondary" onClick={() => append({ from: '', to: '', reason: '' })}>
        <Icon name="plus" />
        {t.add}
      </Button>
    </div>
  );
}

/** A day and a month, kept as MM-DD. */
export function PatronDay({ form }: { form: SectionForm }): ReactNode {
  const t = useAvailabilityMessages().patron;
  const language = useLanguage();
  const [month = '', day = '01'] = String(useWatch({ control: form.control, name: 'patronDay' })).split('-');
  const set = (nextMonth: string, nextDay: string): void =>
    form.setValue('patronDay', nextMonth && `${nextMonth}-${Number(nextDay) > daysIn(nextMonth) ? '01' : nextDay}`);
  return (
    <fieldset className="grid min-w-0 grid-cols-2 gap-x-3">
      <legend className="mb-2 text-base font-medium">{t.title}</legend>
      <SelectField label={t.month} value={month} onChange={({ target }) => set(target.value, day)}>
        <option value="">{t.none}</option>
        {upTo(12).map((value) => (
          <option key={value} value={value}>
            {formatDate(`${LEAP_YEAR}-${value}-01`, language, { month: 'long' })}
          </option>
        ))}
      </SelectField>
      {month && (
        <SelectField label={t.day} value={day} onChange={({ target }) => set(month, target.value)}>
          {upTo(daysIn(month)).map((value) => (
            <option key={value} value={value}>
              {Number(value)}
            </option>
          ))}
        </SelectField>
      )}
    </fieldset>
  );
}
