import { isOpenStage } from '@shared/rules/deals';
import { formatEuros } from '@shared/rules/numbers';
import { offerName } from '@shared/rules/offers';
import { requestHref, requestWords } from '@shared/rules/requests';
import type { ComponentType, ReactNode } from 'react';
import { withParams } from '@/lib/admin/query';
import { OFFERS_SCREEN, offerHref, type RequestOf } from '@/lib/admin/requests';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { DrawerSection } from '@/ui/admin/details';
import { StatusBadge } from '@/ui/admin/status';
import { LinkButton } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { Link } from '@/ui/link';
import type { Deal } from './api';
import { useDealMessages } from './messages';

/** How the offers feature shows an offer's state, handed in by the page. */
export type OfferBadge = ComponentType<Pick<Deal['offers'][number], 'state'>>;

const ROW = 'flex flex-wrap items-center gap-x-3 gap-y-1 border-b py-2 text-sm first:border-t';

export function DealOffers({ deal, OfferBadge }: { deal: Deal; OfferBadge: OfferBadge }): ReactNode {
  const t = useDealMessages().drawer;
  const language = useLanguage();
  const { id: dealId, personId, service, offers } = deal;
  const canStart = personId && isOpenStage(deal.stage) && !deal.droppedAt && !deal.contractId;
  if (!canStart && offers.length === 0) return null;
  return (
    <DrawerSection title={t.offers}>
      <ul className="mb-3 empty:hidden">
        {offers.map((offer) => (
          <li key={offer.id} className={ROW}>
            <Link href={offerHref(offer)} className="link grow py-1">
              {offerName(offer, language)}
            </Link>
            <span className="tabular-nums">{formatEuros(offer.netCents, language)}</span>
            <OfferBadge state={offer.state} />
          </li>
        ))}
      </ul>
      {canStart && (
        <LinkButton
          variant={offers.length > 0 ? 'secondary' : 'primary'}
          size="sm"
          href={withParams(`${OFFERS_SCREEN}/new`, { dealId, service, ...basisOf(deal) })}
        >
          <Icon name="plus" />
          {t.newOffer}
        </LinkButton>
      )}
    </DrawerSection>
  );
}

/** The request that says most about what to offer: a quote not yet offered has the modules, a message the scope. */
function basisOf({ requests, offers, personId }: Deal): Record<string, string | null> {
  const newest = requests.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt));
  const [quote, contact, call] = ['quote', 'contact', 'appointment'].map((kind) =>
    newest.find((request) => request.kind === kind),
  );
  if (quote && offers.length === 0) return { socQuoteId: quote.id };
  if (contact) return { contactId: contact.id };
  return call ? { appointmentId: call.id } : { personId };
}

export function DealRequests({ deal: { requests } }: { deal: Deal }): ReactNode {
  const t = useDealMessages().drawer;
  const language = useLanguage();
  if (requests.length === 0) return null;
  return (
    <DrawerSection title={t.requests}>
      <ul>
        {requests.map(({ kind, id, status, createdAt }) => (
          <li key={id} className={ROW}>
            <Link href={requestHref(kind, id)} className="link grow py-1">
              {requestWords(kind, language).one}
            </Link>
            <span className="text-muted tabular-nums">{formatDate(createdAt, language, 'short')}</span>
            <StatusBadge kind={kind} request={{ status: status as RequestOf['status'] }} />
          </li>
        ))}
      </ul>
    </DrawerSection>
  );
}
