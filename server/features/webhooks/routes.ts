import { deliveryView, webhookChanges, webhookForm, webhookSecretView, webhookView } from '@shared/schema';
import * as z from 'zod';
import { created, json, noContent } from '../../http/responses';
import { route } from '../../http/route';
import { readDeliveries, retryDeliveries, sendTest } from './log';
import { changeWebhook, createWebhook, deleteWebhook, listWebhooks, readWebhook, replaceSecret } from './service';

/** Closed to tokens: a webhook that one had made would go on sending after the token was revoked. */
const OWNERS = { access: 'owner', sessionOnly: true } as const;

export const webhookRoutes = [
  route({
    method: 'get',
    path: '/api/admin/webhooks',
    ...OWNERS,
    summary: 'List the webhooks, each with its latest attempt',
    response: json(webhookView.array()),
    handle: ({ ctx }) => listWebhooks(ctx.db),
  }),
  route({
    method: 'post',
    path: '/api/admin/webhooks',
    ...OWNERS,
    summary: 'Add a webhook, whose secret only this answer shows',
    body: webhookForm,
    response: created(webhookSecretView),
    handle: ({ ctx, caller, body }) => createWebhook(ctx, caller, body),
  }),
  route({
    method: 'get',
    path: '/api/admin/webhooks/:id',
    ...OWNERS,
    summary: 'Read a webhook',
    response: json(webhookView),
    handle: ({ ctx, params }) => readWebhook(ctx.db, params.id),
  }),
  route({
    method: 'patch',
    path: '/api/admin/webhooks/:id',
    ...OWNERS,
    summary: 'Change, pause or resume a webhook',
    body: webhookChanges,
    response: json(webhookView),
    handle: ({ ctx, params, body }) => changeWebhook(ctx, params.id, body),
  }),
  route({
    method: 'post',
    path: '/api/admin/webhooks/:id/secret',
    ...OWNERS,
    summary: 'Replace a webhook’s secret',
    response: json(webhookSecretView),
    handle: ({ ctx, params }) => replaceSecret(ctx, params.id),
  }),
  route({
    method: 'post',
    path: '/api/admin/webhooks/:id/test',
    ...OWNERS,
    summary: 'Send a test message now, and answer how it went',
    response: json(deliveryView),
    handle: ({ ctx, params }) => sendTest(ctx, params.id),
  }),
  route({
    method: 'get',
    path: '/api/admin/webhooks/:id/deliveries',
    ...OWNERS,
    summary: 'List a webhook’s latest deliveries',
    response: json(deliveryView.array()),
    handle: ({ ctx, params }) => readDeliveries(ctx.db, params.id),
  }),
  route({
    method: 'post',
    path: '/api/admin/webhooks/:id/retry',
    ...OWNERS,
    summary: 'Try again now every delivery that has not arrived',
    response: json(z.object({ count: z.number() })),
    handle: async ({ ctx, params }) => ({ count: await retryDeliveries(ctx, params.id) }),
  }),
  route({
    method: 'delete',
    path: '/api/admin/webhooks/:id',
    ...OWNERS,
    summary: 'Delete a webhook, with its log and whatever is waiting',
    response: noContent,
    handle: ({ ctx, params }) => deleteWebhook(ctx, params.id),
  }),
];
