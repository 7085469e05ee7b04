import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { useCommonMessages } from '../messages';
import { type Toast, toast } from '../toast';
import { adminKey, isRefusal, refreshAdmin } from './query';

type Options<Input, Answer> = {
  send(input: Input): Promise<Answer>;
  /** The path that reads what `send` answers. Its readers get the answer at once, and its changes go one at a time. */
  updates?: string;
  /** The path that reads what `send` deletes, which is then not read again. */
  removes?: string;
  success?(answer: Answer, input: Input): Toast;
  /** What went wrong, in one sentence. The server's reason follows it, when it gives one. */
  failure: string;
  /** Runs even if the component has gone by then. */
  onSuccess?(answer: Answer, input: Input): void;
};

/** Every change that the admin makes: send it, say how it went, and re-read what is on screen. */
export function useChange<Input = void, Answer = unknown>(
  options: Options<Input, Answer>,
): UseMutationResult<Answer, Error, Input> {
  const { send, updates, removes, success, failure, onSuccess } = options;
  const client = useQueryClient();
  const t = useCommonMessages();
  return useMutation({
    mutationFn: (input) => send(input),
    scope: updates ? { id: updates } : undefined,
    onSuccess(answer, input): void {
      if (updates) client.setQueryData(adminKey(updates), answer);
      if (success) toast(success(answer, input));
      onSuccess?.(answer, input);
    },
    onError(error): void {
      const reason = isRefusal(error) && error.sentence ? ` ${error.sentence}` : '';
      toast({ variant: 'destructive', title: t.error, description: failure + reason });
    },
    // After a failure too: a refusal often means that the page was out of date.
    onSettled: (_, error) => void refreshAdmin(client, { except: error ? undefined : removes }),
  });
}
