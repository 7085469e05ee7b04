import { type OfferRow, offers, people } from '@shared/schema';
import { eq, type SQL, sql } from 'drizzle-orm';
import { recordHistory } from '../../intake/history';
import { lockPeople } from '../../intake/people';
import type { RequestRow } from '../../intake/requests';
import { lockRequest } from '../../intake/triage';
import { only, type Queryable, type Tx, takeTurn } from '../../platform/database';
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
  await takeTurn(tx, `offer:${seriesId}`);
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

/** Writes an event to the history, which also counts as activity of the offer's person. */
export async function recordEvent(
  tx: Tx,
  { id, personId }: OfferRow,
  event: 'created' | 'sent' | 'resent' | 'status',
  now: Date,
  details: Record<string, string> = {},
): Promise<void> {
  await recordHistory(tx, { subjectKind: 'offer', subjectId: id, event, details, createdAt: now });
  if (personId) await tx.update(people).set({ lastActivityAt: now }).where(eq(people.id, personId));
}
