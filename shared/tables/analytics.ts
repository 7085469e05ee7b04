import { boolean, integer, jsonb, pgTable, real, text, uuid } from 'drizzle-orm/pg-core';
import { REQUEST_KINDS } from '../rules/statuses';
import { id, moment } from './columns';

export const siteVisits = pgTable('site_visits', {
  id: id(),
  sessionId: uuid(),
  userAgent: text(),
  ipHash: text(),
  page: text().notNull(),
  referrer: text(),
  country: text(),
  device: text(),
  browser: text(),
  timeOnPage: integer(),
  exitPage: boolean().notNull().default(false),
  timestamp: moment().notNull().defaultNow(),
});

export const conversions = pgTable('conversions', {
  id: id(),
  /** The request that was sent. */
  subjectId: uuid().notNull().unique(),
  sessionId: uuid(),
  conversionType: text({ enum: REQUEST_KINDS }).notNull(),
  value: integer(),
  sourceVisit: uuid(),
  touchpoints: jsonb(),
  createdAt: moment().notNull().defaultNow(),
});

export const realTimeMetrics = pgTable('real_time_metrics', {
  id: id(),
  activeUsers: integer().notNull(),
  topPages: jsonb(),
  bounceRate: real(),
  avgSessionDuration: integer(),
  timestamp: moment().notNull().defaultNow(),
});
