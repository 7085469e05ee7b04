import type { CustomerOffer, Json } from '@shared/schema';
import { type ApiQuery, apiQuery } from '@/lib/query';

export type OwnOffer = Json<CustomerOffer>;

export const linkPath = (token: string): `/api/offers/${string}` => `/api/offers/${encodeURIComponent(token)}`;

export const ownOfferQuery = (token: string): ApiQuery<OwnOffer> => apiQuery(linkPath(token));
