import { type OfferRow, offers } from '@shared/schema';
import { eq, type SQL, sql } from 'drizzle-orm';
import { advisoryLock, type Queryable, type Tx } from '../platform/database';
import { found } from '../platform/errors';
import { lockPeople } from './people';
import type { RequestRow } from './requests';
import { lockRequest } from './triage';

export const byId = (id: string): SQL => eq(offers.id, id);
export const byToken = (token: string): SQL => eq(offers.token, token);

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
