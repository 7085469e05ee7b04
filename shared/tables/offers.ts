import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  jsonb,
  numeric,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Settings } from '../forms/settings';
import { LANGUAGES } from '../rules/language';
import { OFFER_ANSWERS, OFFER_STATUSES, type OfferLine } from '../rules/offers';
import { SERVICES } from '../rules/services';
import { appointments } from './appointments';
import { bytes, id, moment, nameKey, searchText, timestamps } from './columns';
import { contactRequests } from './contacts';
import { people } from './people';
import { socQuotes } from './quotes';

/** What an offer takes from the settings, in its own language. */
export type OfferIssuer = {
  company: Settings['company'];
  email: string;
  phone: string | null;
  site: string;
  paymentTerms: string;
  terms: string;
  specificApproval: string;
};

/** What brought a customer. Empty for a direct visit, and for no campaign. */
export type Attribution = { source: string; campaign: string };

const cents = () => bigint({ mode: 'number' }).notNull().default(0);

// A won offer outlives the erasure of its person and requests, so it copies the customer and no link cascades.
const UNLINK = { onDelete: 'set null' } as const;

/** One row for each revision of an offer. */
export const offers = pgTable(
  'offers',
  {
    id: id(),
    /** The same in every revision of one offer. */
    seriesId: uuid().notNull().defaultRandom(),
    revision: integer().notNull().default(1),
    number: text(),
    status: text({ enum: OFFER_STATUSES }).notNull().default('draft'),
    personId: uuid().references(() => people.id, UNLINK),
    socQuoteId: uuid().references(() => socQuotes.id, UNLINK),
    contactId: uuid().references(() => contactRequests.id, UNLINK),
    appointmentId: uuid().references(() => appointments.id, UNLINK),
    service: text({ enum: SERVICES }).notNull().default('generale'),
    /** The contract that winning this offer continues. */
    renewsContractId: uuid(),

    firstName: text().notNull(),
    lastName: text().notNull(),
    email: text().notNull(),
    company: text(),
    address: text(),
    taxId: text(),
    language: text({ enum: LANGUAGES }).notNull().default('it'),

    title: text().notNull(),
    introduction: text(),
    lines: jsonb().$type<OfferLine[]>().notNull(),
    vatPercent: numeric({ precision: 5, scale: 2, mode: 'number' }).notNull(),
    /** In place of those in the settings. */
    paymentTerms: text(),
    /** The terms of this service, printed after the standard ones. */
    serviceTerms: text(),
    /** Opens the mail that carries the offer. */
    coverMessage: text(),
    /** The last day, in Rome. */
    validUntil: date().notNull(),
    /** The first year, before IVA. */
    netCents: cents(),
    laterYearsCents: cents(),
    /** Priced from a request that is too large for the list prices. */
    needsReview: boolean().notNull().default(false),
    /** Rises with each edit of a draft, so that a stale page can neither overwrite nor send it. */
    version: integer().notNull().default(1),

    /** Frozen on sending. */
    issuer: jsonb().$type<OfferIssuer>(),
    /** Copied on first sending, so that it outlives the person and leads to no visit. Null when unknown. */
    origin: jsonb().$type<Attribution>(),
    token: text().unique(),
    sentAt: moment(),
    /** Where its mail goes once the customer's address has been corrected. `email` stays as the PDF prints it. */
    correctedEmail: text(),
    /** The address was corrected after the mail had left, so the customer doesn't have the present link. */
    needsResend: boolean().notNull().default(false),
    /** When it was won, lost or withdrawn. */
    closedAt: moment(),
    /** The customer's last answer, which stays even if the admin changes the outcome. */
    answer: text({ enum: OFFER_ANSWERS }),
    answerName: text(),
    answerNote: text(),
    answeredAt: moment(),

    isDemo: boolean().notNull().default(false),
    searchText: searchText('number', 'title', 'first_name', 'last_name', 'email', 'company'),
    ...timestamps(),
  },
  (table) => [
    uniqueIndex('offers_revision').on(table.seriesId, table.revision),
    uniqueIndex('offers_number').on(table.number, table.revision),
    uniqueIndex('offers_one_draft').on(table.seriesId).where(sql`status = 'draft'`),
    uniqueIndex('offers_one_current').on(table.seriesId).where(sql`status not in ('draft', 'superseded')`),
    index('offers_newest').on(table.createdAt, table.id),
    index('offers_status').on(table.status, table.createdAt, table.id),
    index('offers_by_name').on(nameKey(table.lastName), nameKey(table.firstName), table.createdAt, table.id),
    index('offers_by_amount').on(table.netCents, table.createdAt, table.id),
    index('offers_by_expiry').on(table.validUntil, table.createdAt, table.id),
    index('offers_person').on(table.personId),
    index('offers_quote').on(table.socQuoteId),
    index('offers_contact').on(table.contactId),
    index('offers_appointment').on(table.appointmentId),
    index('offers_email').on(table.email),
    index('offers_search').using('gin', sql`${table.searchText} gin_trgm_ops`),
  ],
);

export type OfferRow = typeof offers.$inferSelect;

/** The PDF as it was sent, which no later setting or release can change. */
export const offerFiles = pgTable('offer_files', {
  offerId: uuid()
    .primaryKey()
    .references(() => offers.id, { onDelete: 'cascade' }),
  content: bytes().notNull(),
});

/** PDFs that go with an offer, in its mail and on its link. They change only while it is a draft. */
export const offerAttachments = pgTable(
  'offer_attachments',
  {
    id: id(),
    offerId: uuid()
      .notNull()
      .references(() => offers.id, { onDelete: 'cascade' }),
    fileName: text().notNull(),
    content: bytes().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [index('offer_attachments_offer').on(table.offerId)],
);

/** The last number given in each year. Apart from the offers, so that erasing one never frees its number. */
export const offerCounters = pgTable('offer_counters', {
  year: integer().primaryKey(),
  last: integer().notNull(),
});
