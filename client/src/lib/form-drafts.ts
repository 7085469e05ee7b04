import { HOUR_MS } from '@shared/rules/days';
import { STORAGE_KEYS } from '@shared/rules/storage-keys';
import { useCallback, useEffect, useState } from 'react';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import { sessionStore } from './storage';

/** What forms hold that has not been sent, by the API path that it is for. It outlives their components. */
export const formDrafts = new Map<string, FieldValues>();

/**
 * Drafts live in memory. A visitor's are in the tab's session storage only from the moment that the page is unloaded
 * until the next one reads them, and the admin's never are. A file can't make that trip.
 */
function parkDrafts(): void {
  const drafts = [...formDrafts].filter(([key]) => !key.startsWith('/api/admin/'));
  if (drafts.length === 0) return;
  const parked = { until: Date.now() + HOUR_MS, drafts };
  sessionStore.set(
    STORAGE_KEYS.formDrafts,
    JSON.stringify(parked, (_, value) => (value instanceof File ? undefined : value)),
  );
}

function collectDrafts(): void {
  try {
    const { until, drafts } = JSON.parse(sessionStore.get(STORAGE_KEYS.formDrafts) ?? '{}');
    if (Date.now() < until)
      for (const [key, draft] of drafts) formDrafts.set(key, { ...formDrafts.get(key), ...draft });
  } catch {
    // What is unreadable is dropped.
  }
  sessionStore.remove(STORAGE_KEYS.formDrafts);
}

if (!import.meta.env.SSR) {
  collectDrafts();
  addEventListener('pagehide', parkDrafts);
  addEventListener('pageshow', collectDrafts);
}

/**
 * Keeps the fields that differ from the form's defaults, and fills them in when the form is next mounted. A reset drops
 * them. So must a successful send, with `formDrafts.delete`, as the form may have been unmounted by then.
 */
export function useFormDraft<Values extends FieldValues>(
  key: string | undefined,
  { setValue, subscribe }: UseFormReturn<Values>,
  except?: string,
): void {
  useEffect(() => {
    if (!key) return;
    for (const [name, value] of Object.entries(formDrafts.get(key) ?? {})) {
      if (name !== except) setValue(name as Path<Values>, value, { shouldDirty: true });
    }
    return subscribe({
      formState: { values: true },
      callback({ values, defaultValues, type }): void {
        // What the page fills in by itself starts no draft.
        if (type !== 'change' && !formDrafts.has(key)) return;
        const changed = Object.entries(values).filter(
          ([name, value]) => JSON.stringify(value ?? '') !== JSON.stringify(defaultValues?.[name] ?? ''),
        );
        if (changed.length > 0) formDrafts.set(key, Object.fromEntries(changed));
        else formDrafts.delete(key);
      },
    });
  }, [key, except, setValue, subscribe]);
}

/** State that is kept as a draft is, for what is typed or chosen outside a form. Setting it to `initial` drops the draft. */
export function useDraftState<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(initial);
  // In an effect, as the first render must match the prerendered page.
  useEffect(() => {
    const draft = formDrafts.get(key);
    if (draft) setValue(draft.value);
  }, [key]);
  const keep = useCallback(
    (next: Value): void => {
      if (next === initial) formDrafts.delete(key);
      else formDrafts.set(key, { value: next });
      setValue(next);
    },
    [key, initial],
  );
  return [value, keep];
}
