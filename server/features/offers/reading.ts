import type { Day } from '@shared/rules/days';
import { offerTotals } from '@shared/rules/offer-totals';
import { type OfferState, offerState, recipientOf } from '@shared/rules/offers';
import { romeDay } from '@shared/rules/rome-time';
import {
  type CustomerOffer,
  type Offer,
  type OfferIssuer,
  type OfferListed,
  type OfferListQuery,
  type OfferRow,
  offers,
  socQuotes,
} from '@shared/schema';
import { and, eq, gte, lt, ne, type SQL } from 'drizzle-orm';
import { byId, byToken, findOffer, revisionsOf } from '../../intake/offers';
import type { Context } from '../../platform/context';
import { only, type Queryable } from '../../platform/database';
import type { PersonLists } from '../../platform/declarations/declaration';
import { withMailStatus } from '../../platform/mail/state';
import { type Page, readPage, readRows } from '../../platform/paging';
import { matchesSearch } from '../../platform/search';
import { readSettings } from '../../platform/settings';
import { listAttachments } from './attachments';
import { issuerOf } from './issuer';
import { offerLink } from './mail';
import { isCurrent } from './store';
import { waitingRequests } from './waiting-requests';

/** Replaced revisions show only when asked for. */
function inState(state: OfferState | null, today: Day): SQL | undefined {
  if (!state) return ne(offers.status, 'superseded');
  if (state !== 'sent' && state !== 'expired') return eq(offers.status, state);
  return and(eq(offers.status, 'sent'), (state === 'sent' ? gte : lt)(offers.validUntil, today));
}

const withState = <Row extends OfferRow>(row: Row, today: Day): Row & { state: OfferState } => ({
  ...row,
  state: offerState(row, today),
});

export function offerFilter(query: OfferListQuery, today: Day): SQL | undefined {
  const links = (['personId', 'socQuoteId', 'contactId', 'appointmentId'] as const).map((link) =>
    query[link] ? eq(offers[link], query[link]) : undefined,
  );
  return and(inState(query.status, today), matchesSearch(offers.searchText, query.q), ...links);
}

export async function listOffers({ db, clock }: Context, query: OfferListQuery): Promise<Page<OfferListed>> {
  const today = romeDay(clock.now());
  const page = await readPage(db, offers, offerFilter(query, today), query);
  return { ...page, rows: (await withMailStatus(db, 'offer', page.rows)).map((row) => withState(row, today)) };
}

type Described = OfferRow &
  Omit<Offer, 'estimateCents' | 'waitingRequests' | 'unprintable' | 'revisions'> & {
    conditions: OfferIssuer;
    revisions: (OfferRow & { state: OfferState })[];
  };

async function describe({ db, clock, config }: Context, which: SQL): Promise<Described> {
  const offer = only(await withMailStatus(db, 'offer', [await findOffer(db, which)]));
  const today = romeDay(clock.now());
  return {
    ...withState(offer, today),
    ...offerTotals(offer.lines, offer.vatPercent),
    conditions: issuerOf(offer, await readSettings(db), config.publicUrl),
    attachments: await listAttachments(db, offer.id),
    link: offer.token && offerLink(offer, config.publicUrl),
    revisions: (await revisionsOf(db, offer.seriesId)).map((row) => withState(row, today)),
  };
}

async function estimateOf(db: Queryable, { socQuoteId }: OfferRow): Promise<number | null> {
  const [quote] = socQuoteId ? await db.select().from(socQuotes).where(eq(socQuotes.id, socQuoteId)) : [];
  return quote?.estimateCents ?? null;
}

export async function readOffer(ctx: Context, id: string): Promise<Offer> {
  const offer = await describe(ctx, byId(id));
  // Loaded on first use, like the rest of the PDF's code.
  const { unprintableText } = await import('./pdf/glyphs');
  return {
    ...offer,
    estimateCents: await estimateOf(ctx.db, offer),
    waitingRequests: await waitingRequests(ctx.db, offer),
    unprintable: offer.status === 'draft' ? unprintableText(offer, offer.conditions) : [],
  };
}

export async function readCustomerOffer(ctx: Context, token: string): Promise<CustomerOffer> {
  const offer = await describe(ctx, byToken(token));
  // A revision that corrects a mistyped address must not be reachable from the wrong one.
  const successor = offer.revisions.find(
    (row) => isCurrent(row) && row.id !== offer.id && recipientOf(row) === recipientOf(offer),
  );
  return {
    ...offer,
    isSoc: offer.service === 'soc' || offer.socQuoteId !== null,
    replacedBy: successor?.token ?? null,
  };
}

export async function readOffersTo({ db, clock }: Context, personId: string, limit: number): Promise<PersonLists> {
  const { rows } = await readRows(db, offers, eq(offers.personId, personId), { cursor: null, limit });
  const today = romeDay(clock.now());
  return { offers: (await withMailStatus(db, 'offer', rows)).map((row) => withState(row, today)) };
}
