import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { ApiError, errorSentence } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { toast } from '@/lib/toast';
import { useCalendarMessages } from './messages';
import { refreshSchedule } from './schedule';

export type ChangeWords = { done: string; failure: string };

/** Takes the new time, or null to cancel. */
export type MeetingChange<Meeting> = UseMutationResult<Meeting, Error, string | null>;

type Options<Meeting> = {
  send(startsAt: string | null): Promise<Meeting>;
  onChanged?(): void;
  /** Runs instead of the toast when the link has ended. */
  onGone?(): void;
};

/** A guest's change to their own call or interview, which `path` reads. */
export function useMeetingChange<Meeting>(
  path: string,
  words: ChangeWords,
  { send, onChanged, onGone }: Options<Meeting>,
): MeetingChange<Meeting> {
  const client = useQueryClient();
  const common = useCommonMessages();
  const { slotTaken } = useCalendarMessages();
  return useMutation({
    mutationFn: (startsAt) => send(startsAt),
    onSuccess(meeting): void {
      client.setQueryData([path], meeting);
      toast({ title: words.done });
      onChanged?.();
    },
    onError(error): void {
      const refusal = error instanceof ApiError && error.status < 500 ? error : null;
      const failed = { title: common.error, description: errorSentence(refusal, words.failure) };
      if (refusal?.status === 410 && onGone) onGone();
      else toast({ variant: 'destructive', ...(refusal?.code === 'slot_taken' ? slotTaken : failed) });
      void client.invalidateQueries({ queryKey: [path] });
    },
    onSettled: () => refreshSchedule(client),
  });
}
