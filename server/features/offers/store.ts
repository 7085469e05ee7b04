import type { BillingData } from '@shared/rules/customers';
import type { OfferStatus } from '@shared/rules/offers';
import { type OfferRow, offers } from '@shared/schema';
import { eq, type SQL, sql } from 'drizzle-orm';
import { lockPeople } from '../../intake/people';
import type { RequestRow } from '../../intake/requests';
import { lockRequest } from '../../intake/triage';
import { advisoryLock, only, type Queryable, type Tx } from '../../platform/database';
import { found } from '../../platform/errors';

export const byId = (id: string): SQL => eq(offers.id, id);
export const byToken = (token: string): SQL => eq(offers.token, token);

export const isCurrent = ({ status }: OfferRow): boolean => status !== 'draft' && status !== 'superseded';

export async function findOffer(db: Queryable, which: SQL): Promise<OfferRow> {
  return found(await db.select().from(offers).where(which));
}

/** Oldest first. */
export function revisionsOf(db: Queryable, seriesId: string): Promise<OfferRow[]> {
  return db.select().from(offers).where(eq(offers.seriesId, seriesId)).orderBy(offers.revision);
}

/** The revisions of an offer, held until the transaction ends. Lock its person and request first. */
export async function lockRevisions(tx: Tx, seriesId: string): Promise<OfferRow[]> {
  await advisoryLock(tx, `offer:${seriesId}`);
  return revisionsOf(tx, seriesId);
}

export type LockedOffer = { offer: OfferRow; revisions: OfferRow[]; quote: RequestRow<'quote'> | null };

/** Locks person, quote request and offer, in the order that every writer follows. */
export async function lockOffer(tx: Tx, which: SQL): Promise<LockedOffer> {
  await lockPeople(tx, sql`select ${offers.personId} from ${offers} where ${which}`);
  const { id, socQuoteId, seriesId } = await findOffer(tx, which);
  const quote = socQuoteId ? await lockRequest(tx, 'quote', socQuoteId) : null;
  const revisions = await lockRevisions(tx, seriesId);
  return { offer: found(revisions.filter((row) => row.id === id)), revisions, quote };
}

export async function updateOffer(tx: Tx, id: string, changes: Partial<OfferRow>, now: Date): Promise<OfferRow> {
  const values = { ...changes, updatedAt: now };
  return only(await tx.update(offers).set(values).where(byId(id)).returning());
}

declare module '../../platform/events' {
  interface Events {
    'offer.created': { offer: OfferRow; dealId?: string };
    'offer.sent': { offer: OfferRow };
    'offers.exported': { count: number };
    'offer.resent': { offer: OfferRow };
    /** `offer` still has its former status. */
    'offer.billing_given': { offer: OfferRow; billing: BillingData; at: Date };
    'offer.moved': { offer: OfferRow; status: OfferStatus; by: 'customer' | 'admin' };
  }
}
