import { seatLine } from '@shared/rules/customers';
import type { Service } from '@shared/rules/services';
import { type Created, deals, type OfferBasis, offers } from '@shared/schema';
import { and, desc, eq, isNull, type SQL } from 'drizzle-orm';
import { billingOf } from '../../intake/billing';
import { createIdempotently } from '../../intake/idempotency';
import { lockRevisions } from '../../intake/offers';
import { lockPerson } from '../../intake/people';
import type { RequestRow } from '../../intake/requests';
import { SALES_TABLES } from '../../intake/requests';
import { lockRequest } from '../../intake/triage';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { found } from '../../platform/errors';
import { readSettings } from '../../platform/settings';
import { type DraftContent, insertDraft, nextRevision } from './drafts';
import { templateContent } from './presets/content';
import { priceQuote } from './quote-lines';
import { refusal } from './refusals';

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

async function withBilling(tx: Tx, customer: Customer): Promise<Customer & Pick<DraftContent, 'address' | 'taxId'>> {
  const billing = await billingOf(tx, customer.personId ?? null);
  if (!billing) return customer;
  return {
    ...customer,
    company: billing.name,
    address: seatLine(billing),
    taxId: billing.vatNumber ?? billing.taxCode,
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
  const { title, needsReview, lines } = priceQuote(quote, pricing);
  const content = { ...(await templateContent(tx, 'soc', customer, lines)), title, needsReview };
  const links = { socQuoteId, dealId };
  return insertDraft(
    tx,
    ctx,
    { ...(await withBilling(tx, customer)), ...content, ...links, vatPercent: pricing.vatPercent },
    now,
  );
}

/** The customer, and the service that their request or deal is about. */
async function subjectOf(tx: Tx, basis: OfferBasis): Promise<[Customer, Service]> {
  const { contactId, appointmentId, dealId } = basis;
  if (contactId) {
    const contact = await lockRequest(tx, 'contact', contactId);
    return [await customerOf(tx, contact), contact.service];
  }
  if (appointmentId) {
    const appointment = await lockRequest(tx, 'appointment', appointmentId);
    return [await customerOf(tx, appointment), appointment.serviceType];
  }
  const deal = dealId ? found(await tx.select().from(deals).where(eq(deals.id, dealId))) : null;
  const personId = basis.personId ?? deal?.personId;
  return [personId ? await personAsCustomer(tx, personId) : NOBODY, deal?.service ?? 'generale'];
}

async function startFromTemplate(tx: Tx, ctx: Context, basis: OfferBasis, now: Date): Promise<Created> {
  const { contactId, appointmentId, dealId } = basis;
  const [customer, asked] = await subjectOf(tx, basis);
  const content = await templateContent(tx, basis.service ?? asked, { ...customer, contactId });
  const same = (link: 'personId' | 'contactId' | 'appointmentId', id?: string | null): SQL =>
    id ? eq(offers[link], id) : isNull(offers[link]);
  // A draft that nobody has touched is reused, so that a second click creates no second draft.
  const [untouched] = await tx
    .select()
    .from(offers)
    .where(
      and(
        eq(offers.status, 'draft'),
        eq(offers.service, content.service),
        eq(offers.title, content.title),
        eq(offers.lines, content.lines),
        eq(offers.revision, 1),
        eq(offers.version, 1),
        same('personId', customer.personId),
        same('contactId', contactId),
        same('appointmentId', appointmentId),
      ),
    );
  if (untouched) return untouched;
  const { vatPercent } = (await readSettings(tx)).pricing;
  const links = { contactId, appointmentId, dealId };
  return insertDraft(tx, ctx, { ...(await withBilling(tx, customer)), ...content, ...links, vatPercent }, now);
}

export function startOffer(ctx: Context, caller: Caller, basis: OfferBasis): Promise<Created> {
  return createIdempotently(ctx, caller, async (tx) => {
    const now = ctx.clock.now();
    const { id } = await (basis.socQuoteId
      ? startFromQuote(tx, ctx, basis.socQuoteId, basis.dealId, now)
      : startFromTemplate(tx, ctx, basis, now));
    return { id };
  });
}
