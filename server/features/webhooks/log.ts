import { randomUUID } from 'node:crypto';
import { DELIVERIES_SHOWN, TEST_EVENT } from '@shared/rules/webhooks';
import { type Delivery, type DeliveryRow, type WebhookRow, webhookDeliveries, webhooks } from '@shared/schema';
import { and, desc, eq, inArray, isNotNull, ne } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { only, type Queryable, transaction } from '../../platform/database';
import { AppError, found } from '../../platform/errors';
import { afterAttempt, enqueueDelivery, forgetFailures, send } from './delivery';
import { hrefOf } from './news';

const IS_PAUSED = { it: 'Il webhook è in pausa: prima riattivalo.', en: 'The webhook is paused: resume it first.' };

const describe = (row: DeliveryRow): Delivery => ({ ...row, href: row.recordId && hrefOf(row) });

export async function findWebhook(db: Queryable, id: string): Promise<WebhookRow> {
  return found(await db.select().from(webhooks).where(eq(webhooks.id, id)));
}

export async function readDeliveries(db: Queryable, webhookId: string): Promise<Delivery[]> {
  await findWebhook(db, webhookId);
  const rows = await db
    .select()
    .from(webhookDeliveries)
    .where(eq(webhookDeliveries.webhookId, webhookId))
    .orderBy(desc(webhookDeliveries.createdAt))
    .limit(DELIVERIES_SHOWN);
  return rows.map(describe);
}

export async function latestAttempt(db: Queryable, webhookId: string): Promise<Delivery | null> {
  const [row] = await db
    .select()
    .from(webhookDeliveries)
    .where(and(eq(webhookDeliveries.webhookId, webhookId), isNotNull(webhookDeliveries.attemptedAt)))
    .orderBy(desc(webhookDeliveries.attemptedAt))
    .limit(1);
  return row ? describe(row) : null;
}

/** Sent at once and only once, even while the webhook is paused, so that whoever asked sees the result. */
export async function sendTest(ctx: Context, webhookId: string): Promise<Delivery> {
  const webhook = await findWebhook(ctx.db, webhookId);
  const blank = { recordKind: null, recordId: null, change: null, failure: null, httpStatus: null };
  const unsent = { status: 'waiting', attempts: 0, attemptedAt: null, nextAttemptAt: null } as const;
  const test: DeliveryRow = {
    id: randomUUID(),
    webhookId,
    event: TEST_EVENT,
    createdAt: ctx.clock.now(),
    ...blank,
    ...unsent,
  };
  const outcome = await send(ctx, webhook, test);
  if (!outcome) throw new Error('A test always has something to send');
  return transaction(ctx.db, async (tx) => {
    found(await tx.select({ id: webhooks.id }).from(webhooks).where(eq(webhooks.id, webhookId)).for('key share'));
    if (!outcome.failure) await forgetFailures(tx, webhookId);
    const attempted = afterAttempt(test, outcome, ctx.clock.now());
    return describe(only(await tx.insert(webhookDeliveries).values(attempted).returning()));
  });
}

/** Tries at once all that has not arrived, each under its own `webhook-id`. Answers how many. */
export function retryDeliveries({ db, clock }: Context, id: string): Promise<number> {
  return transaction(db, async (tx) => {
    if ((await findWebhook(tx, id)).isPaused) throw new AppError('conflict', IS_PAUSED);
    const { webhookId, status, event } = webhookDeliveries;
    const due = await tx
      .update(webhookDeliveries)
      .set({ status: 'waiting', nextAttemptAt: clock.now() })
      .where(and(eq(webhookId, id), inArray(status, ['waiting', 'failed']), ne(event, TEST_EVENT)))
      .returning({ id: webhookDeliveries.id });
    for (const delivery of due) await enqueueDelivery(tx, delivery.id);
    return due.length;
  });
}
