import { romeDay, romeInstant, romeTime } from '@shared/rules/rome-time';
import { SLOT_MINUTES, toTime } from '@shared/rules/slots';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { adminQuery, withParams } from '@/lib/admin/query';
import { errorSentence } from '@/lib/api';
import { SlotPicker, type SlotPickerProps } from '@/ui/calendar/slot-picker';
import { SelectField, TextField } from '@/ui/field';
import { Checkbox } from '@/ui/toggle';
import { useCalendarAdminMessages } from './messages';

const TIMES = Array.from({ length: (24 * 60) / SLOT_MINUTES }, (_, index) => toTime(index * SLOT_MINUTES));

/** Any day and quarter hour. It counts as chosen only once its warnings are on screen. */
function AnyTime({ value, onChange, moving }: SlotPickerProps): ReactNode {
  const t = useCalendarAdminMessages().anyTime;
  const today = romeDay(new Date());
  const [date, setDate] = useState(value.startsAt ? romeDay(new Date(value.startsAt)) : today);
  const [time, setTime] = useState(value.startsAt ? romeTime(new Date(value.startsAt)) : '');
  const wanted = date && time ? romeInstant(date, time).toJSON() : undefined;
  const movingId = moving?.split('/').at(-1);
  const path = moving?.startsWith('/api/admin/interviews/')
    ? withParams(`/api/admin/interviews/${movingId}/slot-check` as const, { startsAt: wanted })
    : withParams('/api/admin/slot-check', { appointmentDate: wanted, movingId });
  const { data, error } = useQuery({ ...adminQuery(path), enabled: Boolean(wanted) });

  const startsAt = data && !data.isTaken && !error ? wanted : undefined;
  const warnings = (startsAt && data?.warnings) || [];
  const overrideRules = warnings.length > 0;
  const report = useEffectEvent(onChange);
  useEffect(() => report({ startsAt, overrideRules }), [startsAt, overrideRules]);

  return (
    <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
      <TextField type="date" label={t.day} min={today} value={date} onChange={({ target }) => setDate(target.value)} />
      <SelectField label={t.time} value={time} onChange={({ target }) => setTime(target.value)}>
        <option value="">{t.choose}</option>
        {TIMES.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </SelectField>
      <div role="status" className="col-span-full text-base">
        {(error || data?.isTaken) && <p className="text-danger">{error ? errorSentence(error, t.failure) : t.taken}</p>}
        {overrideRules && (
          <div className="rounded-panel border border-warning p-4">
            <p className="font-semibold">{t.warning}</p>
            <ul className="mt-1 list-disc pl-5">
              {warnings.map((warning) => (
                <li key={warning}>{t.warnings[warning]}</li>
              ))}
            </ul>
          </div>
        )}
      </div>
    </div>
  );
}

/** The slots that visitors see, or any other time. */
export function OwnerSlotPicker(props: SlotPickerProps): ReactNode {
  const t = useCalendarAdminMessages().anyTime;
  const [isAnyTime, setAnyTime] = useState(Boolean(props.value.startsAt && !props.value.date));
  return (
    <>
      <Checkbox
        label={t.label}
        className="-mt-3 mb-3"
        checked={isAnyTime}
        onChange={({ target }) => {
          setAnyTime(target.checked);
          props.onChange({});
        }}
      />
      {isAnyTime ? <AnyTime {...props} /> : <SlotPicker {...props} />}
    </>
  );
}
