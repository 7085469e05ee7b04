import type { CurrentOfferStatus } from '@shared/rules/offers';
import { type ReactNode, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { Choice, Choices } from '@/ui/admin/choices';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button } from '@/ui/button';
import { type AdminOffer, offerPath } from './api';
import { useOfferAdminMessages } from './messages';

/** `expected` is what the owner saw on choosing. The customer may answer while the question is open. */
type Change = { status: CurrentOfferStatus; expected: Pick<AdminOffer, 'status'> };

/** Recording a win or a loss takes one click. Withdrawing an offer, or changing or undoing its outcome, asks first. */
export function Outcome({ offer }: { offer: AdminOffer }): ReactNode {
  const t = useOfferAdminMessages();
  const path = offerPath(offer.id);
  const [asked, setAsked] = useState<Change | null>(null);
  const change = useChange({
    send: (body: Change) => api(`${path}/status`, { method: 'PATCH', body }),
    updates: path,
    success: ({ state }) => ({ title: t.outcome.done, description: t.states[state] }),
    failure: t.outcome.failure,
  });

  function choose(status: CurrentOfferStatus): void {
    if (status === offer.status) return;
    const chosen = { status, expected: { status: offer.status } };
    if (offer.status === 'sent' && status !== 'withdrawn') change.mutate(chosen);
    else setAsked(chosen);
  }

  return (
    <div className="grid gap-2 max-sm:*:first:grid-cols-3">
      <Choices label={t.outcome.label}>
        {(['won', 'lost', 'withdrawn'] as const).map((status) => (
          <Choice key={status} isChosen={offer.status === status} onClick={() => choose(status)}>
            {t.states[status]}
          </Choice>
        ))}
      </Choices>
      {offer.status !== 'sent' && (
        <Button variant="ghost" size="sm" aria-haspopup="dialog" onClick={() => choose('sent')}>
          {t.outcome.undo}
        </Button>
      )}
      {asked && (
        <ConfirmDialog
          {...t.outcome.questions[asked.status]}
          open
          onOpenChange={() => setAsked(null)}
          cancelLabel={t.outcome.keep}
          busy={change.isPending}
          onConfirm={() => change.mutate(asked, { onSettled: () => setAsked(null) })}
        />
      )}
    </div>
  );
}
