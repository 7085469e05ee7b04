import {
  createdView,
  holdingsView,
  listQuery,
  privacyErasureForm,
  privacyExportForm,
  privacyLookupForm,
  privacyRequestForm,
  privacyRequestView,
} from '@shared/schema';
import { created, download, json, paged } from '../../http/answers';
import { disconnectSignal } from '../../http/disconnect';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { archive } from './copy/archive';
import { closeRequest, listRequests, logRequest, markDelivered, readRequest } from './log';
import { erase, lookUp, takeCopy } from './service';

/** Even reading is a POST, because a URL would put the address in proxy logs and in the browser's history. */
export function privacyRoutes(ctx: Context): Route[] {
  return [
    route({
      method: 'post',
      path: '/api/admin/privacy/lookup',
      summary: 'Read all that is held on an address',
      body: privacyLookupForm,
      answer: json(holdingsView),
      handle: ({ body, caller, res }) =>
        lookUp(ctx, body, { language: caller.language, signal: disconnectSignal(res) }),
    }),
    route({
      method: 'post',
      path: '/api/admin/privacy/export',
      summary: 'Export all that is held on an address, and log an open request for it',
      body: privacyExportForm,
      answer: download('application/zip'),
      handle: async ({ body, caller, res }) =>
        archive(ctx.db, await takeCopy(ctx, body, { language: caller.language, signal: disconnectSignal(res) })),
    }),
    route({
      method: 'post',
      path: '/api/admin/privacy/erase',
      summary: 'Erase all that is held on an address but won offers, and log that',
      body: privacyErasureForm,
      answer: json(privacyRequestView),
      handle: ({ body, caller }) => erase(ctx, body, caller.language),
    }),
    route({
      method: 'get',
      path: '/api/admin/privacy/requests',
      summary: 'List the log of privacy requests',
      query: listQuery(['open', 'done']),
      answer: paged(privacyRequestView, ctx.config.publicUrl),
      handle: ({ query }) => listRequests(ctx, query),
    }),
    route({
      method: 'post',
      path: '/api/admin/privacy/requests',
      summary: 'Log a privacy request, to answer later',
      body: privacyRequestForm,
      answer: created(createdView),
      handle: ({ body, caller }) => logRequest(ctx, caller, body),
    }),
    route({
      method: 'get',
      path: '/api/admin/privacy/requests/:id',
      summary: 'Read one privacy request',
      answer: json(privacyRequestView),
      handle: ({ params }) => readRequest(ctx, params.id),
    }),
    route({
      method: 'post',
      path: '/api/admin/privacy/requests/:id/delivered',
      summary: 'Close a request for a copy, once the copy has reached the person',
      answer: json(privacyRequestView),
      handle: ({ params }) => markDelivered(ctx, params.id),
    }),
    route({
      method: 'post',
      path: '/api/admin/privacy/requests/:id/close',
      summary: 'Close a privacy request with no export or erasure',
      answer: json(privacyRequestView),
      handle: ({ params }) => closeRequest(ctx, params.id),
    }),
  ];
}
