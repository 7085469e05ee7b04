import { MAX_WEBHOOKS, WEBHOOK_EVENTS, type WebhookEvent } from '@shared/rules/webhooks';
import {
  type Webhook,
  type WebhookChanges,
  type WebhookForm,
  type WebhookRow,
  type WebhookSecret,
  webhooks,
} from '@shared/schema';
import { eq } from 'drizzle-orm';
import { createIdempotently } from '../../intake/idempotency';
import { signedInMember } from '../../platform/actor';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { advisoryLock, only, type Queryable, type Tx, transaction } from '../../platform/database';
import { AppError, found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { checkedUrl } from './address';
import { findWebhook, latestAttempt } from './log';
import { newSecret } from './signature';

type Change = 'created' | 'changed' | 'rekeyed' | 'deleted';

declare module '../../platform/events' {
  interface Events {
    'webhook.changed': { id: string; host: string; change: Change };
  }
}

const TOO_MANY = {
  it: `Puoi avere al massimo ${MAX_WEBHOOKS} webhook: eliminane uno.`,
  en: `You can have at most ${MAX_WEBHOOKS} webhooks: delete one.`,
};

const inOrder = (events: WebhookEvent[]): WebhookEvent[] => WEBHOOK_EVENTS.filter((event) => events.includes(event));

function announce(tx: Tx, ctx: Context, { id, url }: WebhookRow, change: Change): Promise<void> {
  return emit(tx, ctx, 'webhook.changed', { id, host: new URL(url).host, change, at: ctx.clock.now() });
}

async function describe(db: Queryable, { url, secret: _secret, ...row }: WebhookRow): Promise<Webhook> {
  const { host } = new URL(url);
  return { ...row, name: row.name || host, host, latest: await latestAttempt(db, row.id) };
}

export async function listWebhooks(db: Queryable): Promise<Webhook[]> {
  const described: Webhook[] = [];
  for (const row of await db.select().from(webhooks).orderBy(webhooks.createdAt, webhooks.id)) {
    described.push(await describe(db, row));
  }
  return described;
}

export async function readWebhook(db: Queryable, id: string): Promise<Webhook> {
  return describe(db, await findWebhook(db, id));
}

/** The remembered answer is the id alone, so that the secret is stored in one place. */
export async function createWebhook(ctx: Context, caller: Caller, form: WebhookForm): Promise<WebhookSecret> {
  const url = checkedUrl(form.url, ctx.config.webhookAllowPrivate);
  const { id } = await createIdempotently(ctx, caller, async (tx) => {
    await advisoryLock(tx, 'webhooks');
    if ((await tx.$count(webhooks)) >= MAX_WEBHOOKS) throw new AppError('conflict', TOO_MANY);
    const values = {
      name: form.name ?? '',
      url: url.href,
      secret: newSecret(),
      format: form.format ?? 'standard',
      language: form.language ?? signedInMember(ctx.actor).language,
      events: inOrder(form.events),
      createdAt: ctx.clock.now(),
    };
    const row = only(await tx.insert(webhooks).values(values).returning());
    await announce(tx, ctx, row, 'created');
    return { id: row.id };
  });
  return { id, secret: (await findWebhook(ctx.db, id)).secret };
}

function update(ctx: Context, id: string, values: Partial<WebhookRow>, change: Change): Promise<WebhookRow> {
  return transaction(ctx.db, async (tx) => {
    const row = found(await tx.update(webhooks).set(values).where(eq(webhooks.id, id)).returning());
    await announce(tx, ctx, row, change);
    return row;
  });
}

export async function changeWebhook(ctx: Context, id: string, changes: WebhookChanges): Promise<Webhook> {
  if (Object.keys(changes).length === 0) return readWebhook(ctx.db, id);
  const url = changes.url && checkedUrl(changes.url, ctx.config.webhookAllowPrivate).href;
  const events = changes.events && inOrder(changes.events);
  // If it fails again after being mended, the owners must hear of it again.
  const mended = (url || changes.isPaused === false) && { isReported: false };
  return describe(ctx.db, await update(ctx, id, { ...changes, ...mended, url, events }, 'changed'));
}

export async function replaceSecret(ctx: Context, id: string): Promise<WebhookSecret> {
  const { secret } = await update(ctx, id, { secret: newSecret() }, 'rekeyed');
  return { id, secret };
}

export function deleteWebhook(ctx: Context, id: string): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    await announce(tx, ctx, found(await tx.delete(webhooks).where(eq(webhooks.id, id)).returning()), 'deleted');
  });
}
