import { LOST_REASON_NAMES, LOST_REASONS, MAX_LOST_NOTE } from '@shared/rules/deals';
import { type ReactNode, useState } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { Choice } from '@/ui/admin/choices';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextAreaField } from '@/ui/field';
import { customerOf, type ListedDeal } from './api';
import { useDealMessages } from './messages';

export type Loss = Pick<ListedDeal, 'lostReason' | 'lostNote'>;

type Props = { deal: ListedDeal; busy: boolean; onConfirm(loss: Loss): void; onClose(): void };

/** The reason may be left out, since a forced choice would fill the figures with guesses. */
export function LostDialog({ deal, busy, onConfirm, onClose }: Props): ReactNode {
  const t = useDealMessages();
  const { cancel } = useCommonMessages();
  const language = useLanguage();
  const [lostReason, setReason] = useState(deal.lostReason);
  const [lostNote, setNote] = useState(deal.lostNote ?? '');
  return (
    <Dialog
      open
      onOpenChange={onClose}
      variant="narrow"
      title={t.lost.title}
      description={customerOf(deal)}
      footer={
        <>
          <Button variant="secondary" onClick={onClose}>
            {cancel}
          </Button>
          <Button busy={busy} onClick={() => onConfirm({ lostReason, lostNote })}>
            {deal.stage === 'lost' ? t.plan.save : t.lost.confirm}
          </Button>
        </>
      }
    >
      <fieldset className="mb-5 grid grid-cols-2 gap-2">
        <legend className="sr-only">{t.lost.reason}</legend>
        {LOST_REASONS.map((reason) => (
          <Choice
            key={reason}
            isChosen={reason === lostReason}
            onClick={() => setReason(reason === lostReason ? null : reason)}
          >
            {LOST_REASON_NAMES[reason][language]}
          </Choice>
        ))}
      </fieldset>
      <TextAreaField
        label={t.lost.note}
        optional
        rows={2}
        maxLength={MAX_LOST_NOTE}
        value={lostNote}
        onChange={({ target }) => setNote(target.value)}
      />
    </Dialog>
  );
}
