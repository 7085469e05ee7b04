import { type BulkAction, MAX_BULK_IDS } from '@shared/rules/bulk';
import type { RequestKind } from '@shared/rules/statuses';
import type { BulkResult } from '@shared/schema';
import { type ReactNode, useRef, useState } from 'react';
import { INBOXES, type RequestOf } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { expectedCalls, SpamQuestion } from '@/ui/admin/spam-question';
import { Button, IconButton } from '@/ui/button';
import { useListMessages } from './messages';

type Props = {
  kind: RequestKind;
  /** The selected ones. */
  rows: RequestOf[];
  onClear(): void;
  /** Selects all, where cards have no header to do it. */
  children: ReactNode;
};

async function sendInParts(kind: RequestKind, action: BulkAction, rows: RequestOf[]): Promise<BulkResult> {
  const total: BulkResult = { done: 0, kept: [] };
  for (let start = 0; start < rows.length; start += MAX_BULK_IDS) {
    const ids = rows.slice(start, start + MAX_BULK_IDS).map(({ id }) => id);
    const { done, kept } = await api<BulkResult>(`${INBOXES[kind].path}/bulk`, { body: { action, ids } });
    total.done += done;
    total.kept.push(...kept);
  }
  return total;
}

export function BulkBar({ kind, rows, onClear, children }: Props): ReactNode {
  const t = useListMessages();
  const [isAsking, setAsking] = useState(false);
  const [isAskingSpam, setAskingSpam] = useState(false);
  const panel = useRef<Element>(null);

  /** The bar goes with the selection, and would take the focus with it. */
  function leave(): void {
    setAsking(false);
    setAskingSpam(false);
    onClear();
    setTimeout(() => panel.current instanceof HTMLElement && panel.current.focus({ preventScroll: true }));
  }

  const change = useChange({
    send: (action: BulkAction) => sendInParts(kind, action, rows),
    success: ({ done, kept }, action) => ({
      title: t.done[action](done),
      description: kept.length > 0 ? t.kept(kept.length) : undefined,
    }),
    failure: t.failure,
    onSuccess: () => leave(),
  });
  if (rows.length === 0) return null;

  const mark = rows.every(({ isSpam }) => isSpam) ? 'restore' : 'spam';
  const calls = expectedCalls(rows);
  const consequences = kind === 'application' ? t.confirm.application : t.confirm.sales;
  const hasCalls = rows.some(({ status, isSpam }) => status === 'scheduled' && !isSpam);
  return (
    <section
      aria-label={t.selection}
      ref={(bar) => {
        panel.current ??= bar?.closest('[role=tabpanel]') ?? null;
      }}
      className="sticky bottom-3 z-10 flex flex-wrap items-center gap-x-2 rounded-panel border border-line-strong bg-surface py-1 pr-1 pl-3 shadow-overlay"
    >
      <div className="lg:hidden">{children}</div>
      <p aria-live="polite" className="grow pl-1 text-sm font-semibold tabular-nums">
        {t.selected(rows.length)}
      </p>
      <div className="flex gap-2 *:grow max-sm:order-last max-sm:w-full max-sm:pr-2 max-sm:pb-2 max-sm:*:min-h-11">
        <Button
          variant="secondary"
          size="sm"
          busy={change.isPending}
          onClick={() => (calls.length > 0 ? setAskingSpam(true) : change.mutate(mark))}
        >
          {t.actions[mark]}
        </Button>
        <Button variant="danger" size="sm" busy={change.isPending} onClick={() => setAsking(true)}>
          {t.actions.delete}
        </Button>
      </div>
      <IconButton icon="close" label={t.clear} onClick={() => leave()} />
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        title={t.confirm.title(rows.length)}
        description={hasCalls ? `${consequences} ${t.confirm.calls}` : consequences}
        confirmLabel={t.actions.delete}
        busy={change.isPending}
        onConfirm={() => change.mutate('delete')}
      />
      <SpamQuestion
        calls={calls}
        open={isAskingSpam}
        onOpenChange={setAskingSpam}
        busy={change.isPending}
        onConfirm={() => change.mutate('spam')}
      />
    </section>
  );
}
