import { LANGUAGES, type Language } from '@shared/rules/language';
import type { QueryClient } from '@tanstack/react-query';
import { adminKey, isRefusal } from '@/lib/admin/query';
import { api } from '@/lib/api';
import { createStore, useStore } from '@/lib/store';
import { type AdminArticle, adminArticlePath, versionPath } from './api';
import { editsKey, isInConflict, readEdits, storedText, updateEdits } from './edits';

// None of this belongs to a component: saving goes on, and is tried again, after the editor has been left.

const DELAY_MS = 1500;
const RETRY_MS = 5000;
/** Statuses that say "not now": signed out, no answer, changed elsewhere, too many calls. */
const PASSING = [401, 408, 409, 429];

const failures = createStore<Record<string, unknown>>({});
const timers = new Map<string, ReturnType<typeof setTimeout>>();
/** One save at a time, since each names the revision that the last one made. */
let queue: Promise<unknown> = Promise.resolve();

/** Why the last save of these edits failed, if it did. */
export const useSaveFailure = (key: string): unknown => useStore(failures)[key];

export const willRetry = (error: unknown): boolean => !isRefusal(error) || PASSING.includes(error.status);

export function cachedArticle(client: QueryClient, id: string): AdminArticle | undefined {
  return client.getQueryData(adminKey(adminArticlePath(id)));
}

async function remember(client: QueryClient, article: AdminArticle): Promise<void> {
  const queryKey = adminKey(adminArticlePath(article.id));
  // A read that started before the save would bring back the older text.
  await client.cancelQueries({ queryKey });
  client.setQueryData(queryKey, article);
}

async function send(client: QueryClient, id: string, language: Language, article: AdminArticle): Promise<void> {
  const key = editsKey(id, language);
  const version = article.versions[language];
  const edits = readEdits(key);
  if (edits.length === 0 || edits.some((edit) => isInConflict(edit, version))) return;
  // The answer may get lost. The text that is then found on the server is this tab's own, and no conflict.
  updateEdits(key, () => edits.map((edit) => ({ ...edit, known: [storedText(version, edit.field), edit.text] })));
  const sent = Object.fromEntries(edits.map(({ field, text }) => [field, text]));
  const body = { ...sent, expected: { revision: version?.revision ?? 0 } };
  await remember(client, await api(versionPath(id, language), { method: 'PUT', body }));
  updateEdits(key, (current) => current.filter(({ field, text }) => text !== sent[field]));
}

async function save(client: QueryClient, id: string, language: Language): Promise<void> {
  const key = editsKey(id, language);
  async function reread(): Promise<AdminArticle> {
    const article = await api(adminArticlePath(id));
    await remember(client, article);
    return article;
  }
  clearTimeout(timers.get(key));
  timers.delete(key);
  if (readEdits(key).length === 0) return;
  try {
    // After a failure it is unknown what the server has.
    const article = (!failures.get()[key] && cachedArticle(client, id)) || (await reread());
    await send(client, id, language, article).catch(async (error) => {
      if (!isRefusal(error) || error.status !== 409) throw error;
      await send(client, id, language, await reread());
    });
    failures.set({ ...failures.get(), [key]: undefined });
  } catch (error) {
    failures.set({ ...failures.get(), [key]: error });
    if (willRetry(error)) saveSoon(client, id, language, RETRY_MS);
  }
}

/** Saves both languages. Answers whether the server now has everything. */
export async function saveNow(client: QueryClient, id: string): Promise<boolean> {
  for (const language of LANGUAGES) queue = queue.then(() => save(client, id, language));
  await queue;
  return LANGUAGES.every((language) => readEdits(editsKey(id, language)).length === 0);
}

/** A save that is already due is not put off, so that a long stretch of typing is saved along the way. */
export function saveSoon(client: QueryClient, id: string, language: Language, delay = DELAY_MS): void {
  const key = editsKey(id, language);
  if (timers.has(key)) return;
  const run = (): void => {
    queue = queue.then(() => save(client, id, language));
  };
  timers.set(key, setTimeout(run, delay));
}
