import type { Json } from '@shared/forms/api';
import type { TodoItem } from '@shared/schema';
import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { useTodoMessages } from './messages';

/** A call that needs no offer, or a message that needs no answer. */
type Item = Pick<TodoItem, 'id' | 'name'> & { isMessage?: boolean };
type Dismissal = { item: Item; isDismissed: boolean };
export type Dismiss = (dismissal: Dismissal) => void;

/** `onDone` moves the focus, since the button that had it leaves with its row. */
export function useDismissal(onDone: () => void): Dismiss {
  const t = useTodoMessages().dismissal;
  const change: UseMutationResult<unknown, Error, Dismissal> = useChange({
    send: ({ item, isDismissed }: Dismissal) =>
      item.isMessage
        ? api(`/api/admin/messages/${item.id}/dismissal`, { method: 'PUT', body: { isDismissed } })
        : api(`/api/admin/todo/calls/${item.id}`, { method: 'PATCH', body: { isDismissed } }),
    success: (_, { item, isDismissed }) => ({
      title: (item.isMessage ? t.message : t)[isDismissed ? 'dismissed' : 'restored'],
      description: item.name,
      action: isDismissed ? { label: t.undo, onClick: () => change.mutate({ item, isDismissed: false }) } : undefined,
    }),
    failure: t.failure,
    onSuccess: onDone,
  });
  return change.mutate;
}

export function DismissButton({ item, dismiss }: { item: Item; dismiss: Dismiss }): ReactNode {
  const t = useTodoMessages().dismissal;
  return (
    <Button
      variant="ghost"
      size="sm"
      className="-mr-3 min-h-11! shrink-0 text-accent-ink"
      aria-label={`${t.dismiss}: ${item.name}`}
      onClick={() => dismiss({ item, isDismissed: true })}
    >
      {t.dismiss}
    </Button>
  );
}

export function DismissedCalls({ calls, dismiss }: { calls: Json<TodoItem>[]; dismiss: Dismiss }): ReactNode {
  const t = useTodoMessages().dismissal;
  if (calls.length === 0) return null;
  return (
    <details className="group border-t px-4 text-sm">
      <summary className="flex min-h-11 cursor-pointer list-none items-center gap-1 text-muted">
        {t.title(calls.length)}
        <Icon name="chevron-down" className="group-open:rotate-180" />
      </summary>
      <ul className="pb-2">
        {calls.map((call) => (
          <li key={call.id} className="flex items-center gap-3">
            <span className="min-w-0 flex-1 truncate">
              {call.name} <span className="ml-2 text-muted">{call.company}</span>
            </span>
            <Button
              variant="ghost"
              size="sm"
              className="-mr-3 min-h-11! shrink-0 text-accent-ink"
              aria-label={`${t.restore}: ${call.name}`}
              onClick={() => dismiss({ item: call, isDismissed: false })}
            >
              {t.restore}
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
