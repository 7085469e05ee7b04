import { DAY_MS } from '@shared/rules/days';
import type { RequestKind } from '@shared/rules/requests';
import { DELIVERY_LOG_DAYS, type WebhookEvent } from '@shared/rules/webhooks';
import { webhookDeliveries, webhooks } from '@shared/schema';
import { and, arrayContains, eq, lte, ne, notExists, type SQL } from 'drizzle-orm';
import type { RequestRow } from '../../intake/requests';
import { isAmong } from '../../platform/bulk';
import type { Tx } from '../../platform/database';
import type { Listeners } from '../../platform/events';
import { enqueueDelivery } from './delivery';
import type { BookingChange } from './words';

type Occurrence = {
  kind: RequestKind | 'offer' | 'contract';
  record: { id: string; isDemo: boolean; isSpam?: boolean };
  at: Date;
  change?: BookingChange;
};

async function queue(tx: Tx, event: WebhookEvent, { kind, record, at, change }: Occurrence, only?: SQL): Promise<void> {
  if (record.isDemo || record.isSpam) return;
  const subscribed = await tx
    .select({ webhookId: webhooks.id })
    .from(webhooks)
    .where(and(arrayContains(webhooks.events, [event]), eq(webhooks.isPaused, false), only))
    // Or deleting a webhook at this moment would break the foreign key, and with it a visitor's request.
    .for('key share');
  if (subscribed.length === 0) return;
  const delivery = { event, recordKind: kind, recordId: record.id, change, createdAt: at };
  const queued = await tx
    .insert(webhookDeliveries)
    .values(subscribed.map(({ webhookId }) => ({ ...delivery, webhookId })))
    .returning({ id: webhookDeliveries.id });
  for (const { id } of queued) await enqueueDelivery(tx, id);
}

/** A request that was taken for spam is news to the webhooks that missed it, as far back as the log can tell. */
async function queueRestored(tx: Tx, kind: RequestKind, record: RequestRow, at: Date): Promise<void> {
  if (at.getTime() - record.createdAt.getTime() > DELIVERY_LOG_DAYS * DAY_MS) return;
  const { webhookId, recordId, status } = webhookDeliveries;
  const told = tx
    .select()
    .from(webhookDeliveries)
    .where(and(eq(webhookId, webhooks.id), eq(recordId, record.id), ne(status, 'dropped')));
  await queue(
    tx,
    'request.received',
    { kind, record, at },
    and(lte(webhooks.createdAt, record.createdAt), notExists(told)),
  );
}

function bookingChange(before: RequestRow<'appointment'>, after: RequestRow<'appointment'>): BookingChange | null {
  const isMoved = before.appointmentDate.getTime() !== after.appointmentDate.getTime();
  if (isMoved && after.status === 'scheduled') return 'moved';
  if (before.status !== after.status) return after.status;
  return after.status === 'scheduled' && before.meetingLink !== after.meetingLink ? 'link_changed' : null;
}

export const webhookListeners: Listeners = {
  'request.received': (tx, _ctx, { kind, request, at }) => queue(tx, 'request.received', { kind, record: request, at }),
  async 'request.changed'(tx, _ctx, { kind, request, before, at }): Promise<void> {
    if (before.isSpam) return queueRestored(tx, kind, request, at);
    const change = kind === 'appointment' && bookingChange(before as typeof request, request);
    if (change) await queue(tx, 'booking.changed', { kind, record: request, at, change });
  },
  async 'offer.moved'(tx, _ctx, { offer, status, at }): Promise<void> {
    if (status === 'won') await queue(tx, 'offer.won', { kind: 'offer', record: offer, at });
  },
  'offer.signed': (tx, _ctx, { offer, at }) => queue(tx, 'contract.signed', { kind: 'offer', record: offer, at }),
  'contract.renewal_due': (tx, _ctx, { contract, at }) =>
    queue(tx, 'contract.renewal_due', { kind: 'contract', record: contract, at }),
  'records.deleted': (tx, _ctx, { ids }) =>
    tx.update(webhookDeliveries).set({ recordId: null }).where(isAmong(webhookDeliveries.recordId, ids)),
};
