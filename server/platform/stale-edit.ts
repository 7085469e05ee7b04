import { isDeepStrictEqual } from 'node:util';
import type { Expected } from '@shared/schema';
import { AppError } from './errors';

/** Dates become text, as they were when the caller read them. */
const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

/**
 * Refuses an edit that was made on a stale page. `expected` holds fields as the caller read them, and `current` is the
 * locked record. A field that already has the value that `changes` gives it is no conflict, so a retry succeeds.
 */
export function checkNotStale(current: object, expected: Expected | undefined, changes: object = {}): void {
  const isStale = Object.entries(expected ?? {}).some(([field, read]) => {
    const stored = asJson(Reflect.get(current, field));
    const written: unknown = Reflect.get(changes, field);
    return !isDeepStrictEqual(stored, read) && (written === undefined || !isDeepStrictEqual(stored, asJson(written)));
  });
  if (!isStale) return;
  throw new AppError('conflict', {
    it: 'Nel frattempo questi dati sono stati modificati altrove: in un’altra scheda o da un’altra persona.',
    en: 'This has been changed elsewhere in the meantime: in another tab, or by someone else.',
  });
}
