import { recipientOf } from '@shared/rules/offers';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { offerHref } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { DrawerSection } from '@/ui/admin/details';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { OfferDocument } from '../offer-document';
import { type AdminOffer, offerPath } from './api';
import { useOfferAdminMessages } from './messages';
import { Outcome } from './outcome';
import { PdfButton } from './pdf-button';

type Props = { offer: AdminOffer };

function CustomerAnswer({ offer: { answer, answeredAt, answerName, answerNote } }: Props): ReactNode {
  const t = useOfferAdminMessages();
  const language = useLanguage();
  if (!answer || !answeredAt) return null;
  return (
    <DrawerSection title={t.answer[answer]}>
      <p className="wrap-anywhere text-sm text-muted">
        {[answerName, formatDate(answeredAt, language, 'dateTime')].filter(Boolean).join(' · ')}
      </p>
      {answerNote && (
        <p className="wrap-anywhere mt-2 whitespace-pre-wrap border-l-2 border-line-strong pl-4 text-base">
          {answerNote}
        </p>
      )}
    </DrawerSection>
  );
}

export function SentOffer({ offer, signing }: Props & { signing: ReactNode }): ReactNode {
  const t = useOfferAdminMessages();
  const [, navigate] = useLocation();
  const path = offerPath(offer.id);
  const revise = useChange({
    send: () => api(`${path}/revisions`, { method: 'POST' }),
    failure: t.revise.failure,
    onSuccess: (draft) => navigate(offerHref(draft)),
  });
  const resend = useChange({
    send: () => api(`${path}/resend`, { method: 'POST' }),
    success: () => ({ title: t.resend.done, description: recipientOf(offer) }),
    failure: t.resend.failure,
  });
  const isCurrent = offer.status !== 'superseded';
  const needsResend = offer.needsResend && offer.state === 'sent';
  return (
    <div className="grid grid-cols-1 items-start gap-x-12 gap-y-8 lg:grid-cols-3">
      <div className="grid grid-cols-1 gap-5 rounded-panel border bg-surface p-5 lg:order-last">
        {needsResend && (
          <p className="wrap-anywhere border-l-2 border-warning pl-3 text-sm">{t.resend.needed(recipientOf(offer))}</p>
        )}
        {offer.correctedEmail && !needsResend && (
          <p className="wrap-anywhere text-sm text-muted">{t.resend.corrected(offer.correctedEmail)}</p>
        )}
        <CustomerAnswer offer={offer} />
        {isCurrent && <Outcome offer={offer} />}
        {signing}
        <div className="grid gap-2">
          <PdfButton offer={offer} />
          {isCurrent && offer.status !== 'won' && (
            <Button variant="secondary" busy={revise.isPending} onClick={() => revise.mutate()}>
              {offer.revisions.some(({ state }) => state === 'draft') ? t.revise.resume : t.revise.open}
            </Button>
          )}
          {offer.state === 'sent' && (
            <Button
              variant={offer.needsResend ? 'primary' : 'secondary'}
              busy={resend.isPending}
              onClick={() => resend.mutate()}
            >
              {t.resend.open}
            </Button>
          )}
        </div>
        {offer.link && <TextField {...t.link} readOnly value={offer.link} onFocus={({ target }) => target.select()} />}
      </div>
      <div className="lg:col-span-2">
        <h3 lang={offer.language} className="wrap-anywhere mb-4 text-lg font-semibold">
          {offer.title}
        </h3>
        <OfferDocument offer={offer} path={offerPath(offer.id)} />
      </div>
    </div>
  );
}
