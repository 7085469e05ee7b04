import type { MessageStatus } from '@shared/rules/mail';
import { fullName } from '@shared/rules/names';
import type { RequestKind } from '@shared/rules/requests';
import { type ReactNode, Suspense, useRef, useState, useTransition } from 'react';
import { useHasTeam } from '@/lib/admin/assignment';
import type { RequestOf } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import type { MoreRows } from '@/ui/admin/list';
import { expectedCalls, SpamQuestion } from '@/ui/admin/spam-question';
import { Button, IconButton } from '@/ui/button';
import { DecisionDialog } from '../decisions/decision-dialog';
import { AssignDialog } from './assign-dialog';
import { useListMessages } from './messages';
import { type Refusal, Refusals } from './refusals';
import { type BulkOrder, sendBulk } from './send-bulk';
import { StatusDialog } from './status-dialog';

/** Every selected row is on screen, and a page stays quick with this many. */
const MAX_SELECTED = 500;

type Props = {
  kind: RequestKind;
  /** The selected ones. */
  rows: RequestOf[];
  /** Given when every row on screen is selected and the list goes on. */
  more?: MoreRows<RequestOf>;
  onSelect(ids: string[]): void;
  /** Selects all, where cards have no header to do it. */
  children: ReactNode;
};

export function BulkBar({ kind, rows, more, onSelect, children }: Props): ReactNode {
  const t = useListMessages();
  const [asking, setAsking] = useState<'status' | 'assign' | 'spam' | 'delete'>();
  // The rows as they were when the dialog opened: what is previewed is what is sent, whatever the list does meanwhile.
  const [deciding, setDeciding] = useState<{ status: MessageStatus; rows: RequestOf<'application'>[] }>();
  const [refusals, setRefusals] = useState<Refusal[]>([]);
  const [isLoading, startLoading] = useTransition();
  const hasTeam = useHasTeam();
  const panel = useRef<Element>(null);

  /** The bar goes with the selection, and would take the focus with it. */
  function leave(): void {
    setRefusals([]);
    onSelect([]);
    setTimeout(() => panel.current instanceof HTMLElement && panel.current.focus({ preventScroll: true }));
  }

  const change = useChange({
    async send(order: BulkOrder) {
      const targets: RequestOf[] = deciding?.rows ?? rows;
      const names = new Map(targets.map((row) => [row.id, fullName(row)]));
      const result = await sendBulk(kind, order, targets);
      return { ...result, refused: result.refused.map((row) => ({ ...row, name: names.get(row.id) ?? '' })) };
    },
    success: ({ done, already, kept }, { action }) => ({
      title: t.done[action](done),
      variant: done + already === 0 ? 'destructive' : undefined,
      description:
        action === 'delete' && kept.length > 0 ? t.kept(kept.length) : already > 0 ? t.already(already) : undefined,
    }),
    failure: t.failure,
    onSuccess({ refused }): void {
      setAsking(undefined);
      setRefusals(refused);
      // What was refused stays selected, ready for another choice.
      if (refused.length > 0) onSelect(refused.map(({ id }) => id));
      else leave();
    },
  });
  if (rows.length === 0 && !deciding) return null;

  const selectMore = ({ load }: MoreRows<RequestOf>): void =>
    startLoading(async () => onSelect((await load(MAX_SELECTED)).map(({ id }) => id)));
  const stillRefused = refusals.filter(({ id }) => rows.some((row) => row.id === id));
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
      className="above-bottom-bar sticky bottom-[calc(var(--bottom-bar,0px)+0.75rem)] z-10 flex flex-wrap items-center gap-x-2 rounded-panel border border-line-strong bg-surface py-1 pr-1 pl-3 shadow-overlay"
    >
      {stillRefused.length > 0 && <Refusals refusals={stillRefused} />}
      <div className="lg:hidden">{children}</div>
      <div className="flex flex-1 flex-wrap items-center gap-x-3 pl-1">
        <p aria-live="polite" className="text-sm font-semibold whitespace-nowrap tabular-nums">
          {t.selected(rows.length)}
        </p>
        {more && rows.length < MAX_SELECTED && (
          <Button
            variant="ghost"
            size="sm"
            className="-mx-2 px-2! text-accent-ink"
            busy={isLoading}
            onClick={() => selectMore(more)}
          >
            {more.total > MAX_SELECTED ? t.selectFirst(MAX_SELECTED) : t.selectEvery(more.total)}
          </Button>
        )}
      </div>
      <div className="flex flex-wrap gap-2 *:grow max-md:order-last max-md:w-full max-md:pr-2 max-md:pb-2 max-md:*:min-h-11">
        {mark === 'spam' && (
          <Button
            size="sm"
            className={hasTeam ? 'max-sm:basis-2/5' : 'max-sm:w-full'}
            busy={change.isPending}
            onClick={() => setAsking('status')}
          >
            {t.actions.status}
          </Button>
        )}
        {hasTeam && mark === 'spam' && (
          <Button
            variant="secondary"
            size="sm"
            className="max-sm:basis-2/5"
            busy={change.isPending}
            onClick={() => setAsking('assign')}
          >
            {t.actions.assign}
          </Button>
        )}
        <Button
          variant="secondary"
          size="sm"
          busy={change.isPending}
          onClick={() => (calls.length > 0 ? setAsking('spam') : change.mutate({ action: mark }))}
        >
          {t.actions[mark]}
        </Button>
        <Button variant="danger" size="sm" busy={change.isPending} onClick={() => setAsking('delete')}>
          {t.actions.delete}
        </Button>
      </div>
      <IconButton icon="close" label={t.clear} onClick={() => leave()} />
      <StatusDialog
        kind={kind}
        rows={rows}
        open={asking === 'status'}
        onOpenChange={() => setAsking(undefined)}
        busy={change.isPending}
        onConfirm={change.mutate}
        onDecide={(status) => {
          setAsking(undefined);
          setDeciding({ status, rows: rows as RequestOf<'application'>[] });
        }}
      />
      {deciding && (
        <Suspense>
          <DecisionDialog
            {...deciding}
            onClose={() => setDeciding(undefined)}
            busy={change.isPending}
            decide={async (decision) =>
              (await change.mutateAsync({ ...decision, action: 'status', status: deciding.status })).kept
            }
          />
        </Suspense>
      )}
      <AssignDialog
        kind={kind}
        count={rows.length}
        open={asking === 'assign'}
        onOpenChange={() => setAsking(undefined)}
        busy={change.isPending}
        onChoose={(assigneeId) => change.mutate({ action: 'assign', assigneeId })}
      />
      <ConfirmDialog
        open={asking === 'delete'}
        onOpenChange={() => setAsking(undefined)}
        title={t.confirm.title(rows.length)}
        description={hasCalls ? `${consequences} ${t.confirm.calls}` : consequences}
        confirmLabel={t.actions.delete}
        busy={change.isPending}
        onConfirm={() => change.mutate({ action: 'delete' })}
      />
      <SpamQuestion
        calls={calls}
        open={asking === 'spam'}
        onOpenChange={() => setAsking(undefined)}
        busy={change.isPending}
        onConfirm={() => change.mutate({ action: 'spam' })}
      />
    </section>
  );
}
