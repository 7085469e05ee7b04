import * as z from 'zod';
import { LANGUAGES } from '../rules/language';
import { MAX_LENGTH } from '../rules/limits';
import {
  DELIVERY_EVENTS,
  DELIVERY_FAILURES,
  DELIVERY_STATUSES,
  MAX_WEBHOOK_URL_LENGTH,
  WEBHOOK_EVENTS,
  WEBHOOK_FORMATS,
} from '../rules/webhooks';
import { line } from './fields';

const fields = {
  url: line(MAX_WEBHOOK_URL_LENGTH).min(1),
  events: z.array(z.enum(WEBHOOK_EVENTS)).min(1).max(WEBHOOK_EVENTS.length),
  /** When blank, the address's host. */
  name: line(MAX_LENGTH.name).optional(),
  format: z.enum(WEBHOOK_FORMATS).optional(),
  language: z.enum(LANGUAGES).optional(),
};

export const webhookForm = z.object(fields);
export type WebhookForm = z.output<typeof webhookForm>;

export const webhookChanges = z.object({ ...fields, isPaused: z.boolean() }).partial();
export type WebhookChanges = z.output<typeof webhookChanges>;

export const webhookSecretView = z.object({ id: z.string(), secret: z.string() });
export type WebhookSecret = z.output<typeof webhookSecretView>;

export const deliveryView = z.object({
  /** Sent as `webhook-id`. */
  id: z.string(),
  event: z.enum(DELIVERY_EVENTS),
  /** Where the admin shows its record. */
  href: z.string().nullable(),
  status: z.enum(DELIVERY_STATUSES),
  attempts: z.number(),
  failure: z.enum(DELIVERY_FAILURES).nullable(),
  httpStatus: z.number().nullable(),
  attemptedAt: z.date().nullable(),
  nextAttemptAt: z.date().nullable(),
  createdAt: z.date(),
});
export type Delivery = z.output<typeof deliveryView>;

export const webhookView = z.object({
  id: z.string(),
  name: z.string(),
  host: z.string(),
  format: z.enum(WEBHOOK_FORMATS),
  language: z.enum(LANGUAGES),
  events: z.array(z.enum(WEBHOOK_EVENTS)),
  isPaused: z.boolean(),
  /** The delivery that was attempted last. */
  latest: deliveryView.nullable(),
  createdAt: z.date(),
});
export type Webhook = z.output<typeof webhookView>;
