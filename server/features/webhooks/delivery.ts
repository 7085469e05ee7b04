import { HOUR_MS } from '@shared/rules/days';
import { RETRY_WAITS_MS, TEST_EVENT } from '@shared/rules/webhooks';
import { type DeliveryRow, type WebhookRow, webhookDeliveries, webhooks } from '@shared/schema';
import { and, eq, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type Queryable, type Tx, transaction } from '../../platform/database';
import { enqueue, type Job } from '../../platform/jobs/job';
import { FORMATS } from './formats';
import { hrefOf, readNews } from './news';
import { type Outcome, post } from './post';
import { reportFailure } from './report';
import { signedHeaders } from './signature';

const REPORT_AFTER_MS = 2 * HOUR_MS;
const GONE = 410;

const isStillWaiting = (id: string): SQL | undefined =>
  and(eq(webhookDeliveries.id, id), eq(webhookDeliveries.status, 'waiting'));

/** Behind mail, so that a slow receiver delays no customer's message. */
export function enqueueDelivery(db: Queryable, id: string, runAt?: Date): Promise<void> {
  return enqueue(db, deliverWebhook, { id }, { runAt, key: `webhook:${id}`, priority: 1 });
}

/** Null when there is no longer anything to tell. */
export async function send(
  ctx: Context,
  { url, secret, format, language }: WebhookRow,
  delivery: DeliveryRow,
  stopping?: AbortSignal,
): Promise<Outcome | null> {
  const news = await readNews(ctx, delivery, language);
  if (!news) return null;
  const link = ctx.config.publicUrl + hrefOf(delivery);
  const message = { ...news, type: delivery.event, at: delivery.createdAt, url: link, language };
  const body = JSON.stringify(FORMATS[format](message));
  const headers = signedHeaders(secret, delivery.id, body, ctx.clock.now());
  return post({ url, headers, body, allowPrivate: ctx.config.webhookAllowPrivate }, stopping);
}

function nextAttempt({ event, attempts }: DeliveryRow, outcome: Outcome, now: Date): Date | null {
  const wait = RETRY_WAITS_MS[attempts];
  if (!outcome.failure || outcome.httpStatus === GONE || event === TEST_EVENT || !wait) return null;
  return new Date(now.getTime() + Math.max(wait, Math.min(outcome.retryAfterMs ?? 0, HOUR_MS)));
}

/** What an attempt makes of its delivery. */
export function afterAttempt(delivery: DeliveryRow, outcome: Outcome, now: Date): Omit<DeliveryRow, 'recordId'> {
  const { failure, httpStatus } = outcome;
  const { recordId: _mayBeErasedMeanwhile, ...kept } = delivery;
  const nextAttemptAt = nextAttempt(delivery, outcome, now);
  const status = nextAttemptAt ? 'waiting' : failure ? 'failed' : 'delivered';
  return { ...kept, status, failure, httpStatus, attempts: delivery.attempts + 1, attemptedAt: now, nextAttemptAt };
}

async function record(
  tx: Tx,
  ctx: Context,
  webhook: WebhookRow,
  delivery: DeliveryRow,
  outcome: Outcome,
): Promise<void> {
  const after = afterAttempt(delivery, outcome, ctx.clock.now());
  const { id, attempts, failure, httpStatus, nextAttemptAt } = after;
  const ageMs = ctx.clock.now().getTime() - delivery.createdAt.getTime();
  // The webhook before its delivery, in the order that deleting it locks them.
  if (!failure) await forgetFailures(tx, webhook.id);
  else if (httpStatus === GONE) await reportFailure(tx, ctx, webhook, 'gone');
  else if (attempts > 1 && ageMs > REPORT_AFTER_MS) await reportFailure(tx, ctx, webhook, 'failing');
  await tx.update(webhookDeliveries).set(after).where(isStillWaiting(id));
  if (nextAttemptAt) await enqueueDelivery(tx, id, nextAttemptAt);
  if (failure) ctx.log.warn({ webhookId: webhook.id, attempts, failure, httpStatus }, 'webhook not delivered');
}

export async function forgetFailures(db: Queryable, webhookId: string): Promise<void> {
  const isReported = and(eq(webhooks.id, webhookId), eq(webhooks.isReported, true));
  await db.update(webhooks).set({ isReported: false }).where(isReported);
}

const deliverWebhook: Job<{ id: string }> = {
  name: 'deliver-webhook',
  async run(ctx, { id }, stopping) {
    const [due] = await ctx.db
      .select({ delivery: webhookDeliveries, webhook: webhooks })
      .from(webhookDeliveries)
      .innerJoin(webhooks, eq(webhooks.id, webhookDeliveries.webhookId))
      .where(isStillWaiting(id));
    if (!due) return;
    const { delivery, webhook } = due;
    const giveUp = (how: Partial<DeliveryRow>): Promise<unknown> =>
      ctx.db
        .update(webhookDeliveries)
        .set({ ...how, nextAttemptAt: null })
        .where(isStillWaiting(id));

    if (webhook.isPaused) return giveUp({ status: 'failed', failure: 'paused' });
    const outcome = await send(ctx, webhook, delivery, stopping);
    if (!outcome) return giveUp({ status: 'dropped' });
    return transaction(ctx.db, (tx) => record(tx, ctx, webhook, delivery, outcome));
  },
};

export const webhookJobs: Job[] = [deliverWebhook];
