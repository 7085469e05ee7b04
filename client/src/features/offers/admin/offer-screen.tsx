import { offerName } from '@shared/rules/offers';
import { requestHref } from '@shared/rules/requests';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { OFFERS_SCREEN, offerHref } from '@/lib/admin/requests';
import { useLanguage } from '@/lib/i18n';
import { UnsentMail } from '@/ui/admin/unsent-mail';
import { Icon } from '@/ui/icon';
import { Link } from '@/ui/link';
import { ErrorState, LoadingState } from '@/ui/states';
import { type AdminOffer, offerPath } from './api';
import { DraftEditor } from './draft-editor';
import { DuplicateButton } from './duplicate-button';
import { useOfferAdminMessages } from './messages';
import { SentOffer } from './sent-offer';
import { OfferStateBadge } from './state-badge';

function requestOf({ socQuoteId, contactId, appointmentId }: AdminOffer): string | null {
  if (socQuoteId) return requestHref('quote', socQuoteId);
  if (contactId) return requestHref('contact', contactId);
  return appointmentId && requestHref('appointment', appointmentId);
}

function Heading({ offer }: { offer: AdminOffer }): ReactNode {
  const t = useOfferAdminMessages();
  const language = useLanguage();
  const heading = useRef<HTMLHeadingElement>(null);
  const request = requestOf(offer);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className="mb-6 flex flex-wrap items-center gap-x-4 gap-y-1">
      <h2 ref={heading} tabIndex={-1} className="type-h3 outline-none">
        {offerName(offer, language)}
      </h2>
      <OfferStateBadge state={offer.state} mailStatus={offer.mailStatus} />
      <p className="flex flex-wrap gap-x-4 text-sm *:py-2 sm:ml-auto">
        {offer.revisions
          .filter(({ id }) => id !== offer.id)
          .map((other) => (
            <Link key={other.id} href={offerHref(other)} className="link">
              {t.revision(other.revision)} ({t.states[other.state].toLowerCase()})
            </Link>
          ))}
        {request && (
          <Link href={request} className="link">
            {t.request}
          </Link>
        )}
      </p>
      {offer.lines.length > 0 && <DuplicateButton id={offer.id} />}
    </div>
  );
}

/** Other features fill `notice`, under the heading, and `signing`. */
type Props = { id: string } & Record<'notice' | 'signing', (offer: AdminOffer) => ReactNode>;

export function OfferScreen({ id, notice, signing }: Props): ReactNode {
  const t = useOfferAdminMessages();
  const { data: offer, error, refetch } = useQuery(adminQuery(offerPath(id)));
  const isDraft = offer?.status === 'draft';
  return (
    <>
      <Link href={OFFERS_SCREEN} className="link mb-2 inline-flex items-center gap-2 py-1 text-sm">
        <Icon name="arrow-left" />
        {t.back}
      </Link>
      {!offer && (error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />)}
      {/* Sending replaces all that is below, so the heading is made anew and takes the focus. */}
      {offer && <Heading key={String(isDraft)} offer={offer} />}
      {offer && notice(offer)}
      {offer && !isDraft && <UnsentMail aboutId={id} className="mb-6" />}
      {offer && (isDraft ? <DraftEditor offer={offer} /> : <SentOffer offer={offer} signing={signing(offer)} />)}
    </>
  );
}
