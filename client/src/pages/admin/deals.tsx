import type { ReactNode } from 'react';
import { DealsScreen } from '@/features/deals/screen';
import { OfferStateBadge } from '@/features/offers/admin/state-badge';

export function Screen(): ReactNode {
  return <DealsScreen OfferBadge={OfferStateBadge} />;
}
