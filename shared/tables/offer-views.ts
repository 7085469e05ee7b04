import { createSelectSchema } from 'drizzle-zod';
import * as z from 'zod';
import { MAIL_STATUSES } from '../rules/mail';
import { BILLINGS, OFFER_STATES } from '../rules/offers';
import { offers } from './offers';

const lineView = z.object({
  description: z.string(),
  details: z.string(),
  billing: z.enum(BILLINGS),
  quantity: z.number(),
  unitCents: z.number(),
  discountPercent: z.number(),
  needsPrice: z.boolean().optional(),
});

export const templateView = z.object({
  title: z.string(),
  introduction: z.string(),
  lines: z.array(lineView),
  serviceTerms: z.string(),
  coverMessage: z.string(),
  version: z.number(),
});

/** An offer as a list shows it. */
export const offerRowView = createSelectSchema(offers)
  .omit({
    searchText: true,
    issuer: true,
    origin: true,
    token: true,
    lines: true,
    introduction: true,
    serviceTerms: true,
    coverMessage: true,
  })
  .extend({
    state: z.enum(OFFER_STATES),
    /** What became of the mail that carries it. */
    mailStatus: z.enum(MAIL_STATUSES).nullish(),
  });
export type OfferListed = z.output<typeof offerRowView>;

export const offerView = offerRowView.extend({
  introduction: z.string().nullable(),
  serviceTerms: z.string().nullable(),
  coverMessage: z.string().nullable(),
  attachments: z.array(z.object({ id: z.string(), fileName: z.string(), size: z.number() })),
  lines: z.array(lineView),
  vatCents: z.number(),
  grossCents: z.number(),
  /** What the offer prints: frozen once sent, and today's settings until then. */
  conditions: z.object({ paymentTerms: z.string(), terms: z.string() }),
  /** The customer's private link. */
  link: z.string().nullable(),
  revisions: z.array(offerRowView.pick({ id: true, revision: true, state: true, netCents: true })),
  /** The first year as the calculator priced it for the offer's quote request. */
  estimateCents: z.number().nullable(),
  /** The customer's other requests that sending this draft marks as answered. */
  waitingRequests: z.array(z.object({ kind: z.enum(['contact', 'quote']), id: z.string(), createdAt: z.date() })),
  /** The pieces of a draft's text that its PDF can't print. */
  unprintable: z.array(z.string()),
});
export type Offer = z.output<typeof offerView>;

/** What the private link shows. */
export const customerOfferView = offerView
  .pick({
    number: true,
    revision: true,
    state: true,
    firstName: true,
    lastName: true,
    email: true,
    company: true,
    address: true,
    taxId: true,
    language: true,
    title: true,
    introduction: true,
    lines: true,
    vatPercent: true,
    validUntil: true,
    sentAt: true,
    closedAt: true,
    conditions: true,
    attachments: true,
  })
  .extend({
    isSoc: z.boolean(),
    /** The token of the revision that replaced this one, if it went to the same address. */
    replacedBy: z.string().nullable(),
  });
export type CustomerOffer = z.output<typeof customerOfferView>;
