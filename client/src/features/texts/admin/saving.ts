import type { Json } from '@shared/forms/api';
import type { TextPageView } from '@shared/schema';
import { type QueryClient, replaceEqualDeep } from '@tanstack/react-query';
import { useMemo } from 'react';
import { discardDraft, readDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { adminQuery } from '@/lib/admin/query';
import { ApiError, api } from '@/lib/api';
import { isSameText, nextToSave, type Pending, requestFor } from './pending';

export type PageView = Json<TextPageView>;

/** A read that was overtaken by a save must not bring the older draft back. */
function newer(before: unknown, after: unknown): unknown {
  const isOlder = before && (after as PageView).revision < (before as PageView).revision;
  return isOlder ? before : replaceEqualDeep(before, after);
}

export function textPageQuery(page: string) {
  // Kept while the editor is closed, for the edits that are still to be saved.
  return { ...adminQuery(`/api/admin/texts/${page}`), structuralSharing: newer, gcTime: Infinity };
}

const draftKey = (page: string): string => `texts/${page}`;

export const readQueue = (page: string): Pending[] => JSON.parse(readDraft(draftKey(page)) ?? '[]');

/** A page's unsaved edits. They outlive the editor, and the browser warns before it drops them. */
export function useQueue(page: string): Pending[] {
  const json = useDraft(draftKey(page));
  return useMemo(() => JSON.parse(json ?? '[]'), [json]);
}

export function changeQueue(page: string, change: (queue: Pending[]) => Pending[]): void {
  const queue = change(readQueue(page));
  if (queue.length > 0) writeDraft(draftKey(page), JSON.stringify(queue));
  else discardDraft(draftKey(page));
}

/** Changes the queue's copy of an edit, or drops it. A text that has been typed again since is another edit. */
function settle(page: string, edit: Pending, replacement?: Pending): void {
  const print = (each: Pending): string => JSON.stringify({ ...each, replaces: undefined });
  changeQueue(page, (queue) => {
    const index = queue.findIndex((other) => print(other) === print(edit));
    return index < 0 ? queue : queue.toSpliced(index, 1, ...(replacement ? [replacement] : []));
  });
}

/** Notes a text as this tab's own, so that finding it on the server is no conflict, even if the answer is lost. */
function noteAsOwn(page: string, edit: Pending, text: string | null | undefined): void {
  if (edit.kind !== 'text' || typeof text !== 'string') return;
  changeQueue(page, (queue) =>
    queue.map((other) =>
      isSameText(other, edit.key, edit.language)
        ? { ...other, replaces: [...new Set([...other.replaces, text])] }
        : other,
    ),
  );
}

const isAboutTheEdit = (error: unknown): error is ApiError =>
  error instanceof ApiError && [400, 409, 413, 422].includes(error.status);

async function saveQueue(client: QueryClient, page: string, onRefusedStep: (reason: string) => void): Promise<void> {
  const query = textPageQuery(page);
  for (;;) {
    const saved = client.getQueryData(query.queryKey) ?? (await client.fetchQuery(query));
    const edit = nextToSave(saved, readQueue(page));
    if (!edit) return;
    const request = requestFor(saved, edit);
    try {
      if (request) {
        const { language, body } = request;
        noteAsOwn(page, edit, body.texts?.[edit.key]);
        const answer = await api(`/api/admin/texts/${page}?language=${language}`, { method: 'PUT', body });
        noteAsOwn(page, edit, answer.texts[edit.key]);
        client.setQueryData(query.queryKey, answer);
      }
      settle(page, edit);
    } catch (error) {
      if (!isAboutTheEdit(error)) throw error;
      // On the newer draft a list's step is tried again, and a text asks which version to keep.
      if (error.status === 409 && (await client.fetchQuery(query)).revision !== saved.revision) continue;
      const reason = (error.sentence ?? error.message).replace(`${edit.key}: `, '');
      if (edit.kind !== 'text') onRefusedStep(reason);
      settle(page, edit, edit.kind === 'text' ? { ...edit, refusal: reason } : undefined);
    }
  }
}

let lastSave: Promise<unknown> = Promise.resolve();

/** Sends what can be sent, in order and after any save that is under way. If it fails, the queue is as it was. */
export function save(client: QueryClient, page: string, onRefusedStep: (reason: string) => void): Promise<void> {
  const saving = lastSave.then(() => saveQueue(client, page, onRefusedStep));
  lastSave = saving.catch(() => {});
  return saving;
}
