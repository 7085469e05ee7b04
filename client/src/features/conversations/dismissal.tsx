import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import type { Message } from './api';
import { useConversationMessages } from './messages';

/** Takes an unanswered message off Da fare, or puts it back. It is one button, which so keeps the focus. */
export function Dismissal({ message }: { message: Message }): ReactNode {
  const t = useConversationMessages().dismissal;
  const change: UseMutationResult<unknown, Error, boolean> = useChange({
    send: (isDismissed: boolean) =>
      api(`/api/admin/messages/${message.id}/dismissal`, { method: 'PUT', body: { isDismissed } }),
    success: (_, isDismissed) =>
      isDismissed
        ? { title: t.dismissed, action: { label: t.undo, onClick: () => change.mutate(false) } }
        : { title: t.restored },
    failure: t.failure,
  });
  if (!message.isUnanswered && !message.dismissedAt) return null;
  return (
    <button type="button" className="link justify-self-start py-1" onClick={() => change.mutate(message.isUnanswered)}>
      {message.isUnanswered ? t.dismiss : t.restore}
    </button>
  );
}
