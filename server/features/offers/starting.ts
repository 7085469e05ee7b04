import { type Created, type OfferBasis, offers } from '@shared/schema';
import { and, desc, eq, isNull, type SQL } from 'drizzle-orm';
import { createIdempotently } from '../../intake/idempotency';
import { lockPerson } from '../../intake/people';
import type { RequestRow } from '../../intake/requests';
import { SALES_TABLES } from '../../intake/requests';
import { lockRequest } from '../../intake/triage';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { readSettings } from '../../platform/settings';
import { type DraftContent, insertDraft, nextRevision } from './drafts';
import { priceQuote } from './quote-lines';
import { refusal } from './refusals';
import { lockRevisions } from './store';

type Customer = Pick<DraftContent, 'firstName' | 'lastName' | 'email' | 'company' | 'language' | 'personId' | 'isDemo'>;

const NOBODY: Customer = { firstName: '', lastName: '', email: '' };

/** Name and address are the person's, which the admin may have corrected since the request. */
async function customerOf(tx: Tx, request: RequestRow<'quote' | 'contact' | 'appointment'>): Promise<Customer> {
  if (request.isSpam) throw refusal('spam');
  const { personId, company, language, isDemo } = request;
  const { firstName, lastName, email } = personId ? await lockPerson(tx, personId) : request;
  return { firstName, lastName, email, personId, company, language, isDemo };
}

async function personAsCustomer(tx: Tx, personId: string): Promise<Customer> {
  const { firstName, lastName, email } = await lockPerson(tx, personId);
  const requests = [];
  for (const table of SALES_TABLES) {
    const { company, language, isDemo, createdAt } = table;
    const query = tx.select({ company, language, isDemo, createdAt }).from(table);
    requests.push(...(await query.where(eq(table.personId, personId)).orderBy(desc(createdAt)).limit(1)));
  }
  requests.sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime());
  const company = requests.find((request) => request.company)?.company;
  return {
    firstName,
    lastName,
    email,
    personId,
    company,
    language: requests[0]?.language,
    isDemo: requests[0]?.isDemo,
  };
}

/** A quote request has one offer: asking again gives its draft, or its next revision. */
async function startFromQuote(
  tx: Tx,
  ctx: Context,
  socQuoteId: string,
  dealId: string | undefined,
  now: Date,
): Promise<Created> {
  const quote = await lockRequest(tx, 'quote', socQuoteId);
  const customer = await customerOf(tx, quote);
  const [earlier] = await tx.select().from(offers).where(eq(offers.socQuoteId, socQuoteId)).limit(1);
  if (earlier) return nextRevision(tx, ctx, await lockRevisions(tx, earlier.seriesId), now);
  const { pricing } = await readSettings(tx);
  const content = { ...customer, ...priceQuote(quote, pricing), socQuoteId, vatPercent: pricing.vatPercent };
  return insertDraft(tx, ctx, { ...content, service: 'soc', dealId }, now);
}

async function blankCustomer(tx: Tx, { contactId, appointmentId, personId }: OfferBasis): Promise<Customer> {
  if (contactId) return customerOf(tx, await lockRequest(tx, 'contact', contactId));
  if (appointmentId) return customerOf(tx, await lockRequest(tx, 'appointment', appointmentId));
  return personId ? personAsCustomer(tx, personId) : NOBODY;
}

async function startBlank(tx: Tx, ctx: Context, basis: OfferBasis, now: Date): Promise<Created> {
  const links = { contactId: basis.contactId, appointmentId: basis.appointmentId };
  const customer = await blankCustomer(tx, basis);
  const same = (link: 'personId' | 'contactId' | 'appointmentId', id?: string | null): SQL =>
    id ? eq(offers[link], id) : isNull(offers[link]);
  // A blank draft that nobody has touched is reused, so that a second click creates no second draft.
  const [untouched] = await tx
    .select()
    .from(offers)
    .where(
      and(
        eq(offers.status, 'draft'),
        eq(offers.title, ''),
        eq(offers.version, 1),
        same('personId', customer.personId),
        same('contactId', links.contactId),
        same('appointmentId', links.appointmentId),
      ),
    );
  const { vatPercent } = (await readSettings(tx)).pricing;
  return (
    untouched ??
    insertDraft(
      tx,
      ctx,
      { ...customer, ...links, service: basis.service, dealId: basis.dealId, title: '', lines: [], vatPercent },
      now,
    )
  );
}

export function startOffer(ctx: Context, caller: Caller, basis: OfferBasis): Promise<Created> {
  return createIdempotently(ctx, caller, async (tx) => {
    const now = ctx.clock.now();
    const { id } = await (basis.socQuoteId
      ? startFromQuote(tx, ctx, basis.socQuoteId, basis.dealId, now)
      : startBlank(tx, ctx, basis, now));
    return { id };
  });
}
