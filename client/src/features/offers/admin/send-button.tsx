import { OFFER_WORDS } from '@shared/rules/offer-words';
import { unfinishedFields } from '@shared/rules/offers';
import { type ReactNode, useState } from 'react';
import type { FieldPath } from 'react-hook-form';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useSite } from '@/lib/site';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Fact, Facts } from '@/ui/admin/details';
import { Button } from '@/ui/button';
import { Totals } from '../totals';
import { type AdminOffer, offerPath } from './api';
import type { DraftValues } from './draft-values';
import { useOfferAdminMessages } from './messages';
import type { DraftForm } from './use-draft-form';
import { useDraftWarnings } from './use-draft-warnings';

/** The confirmation shows the stored draft, and sends exactly that version. */
export function SendButton({ offer, draft }: { offer: AdminOffer; draft: DraftForm }): ReactNode {
  const t = useOfferAdminMessages();
  const { mailEnabled, company } = useSite();
  const language = useLanguage();
  const draftWarnings = useDraftWarnings(offer);
  const [open, setOpen] = useState(false);
  const path = offerPath(offer.id);
  const send = useChange({
    send: () => api(`${path}/send`, { body: { version: offer.version } }),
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
    ...draftWarnings,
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
        description={t.send.text}
        confirmLabel={t.send.confirm}
        busy={send.isPending}
        onConfirm={send.mutate}
      >
        <div className="mb-4">
          <Facts>
            <Fact name={t.send.recipient}>
              <span className="wrap-anywhere block">
                {offer.firstName} {offer.lastName}
              </span>
              <b className="wrap-anywhere font-semibold">{offer.email}</b>
            </Fact>
            <Fact name={OFFER_WORDS[language].validUntil}>{formatDate(offer.validUntil, language)}</Fact>
            <Fact name={t.send.answers}>
              {offer.waitingRequests.length > 0 &&
                offer.waitingRequests.map(({ kind, id, createdAt }) => (
                  <span key={id} className="block">
                    {t.send.request[kind](formatDate(createdAt, language, 'short'))}
                  </span>
                ))}
            </Fact>
          </Facts>
        </div>
        <Totals lines={offer.lines} vatPercent={offer.vatPercent} />
        {warnings.map((warning) => (
          <p key={warning} className="wrap-anywhere mt-3 border-l-2 border-warning pl-3 text-sm">
            {warning}
          </p>
        ))}
      </ConfirmDialog>
    </>
  );
}
