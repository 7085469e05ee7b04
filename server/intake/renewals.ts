import { type OfferRow, offers } from '@shared/schema';
import { and, desc, ne, sql } from 'drizzle-orm';
import { isAmong } from '../platform/bulk';
import type { Queryable } from '../platform/database';

/** The offers for the next period of these contracts: renewals that have not been won, newest revision first. */
export function renewalOffers(db: Queryable, contractIds: string[]): Promise<OfferRow[]> {
  const isUnwon = sql`not exists (select from offers won where won.series_id = offers.series_id and won.status = 'won')`;
  return db
    .select()
    .from(offers)
    .where(and(isAmong(offers.renewsContractId, contractIds), ne(offers.status, 'superseded'), isUnwon))
    .orderBy(desc(offers.createdAt), desc(offers.revision));
}
