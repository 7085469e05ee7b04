import {
  bigint,
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  real,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Breakdown, CheckFunnel } from '../rules/analytics';
import { REQUEST_KINDS } from '../rules/requests';
import { id, moment } from './columns';

/** One row a page view. */
export const siteVisits = pgTable(
  'site_visits',
  {
    id: id(),
    sessionId: uuid(),
    visitorId: uuid(),
    userAgent: text(),
    ipHash: text(),
    page: text().notNull(),
    /** The host alone. */
    referrer: text(),
    utmSource: text(),
    utmMedium: text(),
    utmCampaign: text(),
    country: text(),
    device: text(),
    browser: text(),
    /** Seconds for which the page was visible. */
    timeOnPage: integer(),
    exitPage: boolean().notNull().default(false),
    timestamp: moment().notNull().defaultNow(),
  },
  (table) => [index('site_visits_time').on(table.timestamp)],
);

/** One row a visit. One that led to a request outlives its views, without its session and visitor. An unknown label is ''. */
export const visits = pgTable(
  'visits',
  {
    /** The id of its first view. */
    id: uuid().primaryKey(),
    sessionId: uuid(),
    visitorId: uuid(),
    day: date().notNull(),
    startedAt: moment().notNull(),
    lastViewAt: moment().notNull(),
    lastViewId: uuid().notNull(),
    views: integer().notNull(),
    entryPage: text().notNull(),
    exitPage: text().notNull(),
    source: text().notNull(),
    medium: text().notNull(),
    campaign: text().notNull(),
    device: text().notNull(),
    browser: text().notNull(),
    country: text().notNull(),
    pages: jsonb().$type<string[]>().notNull(),
    /** Such as `quote:opened`. */
    steps: jsonb().$type<string[]>().notNull(),
    /** When each self-check first showed a result, as ISO text. Only a request after that ends its funnel. */
    resultTimes: jsonb().$type<Partial<Record<CheckFunnel, string>>>().notNull().default({}),
  },
  (table) => [index('visits_session').on(table.sessionId), index('visits_visitor').on(table.visitorId, table.day)],
);

/** What reports read. It changes in the same transaction as the two tables above, and is never pruned. */
export const dailyTraffic = pgTable(
  'daily_traffic',
  {
    dimension: text().$type<Breakdown | 'total' | 'step'>().notNull(),
    day: date().notNull(),
    key: text().notNull(),
    /** A campaign's source. Empty in the other dimensions. */
    source: text().notNull(),
    visits: integer().notNull(),
    oneViewVisits: integer().notNull(),
    /** In `total` only. */
    visitors: integer().notNull(),
    /** This and the next two are in `total` and `page` only. */
    views: integer().notNull(),
    timedViews: integer().notNull(),
    seconds: bigint({ mode: 'number' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.dimension, table.day, table.key, table.source] })],
);

type Touchpoints = { source: string; medium: string; campaign: string; entryPage: string };

/**
 * One row a stored request. Triggers on the four tables of requests keep `isSpam` in step, and clear `subjectId` and
 * `sessionId` when a request is deleted, which leaves a count that leads to nobody.
 */
export const conversions = pgTable(
  'conversions',
  {
    id: id(),
    /** The request that was sent. */
    subjectId: uuid().unique(),
    sessionId: uuid(),
    conversionType: text({ enum: REQUEST_KINDS }).notNull(),
    isSpam: boolean().notNull().default(false),
    /** The owner's estimate at the time, in cents. */
    value: integer(),
    /** The campaign page whose form was sent. */
    campaignId: uuid(),
    /** A row of `visits`, and so also the first view of that visit. */
    sourceVisit: uuid(),
    touchpoints: jsonb().$type<Touchpoints>(),
    /** That visit's row without its ids, kept in step. Reports read it here, and not from all over a large table. */
    visit: jsonb(),
    createdAt: moment().notNull().defaultNow(),
  },
  (table) => [index('conversions_time').on(table.createdAt), index('conversions_visit').on(table.sourceVisit)],
);

export const realTimeMetrics = pgTable(
  'real_time_metrics',
  {
    id: id(),
    activeUsers: integer().notNull(),
    topPages: jsonb(),
    bounceRate: real(),
    /** In seconds. */
    avgSessionDuration: integer(),
    timestamp: moment().notNull().defaultNow(),
  },
  (table) => [index('real_time_metrics_time').on(table.timestamp)],
);

/** Today's salt for `ipHash`. It belongs in no backup, since old hashes are safe only once their salt is gone. */
export const visitSalts = pgTable('visit_salts', {
  day: date().primaryKey(),
  salt: text().notNull(),
});

/** Proof of each grant and withdrawal of analytics consent, under an id that only the browser can tie to a person. */
export const consentRecords = pgTable('consent_records', {
  id: id(),
  consentId: uuid().notNull(),
  analytics: boolean().notNull(),
  marketing: boolean().notNull(),
  policyVersion: integer().notNull(),
  createdAt: moment().notNull(),
});
