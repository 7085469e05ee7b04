import type { MessageDraft } from '@shared/schema';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { readDraft, settleDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { adminKey, adminQuery, isRefusal } from '@/lib/admin/query';
import { useMember } from '@/lib/admin/team';
import { api } from '@/lib/api';
import type { OwnerPath } from './api';

const PAUSE_MS = 500;
const RETRY_MS = 5000;

export type KeptDraft = {
  /** Null when there is none, and undefined until that is known. */
  draft: MessageDraft | null | undefined;
  /** Why it could not be read. */
  error: Error | null;
  refetch(): void;
  state: 'saved' | 'saving' | 'unsaved';
  /** The draft at this moment, for work that ends after the render in which it began. */
  current(): MessageDraft | null | undefined;
  set(draft: MessageDraft | null): void;
};

/** A member's unsent message. The page holds each change, a deletion included, until the server has it. */
export function useMessageDraft(owner: OwnerPath): KeptDraft {
  const client = useQueryClient();
  const path = `${owner}/message-draft` as const;
  // Someone else may sign in on this page after the session ends.
  const key = `${path}/${useMember()?.id}`;
  const pending = useDraft(key);
  const query = adminQuery(path);
  const { data, error, refetch } = useQuery(query);

  const save = useMutation({
    scope: { id: path },
    async mutationFn(): Promise<void> {
      const json = readDraft(key);
      if (json === undefined) return;
      const draft: MessageDraft | null = JSON.parse(json);
      await (draft ? api(path, { method: 'PUT', body: draft }) : api(path, { method: 'DELETE' })).catch((error) => {
        // With its recipient deleted, there is nothing left to keep it for.
        if (!isRefusal(error) || error.status !== 404) throw error;
      });
      // A reading that began earlier would bring the older text back.
      await client.cancelQueries({ queryKey: adminKey(path) });
      client.setQueryData(query.queryKey, { draft });
      settleDraft(key, json);
    },
  });

  const flush = useEffectEvent(() => save.mutate());
  const failure = save.error;
  useEffect(() => {
    if (pending === undefined) return;
    const timer = setTimeout(() => flush(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [pending]);
  useEffect(() => {
    if (!failure) return;
    const timer = setTimeout(() => flush(), RETRY_MS);
    return () => clearTimeout(timer);
  }, [failure]);
  useEffect(() => () => flush(), []);

  function current(): MessageDraft | null | undefined {
    const json = readDraft(key);
    return json === undefined ? client.getQueryData(query.queryKey)?.draft : JSON.parse(json);
  }

  return {
    draft: pending === undefined ? data?.draft : JSON.parse(pending),
    state: pending === undefined ? 'saved' : failure || save.isPaused ? 'unsaved' : 'saving',
    error,
    refetch,
    current,
    set(draft): void {
      writeDraft(key, JSON.stringify(draft));
      // An upload or an undo can end after the composer has gone, when no pause is being timed.
      if (!draft || client.getQueryCache().find({ queryKey: query.queryKey })?.getObserversCount() === 0) save.mutate();
    },
  };
}
