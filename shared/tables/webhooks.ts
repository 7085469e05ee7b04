import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { LANGUAGES } from '../rules/language';
import {
  DELIVERY_EVENTS,
  DELIVERY_FAILURES,
  DELIVERY_STATUSES,
  WEBHOOK_EVENTS,
  WEBHOOK_FORMATS,
} from '../rules/webhooks';
import { id, moment } from './columns';

export const webhooks = pgTable('webhooks', {
  id: id(),
  name: text().notNull(),
  /** A chat's address is also its password, so only the host ever leaves the server. */
  url: text().notNull(),
  secret: text().notNull(),
  format: text({ enum: WEBHOOK_FORMATS }).notNull(),
  /** Of the messages to a chat. */
  language: text({ enum: LANGUAGES }).notNull(),
  events: text({ enum: WEBHOOK_EVENTS }).array().notNull(),
  isPaused: boolean().notNull().default(false),
  /** The owners have been mailed that it fails, and nothing has arrived since. */
  isReported: boolean().notNull().default(false),
  createdAt: moment().notNull(),
});
export type WebhookRow = typeof webhooks.$inferSelect;

/** Both the queue and the log. The body is written from the record at each attempt, and is never stored. */
export const webhookDeliveries = pgTable(
  'webhook_deliveries',
  {
    id: id(),
    webhookId: uuid()
      .notNull()
      .references(() => webhooks.id, { onDelete: 'cascade' }),
    event: text({ enum: DELIVERY_EVENTS }).notNull(),
    /** A kind of request, `offer` or `contract`. Null for a test. */
    recordKind: text(),
    /** Null once the record has been deleted. */
    recordId: uuid(),
    /** How a booking changed. */
    change: text(),
    status: text({ enum: DELIVERY_STATUSES }).notNull().default('waiting'),
    attempts: integer().notNull().default(0),
    failure: text({ enum: DELIVERY_FAILURES }),
    httpStatus: integer(),
    attemptedAt: moment(),
    nextAttemptAt: moment(),
    createdAt: moment().notNull(),
  },
  (table) => [
    index('webhook_deliveries_newest').on(table.webhookId, table.createdAt),
    index('webhook_deliveries_record').on(table.recordId),
  ],
);
export type DeliveryRow = typeof webhookDeliveries.$inferSelect;
