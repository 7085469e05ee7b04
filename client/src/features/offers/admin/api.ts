import type { Json, Offer, OfferListed } from '@shared/schema';

export type AdminOffer = Json<Offer>;
export type ListedOffer = Json<OfferListed>;

export const OFFERS_PATH = '/api/admin/offers';

export const PRICE_LIST_PATH = '/api/admin/price-list';

export const offerPath = (id: string): `/api/admin/offers/${string}` => `${OFFERS_PATH}/${encodeURIComponent(id)}`;
