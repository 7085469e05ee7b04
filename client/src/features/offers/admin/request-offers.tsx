import { formatEuros } from '@shared/rules/numbers';
import { offerName } from '@shared/rules/offers';
import type { OfferBasis } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery, withParams } from '@/lib/admin/query';
import { OFFERS_SCREEN, offerHref } from '@/lib/admin/requests';
import { useLanguage } from '@/lib/i18n';
import { DrawerSection } from '@/ui/admin/details';
import { LinkButton } from '@/ui/button';
import { Link } from '@/ui/link';
import { ErrorState } from '@/ui/states';
import { OFFERS_PATH } from './api';
import { useOfferAdminMessages } from './messages';
import { OfferStateBadge } from './state-badge';

/** In a request's drawer: its offers, and the button that starts one. */
export function RequestOffers({ isSpam, ...basis }: OfferBasis & { isSpam: boolean }): ReactNode {
  const t = useOfferAdminMessages();
  const language = useLanguage();
  const { data: offers = [], error, refetch } = useQuery(adminQuery(withParams(OFFERS_PATH, basis)));
  const canStart = !isSpam && !(basis.socQuoteId && offers.length > 0);
  if (!canStart && offers.length === 0) return null;
  return (
    <DrawerSection title={t.listName}>
      <div className="grid gap-3">
        {error && <ErrorState error={error} onRetry={refetch} />}
        {offers.map((offer) => (
          <p key={offer.id} className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm">
            <Link href={offerHref(offer)} className="link grow py-1">
              {offerName(offer, language)}
            </Link>
            <span className="tabular-nums">{formatEuros(offer.netCents, language)}</span>
            <OfferStateBadge {...offer} />
          </p>
        ))}
        {canStart && (
          <LinkButton
            variant="secondary"
            className="sm:justify-self-start"
            href={withParams(`${OFFERS_SCREEN}/new`, basis)}
          >
            {t.start}
          </LinkButton>
        )}
      </div>
    </DrawerSection>
  );
}
