import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { AfterOffer } from '@/features/contracts/after-offer';
import { OfferList } from '@/features/offers/admin/offer-list';
import { OfferScreen } from '@/features/offers/admin/offer-screen';
import { StartOffer } from '@/features/offers/admin/start-offer';
import { SignedCopies } from '@/features/signing/admin/signed-copies';

export function Screen(): ReactNode {
  const [path] = useLocation();
  const id = path.split('/')[3];
  if (id === 'new') return <StartOffer />;
  if (id)
    return (
      <OfferScreen
        key={id}
        id={id}
        notice={(offer) => <AfterOffer offer={offer} />}
        signing={({ status }) => <SignedCopies offerId={id} isWon={status === 'won'} />}
      />
    );
  return <OfferList />;
}
