import { MAX_LENGTH } from '@shared/rules/limits';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api, newIdempotencyKey } from '@/lib/api';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Checkbox } from '@/ui/toggle';
import type { Fresh } from './fresh-token';
import { useTokenMessages } from './messages';

export function TokenForm({ onCreated, hasFocus }: { onCreated(fresh: Fresh): void; hasFocus: boolean }): ReactNode {
  const t = useTokenMessages().form;
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [name, setName] = useState('');
  const [readOnly, setReadOnly] = useState(false);
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const create = useChange({
    // The secret goes straight to the screen: as the mutation's answer, it would stay in the query client's cache.
    async send() {
      const made = await api('/api/admin/tokens', { body: { name, readOnly }, idempotencyKey });
      onCreated({ ...made, name: name.trim() });
    },
    failure: t.failed,
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    setWasSubmitted(true);
    if (name.trim()) create.mutate();
  }

  return (
    <form noValidate onSubmit={submit} className="grid max-w-md grid-cols-1 gap-3">
      <TextField
        label={t.name}
        hint={t.nameHint}
        error={wasSubmitted && !name.trim() ? t.nameMissing : undefined}
        autoComplete="off"
        autoFocus={hasFocus}
        maxLength={MAX_LENGTH.name}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Checkbox
        label={t.readOnly}
        hint={t.readOnlyHint}
        checked={readOnly}
        onChange={({ target }) => setReadOnly(target.checked)}
      />
      <Button type="submit" variant="secondary" className="mt-1 justify-self-start" busy={create.isPending}>
        {t.create}
      </Button>
    </form>
  );
}
