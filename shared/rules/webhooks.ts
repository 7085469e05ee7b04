import { HOUR_MS, MINUTE_MS } from './days';

export const WEBHOOK_EVENTS = [
  'request.received',
  'booking.changed',
  'offer.won',
  'contract.signed',
  'contract.renewal_due',
] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

/** What the test button sends. Nobody subscribes to it. */
export const TEST_EVENT = 'webhook.test';
export const DELIVERY_EVENTS = [...WEBHOOK_EVENTS, TEST_EVENT] as const;

export const WEBHOOK_FORMATS = ['standard', 'slack', 'teams'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

/** A delivery is `dropped` when its record was erased, marked as spam or taken back before it could leave. */
export const DELIVERY_STATUSES = ['waiting', 'delivered', 'failed', 'dropped'] as const;

/** Why a delivery has not arrived. The receiver's own words are never kept, since they may quote what it was sent. */
export const DELIVERY_FAILURES = [
  'refused',
  'redirect',
  'timeout',
  'unknown_host',
  'certificate',
  'unreachable',
  'private_address',
  'paused',
  'restored',
] as const;
export type DeliveryFailure = (typeof DELIVERY_FAILURES)[number];

export const MAX_WEBHOOKS = 10;
export const MAX_WEBHOOK_URL_LENGTH = 2000;
export const WEBHOOK_TIMEOUT_SECONDS = 10;
export const DELIVERY_LOG_DAYS = 30;
export const DELIVERIES_SHOWN = 50;

/** The waits between attempts. They add up to three days, which outlasts a weekend. */
export const RETRY_WAITS_MS = [
  5000,
  30_000,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  ...[2, 5, 10, 14, 20, 20].map((hours) => hours * HOUR_MS),
];

export const WEBHOOKS_SCREEN = '/admin/settings/webhooks';
