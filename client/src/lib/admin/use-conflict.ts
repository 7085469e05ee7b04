import { useEffect } from 'react';
import { createStore, useStore } from '../store';

/** The stored values from which each edit started, as JSON. Like its draft, an edit's base outlives the editor. */
const bases = createStore<Record<string, string>>({});

export type Conflict<Stored> = {
  /** The record was changed elsewhere while this page held an unsaved edit. */
  exists: boolean;
  /** Sent with the save, so that the server refuses to overwrite what this page has not seen. */
  expected(): Stored;
  /** Bases the edit on other values: those just saved, or the newer ones that the user chose to overwrite. */
  rebase(stored: Stored): void;
};

/** Notices that an edit has gone stale. A refused save re-reads the record, and so ends up here too. */
export function useConflict<Stored extends object>(
  key: string,
  stored: Stored,
  { isEdited, isSaving }: { isEdited: boolean; isSaving: boolean },
): Conflict<Stored> {
  const current = JSON.stringify(stored);
  const base = useStore(bases)[key];
  useEffect(() => {
    if (base === undefined || (!isEdited && base !== current)) bases.set({ ...bases.get(), [key]: current });
  }, [key, base, current, isEdited]);

  return {
    exists: isEdited && !isSaving && base !== undefined && base !== current,
    expected: () => JSON.parse(bases.get()[key] ?? current),
    rebase: (values) => bases.set({ ...bases.get(), [key]: JSON.stringify(values) }),
  };
}
