import { isMessageStatus, type MessageStatus } from '@shared/rules/mail';
import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS } from '@shared/rules/requests';
import { QUOTE_OUTCOMES, QUOTE_STATUSES } from '@shared/rules/statuses';
import { type ReactNode, useState } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import type { RequestOf } from '@/lib/admin/requests';
import { useRequestWords } from '@/lib/admin/requests';
import { useCommonMessages } from '@/lib/messages';
import { Choice } from '@/ui/admin/choices';
import { expectedCalls } from '@/ui/admin/spam-question';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { useListMessages } from './messages';
import type { BulkOrder } from './send-bulk';

type Target = Pick<BulkOrder, 'status' | 'outcome'> & { status: RequestOf['status'] };

const plain = (statuses: readonly RequestOf['status'][]): Target[] => statuses.map((status) => ({ status }));

/** What a drawer offers for at least some rows, where that isn't every status. */
const TARGETS: Partial<Record<RequestKind, Target[]>> = {
  quote: [...plain(QUOTE_STATUSES), ...QUOTE_OUTCOMES.map((outcome) => ({ status: 'closed' as const, outcome }))],
  appointment: plain(['completed', 'no_show', 'cancelled', 'rescheduled', 'scheduled']),
  application: plain(['reviewed', 'interview', 'accepted', 'rejected']),
};

type Props = {
  kind: RequestKind;
  rows: RequestOf[];
  open: boolean;
  onOpenChange(open: boolean): void;
  busy: boolean;
  onConfirm(order: BulkOrder): void;
  /** Takes over for a status that candidates can be told of. */
  onDecide(status: MessageStatus): void;
};

/** Chooses a status for the selected rows, and says what follows from it. */
export function StatusDialog({ kind, rows, busy, onConfirm, onDecide, ...dialog }: Props): ReactNode {
  const t = useListMessages().status;
  const { outcomes, list } = useAdminMessages();
  const { cancel } = useCommonMessages();
  const [target, setTarget] = useState<Target>();

  const names = useRequestWords(kind).statuses;
  const nameOf = ({ status, outcome }: Target): string =>
    [names[status], outcome && outcomes[outcome]].filter(Boolean).join(' · ');
  const choose = (chosen: Target): void =>
    kind === 'application' && isMessageStatus(chosen.status) ? onDecide(chosen.status) : setTarget(chosen);

  const decided = rows.filter((row) => 'outcome' in row && row.outcome && row.outcome !== target?.outcome).length;
  const upcoming = expectedCalls(rows).filter(({ appointmentDate }) => new Date(appointmentDate) > new Date()).length;
  const warning = [
    target?.status === 'completed' && upcoming > 0 && t.completesEarly(upcoming),
    (target?.status === 'cancelled' || target?.status === 'rescheduled') && t.tellsCustomers,
    target && (target.outcome || target.status !== 'closed') && decided > 0 && t.changesOutcome(decided),
    kind === 'quote' && target?.status === 'closed' && (target.outcome ? t.closesOffers : t.withdrawsOffers),
  ].filter(Boolean);

  return (
    <Dialog
      {...dialog}
      title={t.title(rows.length)}
      description={t.rules}
      footer={
        <>
          <Button variant="ghost" onClick={() => dialog.onOpenChange(false)}>
            {cancel}
          </Button>
          <Button disabled={!target} busy={busy} onClick={() => onConfirm({ action: 'status', ...target })}>
            {t.apply}
          </Button>
        </>
      }
    >
      <div className="grid grid-cols-1 gap-4">
        <fieldset aria-label={list.status} className="grid grid-cols-2 gap-2">
          {(TARGETS[kind] ?? plain(REQUESTS[kind].statuses)).map((each) => (
            <Choice
              key={nameOf(each)}
              isChosen={target !== undefined && nameOf(each) === nameOf(target)}
              onClick={() => choose(each)}
            >
              {nameOf(each)}
            </Choice>
          ))}
        </fieldset>
        <p aria-live="polite" className="text-sm text-warning empty:hidden">
          {warning.join(' ')}
        </p>
      </div>
    </Dialog>
  );
}
