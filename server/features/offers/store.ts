import type { BillingData } from '@shared/rules/customers';
import type { OfferStatus } from '@shared/rules/offers';
import { type OfferRow, offers } from '@shared/schema';
import { byId } from '../../intake/offers';
import { only, type Tx } from '../../platform/database';

export const isCurrent = ({ status }: OfferRow): boolean => status !== 'draft' && status !== 'superseded';

export async function updateOffer(tx: Tx, id: string, changes: Partial<OfferRow>, now: Date): Promise<OfferRow> {
  const values = { ...changes, updatedAt: now };
  return only(await tx.update(offers).set(values).where(byId(id)).returning());
}

declare module '../../platform/events' {
  interface Events {
    'offer.created': { offer: OfferRow; dealId?: string };
    'offer.sent': { offer: OfferRow };
    'offers.exported': object;
    'offer.resent': { offer: OfferRow };
    /** `offer` still has its former status. */
    'offer.billing_given': { offer: OfferRow; billing: BillingData; at: Date };
    'offer.moved': { offer: OfferRow; status: OfferStatus; by: 'customer' | 'admin' };
  }
}
