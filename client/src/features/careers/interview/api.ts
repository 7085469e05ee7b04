import type { Json } from '@shared/forms/api';
import type { OwnInterview } from '@shared/forms/interviews';
import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { ApiError, api, errorSentence } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { toast } from '@/lib/toast';
import { useCalendarMessages } from '@/ui/calendar/messages';
import { refreshSchedule } from '@/ui/calendar/schedule';

export type Interview = Json<OwnInterview>;
export type InterviewPath = `/api/interview/${string}`;

/** Sets the interview for the instant given, or cancels it when given null. */
export function useOwnChange(
  path: InterviewPath,
  words: { done: string; failure: string },
): UseMutationResult<Interview, Error, string | null> {
  const client = useQueryClient();
  const common = useCommonMessages();
  const { slotTaken } = useCalendarMessages();
  return useMutation({
    mutationFn: (startsAt) =>
      startsAt ? api(path, { method: 'PATCH', body: { startsAt } }) : api(`${path}/cancel`, { method: 'POST' }),
    onSuccess(interview): void {
      client.setQueryData([path], interview);
      toast({ title: words.done });
      // The button that asked may be gone, so reading starts again from the page's new heading.
      setTimeout(() => {
        document.querySelector('main')?.focus();
        scrollTo(0, 0);
      });
    },
    onError(error): void {
      const refusal = error instanceof ApiError && error.status < 500 ? error : null;
      const failed = { title: common.error, description: errorSentence(refusal, words.failure) };
      // When the link has ended, the page's heading says so.
      if (refusal?.status === 410) scrollTo(0, 0);
      else toast({ variant: 'destructive', ...(refusal?.code === 'slot_taken' ? slotTaken : failed) });
      void client.invalidateQueries({ queryKey: [path] });
    },
    onSettled: () => refreshSchedule(client),
  });
}
