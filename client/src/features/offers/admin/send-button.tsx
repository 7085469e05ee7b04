import { unfinishedFields } from '@shared/rules/offers';
import { type ReactNode, useState } from 'react';
import type { FieldPath } from 'react-hook-form';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useSite } from '@/lib/site';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button } from '@/ui/button';
import { Totals } from '../totals';
import { type AdminOffer, offerPath } from './api';
import type { DraftValues } from './draft-values';
import { useOfferAdminMessages } from './messages';
import type { DraftForm } from './use-draft-form';

/** The confirmation shows the stored draft, and sends exactly that version. */
export function SendButton({ offer, draft }: { offer: AdminOffer; draft: DraftForm }): ReactNode {
  const t = useOfferAdminMessages();
  const { mailEnabled, company } = useSite();
  const [open, setOpen] = useState(false);
  const path = offerPath(offer.id);
  const send = useChange({
    send: () => api<AdminOffer>(`${path}/send`, { body: { version: offer.version } }),
    updates: path,
    success: ({ email }) => ({ title: mailEnabled ? t.send.done : t.send.held, description: email }),
    failure: t.send.failure,
  });

  async function ask(): Promise<void> {
    if (!(await draft.save())) return;
    const missing = unfinishedFields(draft.form.getValues()) as FieldPath<DraftValues>[];
    for (const name of missing) {
      const message = name === 'lines' ? t.fields.noLines : t.fields.required;
      draft.form.setError(name, { message }, { shouldFocus: name === missing[0] });
    }
    setOpen(missing.length === 0);
  }

  const warnings = [
    offer.needsReview && t.review.text,
    offer.revision > 1 && t.send.replaces,
    !(company.legalName && company.address && company.vatNumber) && t.send.noCompany,
    !mailEnabled && t.send.noMail,
  ].filter((warning) => warning !== false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={ask}>
        {t.send.open}
      </Button>
      <ConfirmDialog
        open={open}
        onOpenChange={setOpen}
        variant="primary"
        title={t.send.title}
        description={t.send.text(offer.email)}
        confirmLabel={t.send.confirm}
        busy={send.isPending}
        onConfirm={send.mutate}
      >
        <Totals lines={offer.lines} vatPercent={offer.vatPercent} />
        {warnings.map((warning) => (
          <p key={warning} className="mt-3 border-l-2 border-warning pl-3 text-sm">
            {warning}
          </p>
        ))}
      </ConfirmDialog>
    </>
  );
}
