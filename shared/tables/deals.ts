import { sql } from 'drizzle-orm';
import { bigint, boolean, date, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { createSelectSchema } from 'drizzle-zod';
import * as z from 'zod';
import { DEAL_LINK_KINDS, DEAL_STAGES, LOST_REASONS } from '../rules/deals';
import { OFFER_STATES } from '../rules/offers';
import { SERVICES } from '../rules/services';
import { id, moment, searchText, timestamps } from './columns';
import { assigneeId, people } from './people';

/** One chance to sell one service to one person. */
export const deals = pgTable(
  'deals',
  {
    id: id(),
    /** Null once erased, which only a won deal outlives. */
    personId: uuid().references(() => people.id, { onDelete: 'set null' }),
    /** As its request or offer named it. */
    company: text(),
    service: text({ enum: SERVICES }).notNull(),
    stage: text({ enum: DEAL_STAGES }).notNull().default('new'),
    /** The first year, before IVA. Zero while nobody knows. */
    valueCents: bigint({ mode: 'number' }).notNull().default(0),
    assigneeId: assigneeId(),
    nextStep: text(),
    nextStepDate: date(),
    expectedClose: date(),
    lostReason: text({ enum: LOST_REASONS }),
    lostNote: text(),
    stageAt: moment().notNull().defaultNow(),
    closedAt: moment(),
    /** Set on a mistaken deal, which counts nowhere. */
    droppedAt: moment(),
    /** Set aside, or an old lead from before there were deals: out of Da fare and the pipeline until something happens to it. */
    isDormant: boolean().notNull().default(false),
    /** The contract that it would renew. */
    contractId: uuid(),
    isDemo: boolean().notNull().default(false),
    /** Started by a member, so it doesn't go with its requests. */
    isByHand: boolean().notNull().default(false),
    searchText: searchText('company'),
    ...timestamps(),
  },
  (table) => [
    index('deals_newest').on(table.createdAt, table.id),
    index('deals_person').on(table.personId),
    index('deals_open')
      .on(table.stage, table.stageAt)
      .where(sql`closed_at is null and dropped_at is null and not is_dormant`),
    index('deals_without_step')
      .on(table.stageAt)
      .where(sql`closed_at is null and dropped_at is null and not is_dormant and next_step_date is null`),
    index('deals_by_step')
      .on(table.nextStepDate)
      .where(sql`closed_at is null and dropped_at is null and not is_dormant and next_step_date is not null`),
    index('deals_closed').on(table.closedAt).where(sql`closed_at is not null`),
  ],
);

export type DealRow = typeof deals.$inferSelect;

/** The requests and offers of a deal. An offer is named by its `seriesId`, which all its revisions share. */
export const dealLinks = pgTable(
  'deal_links',
  {
    recordId: uuid().primaryKey(),
    kind: text({ enum: DEAL_LINK_KINDS }).notNull(),
    /** A request's own status, while it follows its deal. */
    statusBefore: text(),
    dealId: uuid()
      .notNull()
      .references(() => deals.id, { onDelete: 'cascade' }),
  },
  (table) => [index('deal_links_deal').on(table.dealId)],
);

export const dealRowView = createSelectSchema(deals)
  .omit({ searchText: true, isByHand: true })
  .extend({
    /** The person's, or those on the offer once the person is erased. */
    firstName: z.string(),
    lastName: z.string(),
    email: z.string(),
    /** What stands for a next step without being typed: a request to answer, a booked call, or an offer's last day. */
    impliedStep: z.object({ kind: z.enum(['reply', 'call', 'offer']), day: z.string() }).nullable(),
  });
export type DealListed = z.output<typeof dealRowView>;

export const dealView = dealRowView.extend({
  /** Its value comes from its offers, and can't be typed. */
  isValueFromOffers: z.boolean(),
  requests: z.array(
    z.object({
      kind: z.enum(['contact', 'quote', 'appointment']),
      id: z.string(),
      status: z.string(),
      createdAt: z.date(),
    }),
  ),
  offers: z.array(
    z.object({
      id: z.string(),
      number: z.string().nullable(),
      revision: z.number(),
      title: z.string(),
      state: z.enum(OFFER_STATES),
      netCents: z.number(),
      validUntil: z.string(),
      createdAt: z.date(),
    }),
  ),
});
export type Deal = z.output<typeof dealView>;

export const dealBoardView = z.object({
  stages: z.array(
    z.object({ stage: z.enum(DEAL_STAGES), count: z.number(), cents: z.number(), cards: z.array(dealRowView) }),
  ),
  dormantCount: z.number(),
});
export type DealBoard = z.output<typeof dealBoardView>;

/** Of all the deals that a filter matches. */
export const dealTotalView = z.object({ count: z.number(), cents: z.number() });
export type DealTotal = z.output<typeof dealTotalView>;
