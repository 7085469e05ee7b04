import { type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import type { Toast } from '@/lib/toast';
import { useEditing } from './editing';
import type { PageView } from './saving';

type Step = 'publish' | 'discard' | 'reset' | `versions/${string}/restore`;

/** A step that takes the whole draft. The server refuses it if the draft is no longer the one on screen. */
export function useStep(
  words: { done: Toast; failure: string },
  onDone: () => void,
): UseMutationResult<PageView, Error, Step> {
  const client = useQueryClient();
  const { page, revision } = useEditing().view;
  return useChange({
    // All four routes take and give the same.
    send: (step: Step) => api(`/api/admin/texts/${page}/${step as 'publish'}?revision=${revision}`, { method: 'POST' }),
    updates: `/api/admin/texts/${page}`,
    success: () => words.done,
    failure: words.failure,
    onSuccess(_, step): void {
      onDone();
      if (step !== 'publish') return;
      // The public pages of this tab have their words in memory.
      const predicate = ({ queryKey }: { queryKey: readonly unknown[] }): boolean =>
        String(queryKey[0]).startsWith('/api/texts/');
      void client.invalidateQueries({ predicate });
    },
  });
}
