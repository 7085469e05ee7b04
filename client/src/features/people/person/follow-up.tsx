import { addDays, type Day } from '@shared/rules/days';
import { romeDay } from '@shared/rules/rome-time';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { usePersonMessages } from './messages';
import { type Person, personPath } from './person';

const SHORTCUTS = [1, 7, 30] as const;

/** A typed date waits for its button, since a date field reports each half-typed year as a date. */
export function FollowUp({ person }: { person: Person }): ReactNode {
  const t = usePersonMessages().followUp;
  const language = useLanguage();
  const today = romeDay(new Date(person.now));
  const stored = person.followUpDate ?? '';
  const [field, setField] = useState({ stored, typed: stored, isInvalid: false });
  if (field.stored !== stored) setField({ stored, typed: stored, isInvalid: false });

  const change = useChange({
    send: (followUpDate: Day | null) =>
      api(`${personPath(person.id)}/follow-up`, {
        method: 'PUT',
        body: { followUpDate, expected: { followUpDate: person.followUpDate } },
      }),
    success: (_, day) => ({ title: day ? t.set(formatDate(day, language)) : t.cleared }),
    failure: t.failure,
  });

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (event.currentTarget.checkValidity()) change.mutate(field.typed || null);
    else setField({ ...field, isInvalid: true });
  }

  return (
    <form noValidate onSubmit={submit}>
      <TextField
        type="date"
        min="1970-01-01"
        max="2199-12-31"
        label={t.label}
        hint={stored && stored <= today ? <span className="text-warning">{t.due}</span> : t.hint}
        error={field.isInvalid ? t.invalid : undefined}
        value={field.typed}
        onChange={({ target }) => setField({ stored, typed: target.value, isInvalid: false })}
      />
      <div className="mt-3 flex flex-wrap gap-2">
        {field.typed !== stored && (
          <Button type="submit" size="sm" busy={change.isPending} className="w-full">
            {t.save}
          </Button>
        )}
        {SHORTCUTS.map((days) => (
          <Button key={days} variant="secondary" size="sm" onClick={() => change.mutate(addDays(today, days))}>
            {t.inDays[days]}
          </Button>
        ))}
        {stored && (
          <Button variant="ghost" size="sm" onClick={() => change.mutate(null)}>
            {t.clear}
          </Button>
        )}
      </div>
    </form>
  );
}
