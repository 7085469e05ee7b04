import { useIsMutating } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { Button } from '@/ui/button';
import { type Deal, dealPath } from './api';
import { useDealMessages } from './messages';

/** Drops a mistaken deal, or brings it back. */
export function DropControl({ deal }: { deal: Deal }): ReactNode {
  const t = useDealMessages();
  const path = dealPath(deal.id);
  const change = useChange({
    send: (isDropped: boolean) => api(path, { method: 'PATCH', body: { isDropped, expected: { stage: deal.stage } } }),
    updates: path,
    success: (_, isDropped) => ({ title: isDropped ? t.drop.done : t.drop.restored }),
    failure: t.plan.failure,
  });
  // A move that is still on its way would make the stage above out of date.
  const isWaiting = useIsMutating() > 0 && !change.isPending;
  const isDropped = deal.droppedAt !== null;
  return (
    <div className="flex w-full flex-wrap items-center justify-between gap-3">
      <p className="grow basis-56 text-sm text-muted">{isDropped ? t.drop.explanation : t.drop.hint}</p>
      <Button
        variant="secondary"
        size="sm"
        disabled={isWaiting}
        busy={change.isPending}
        onClick={() => change.mutate(!isDropped)}
      >
        {isDropped ? t.drop.restore : t.drop.action}
      </Button>
    </div>
  );
}
