import { contactRequests, type Offer, type OfferRow, offers, people, socQuotes } from '@shared/schema';
import { and, desc, eq, inArray, not } from 'drizzle-orm';
import { hasAddress } from '../../intake/people';
import { applyChanges, lockRequest } from '../../intake/triage';
import type { Context } from '../../platform/context';
import type { Queryable, Tx } from '../../platform/database';
import { alignQuote } from './outcomes';

/** Of each kind. The send dialog names them all, so the list stays short. */
const MOST_ANSWERED = 5;

const WAITING = [
  { kind: 'quote', table: socQuotes, isWaiting: inArray(socQuotes.status, ['pending', 'reviewed']) },
  { kind: 'contact', table: contactRequests, isWaiting: inArray(contactRequests.status, ['new', 'in_progress']) },
] as const;

/** An offer that started from no written request answers those of its customer that are waiting, newest first. */
export async function waitingRequests(db: Queryable, draft: OfferRow): Promise<Offer['waitingRequests']> {
  if (draft.status !== 'draft' || draft.revision > 1 || draft.socQuoteId || draft.contactId) return [];
  const isCustomer = draft.personId ? eq(people.id, draft.personId) : hasAddress(draft.email);
  const requests: Offer['waitingRequests'] = [];
  for (const { kind, table, isWaiting } of WAITING) {
    const rows = await db
      .select({ id: table.id, createdAt: table.createdAt })
      .from(table)
      .innerJoin(people, eq(people.id, table.personId))
      .where(and(isCustomer, isWaiting, not(table.isSpam)))
      .orderBy(desc(table.createdAt))
      .limit(MOST_ANSWERED);
    requests.push(...rows.map((row) => ({ kind, ...row })));
  }
  return requests;
}

export async function answerContact(tx: Tx, ctx: Context, contactId: string, now: Date): Promise<void> {
  const contact = await lockRequest(tx, 'contact', contactId);
  if (contact.status !== 'closed') await applyChanges(tx, ctx, 'contact', contact, { status: 'answered' }, now);
}

/**
 * Marks a locked person's waiting requests as answered by a draft that is being sent. Answers the quote request that
 * the offer then belongs to, so that its outcome closes it: the newest that has no offer of its own.
 */
export async function answerWaitingRequests(tx: Tx, ctx: Context, draft: OfferRow, now: Date): Promise<string | null> {
  let adopted: string | null = null;
  for (const { kind, id } of await waitingRequests(tx, draft)) {
    if (kind === 'contact') {
      await answerContact(tx, ctx, id, now);
      continue;
    }
    await alignQuote(tx, ctx, await lockRequest(tx, 'quote', id), 'sent', now);
    if (!adopted && (await tx.$count(offers, eq(offers.socQuoteId, id))) === 0) adopted = id;
  }
  return adopted;
}
