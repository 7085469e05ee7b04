import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { Field } from '../field';
import { Icon } from '../icon';

const PAUSE_MS = 250;
const MAX_SEARCH_LENGTH = 200;

type Props = { value: string; onChange(value: string): void; placeholder?: string; className?: string };

/** Reports its text when the typing pauses. */
export function SearchBox({ value, onChange, placeholder, className }: Props): ReactNode {
  const t = useAdminMessages().list;
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === value) setTyped(null);

  const report = useEffectEvent(onChange);
  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => report(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <Field label={t.search} hideLabel className={className}>
      {(control) => (
        <div className="relative">
          <Icon name="search" className="pointer-events-none absolute top-3 left-3 text-muted" />
          <input
            {...control}
            type="search"
            autoComplete="off"
            maxLength={MAX_SEARCH_LENGTH}
            placeholder={placeholder ?? t.searchHint}
            className="control pl-10"
            value={typed ?? value}
            onChange={({ target }) => setTyped(target.value)}
          />
        </div>
      )}
    </Field>
  );
}
