import { offerDraftForm } from '@shared/forms/offer';
import { formatEuros } from '@shared/rules/numbers';
import { offerTotals } from '@shared/rules/offer-totals';
import { OFFER_WORDS } from '@shared/rules/offer-words';
import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { Button } from '@/ui/button';
import { Totals } from '../totals';
import type { AdminOffer } from './api';
import { DeleteButton } from './delete-button';
import { DraftFields } from './draft-fields';
import { readLine } from './draft-values';
import { useOfferAdminMessages } from './messages';
import { PdfButton } from './pdf-button';
import { SendButton } from './send-button';
import { useDraftForm } from './use-draft-form';
import { useDraftWarnings } from './use-draft-warnings';

function Notice({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-3 rounded-panel border border-warning p-4 text-base">
      <p className="grow basis-64">{text}</p>
      {children}
    </div>
  );
}

export function DraftEditor({ offer }: { offer: AdminOffer }): ReactNode {
  const t = useOfferAdminMessages();
  const common = useCommonMessages();
  const language = useLanguage();
  const draft = useDraftForm(offer);
  const warnings = useDraftWarnings(offer);
  const { values, state } = draft;
  const lines = values.lines.flatMap((line) => readLine(line) ?? []);
  const vatPercent = offerDraftForm.shape.vatPercent.safeParse(values.vatPercent).data ?? offer.vatPercent;

  return (
    <div className="grid grid-cols-1 items-start gap-x-12 gap-y-8 lg:grid-cols-3">
      <form noValidate autoComplete="off" className="grid grid-cols-1 gap-8 **:scroll-mb-20 lg:col-span-2">
        {values.needsReview && (
          <Notice text={t.review.text}>
            <Button variant="secondary" size="sm" onClick={() => draft.form.setValue('needsReview', false)}>
              {t.review.done}
            </Button>
          </Notice>
        )}
        <DraftFields offer={offer} draft={draft} />
        <div className="above-bottom-bar sticky bottom-[var(--bottom-bar,0px)] grid gap-2 rounded-panel border bg-raised px-3 py-1.5 text-sm">
          {draft.isInConflict && <ConflictNotice onKeepMine={draft.overwrite} onLoadTheirs={draft.discard} />}
          <div className="flex min-h-9 items-center gap-3">
            <p
              role="status"
              className={cx('grow', state === 'failed' || state === 'invalid' ? 'text-danger' : 'text-muted')}
            >
              {t.saving[state]}
            </p>
            {state === 'failed' && !draft.isInConflict && (
              <Button variant="secondary" size="sm" onClick={draft.save}>
                {common.retry}
              </Button>
            )}
            <p className="text-right lg:hidden">
              {OFFER_WORDS[language].net}{' '}
              <b className="font-semibold tabular-nums">{formatEuros(offerTotals(lines, 0).netCents, language)}</b>
            </p>
          </div>
        </div>
      </form>
      <div className="grid gap-2 rounded-panel border bg-surface p-5 lg:sticky lg:top-24">
        <Totals lines={lines} vatPercent={vatPercent} />
        <div role="status" className="grid gap-2 empty:hidden">
          {warnings.map((warning) => (
            <p key={warning} className="wrap-anywhere mb-1 border-l-2 border-warning pl-3 text-sm">
              {warning}
            </p>
          ))}
        </div>
        <SendButton offer={offer} draft={draft} />
        <PdfButton offer={offer} prepare={draft.save} />
        <DeleteButton id={offer.id} onDeleted={draft.discard} />
      </div>
    </div>
  );
}
