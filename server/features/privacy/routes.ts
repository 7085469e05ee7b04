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
import { disconnectSignal } from '../../http/disconnect';
import { created, download, json, paged } from '../../http/responses';
import { route } from '../../http/route';
import { archive } from './copy/archive';
import { closeRequest, listRequests, logRequest, markDelivered, readRequest } from './log';
import { erase, lookUp, takeCopy } from './service';

/** Even reading is a POST, because a URL would put the address in proxy logs and in the browser's history. */
export const privacyRoutes = [
  route({
    method: 'post',
    path: '/api/admin/privacy/lookup',
    access: 'owner',
    onlyReads: true,
    summary: 'Read all that is held on an address',
    body: privacyLookupForm,
    response: json(holdingsView),
    handle: ({ ctx, body, caller, res }) =>
      lookUp(ctx, body, { language: caller.language, signal: disconnectSignal(res) }),
  }),
  route({
    method: 'post',
    path: '/api/admin/privacy/export',
    access: 'owner',
    summary: 'Export all that is held on an address, and log an open request for it',
    body: privacyExportForm,
    response: download('application/zip'),
    handle: async ({ ctx, body, caller, res }) =>
      archive(ctx.db, await takeCopy(ctx, body, { language: caller.language, signal: disconnectSignal(res) })),
  }),
  route({
    method: 'post',
    path: '/api/admin/privacy/erase',
    access: 'owner',
    summary: 'Erase all that is held on an address but won offers, and log that',
    body: privacyErasureForm,
    response: json(privacyRequestView),
    handle: ({ ctx, body, caller }) => erase(ctx, body, caller.language),
  }),
  route({
    method: 'get',
    path: '/api/admin/privacy/requests',
    access: 'owner',
    summary: 'List the log of privacy requests',
    query: listQuery(['open', 'done']),
    response: paged(privacyRequestView),
    handle: ({ ctx, query }) => listRequests(ctx, query),
  }),
  route({
    method: 'post',
    path: '/api/admin/privacy/requests',
    access: 'owner',
    summary: 'Log a privacy request, to answer later',
    body: privacyRequestForm,
    response: created(createdView),
    handle: ({ ctx, body, caller }) => logRequest(ctx, caller, body),
  }),
  route({
    method: 'get',
    path: '/api/admin/privacy/requests/:id',
    access: 'owner',
    summary: 'Read one privacy request',
    response: json(privacyRequestView),
    handle: ({ ctx, params }) => readRequest(ctx, params.id),
  }),
  route({
    method: 'post',
    path: '/api/admin/privacy/requests/:id/delivered',
    access: 'owner',
    summary: 'Close a request for a copy, once the copy has reached the person',
    response: json(privacyRequestView),
    handle: ({ ctx, params }) => markDelivered(ctx, params.id),
  }),
  route({
    method: 'post',
    path: '/api/admin/privacy/requests/:id/close',
    access: 'owner',
    summary: 'Close a privacy request with no export or erasure',
    response: json(privacyRequestView),
    handle: ({ ctx, params }) => closeRequest(ctx, params.id),
  }),
];
