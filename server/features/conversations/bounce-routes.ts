import { addressForm, bouncedAddressesView } from '@shared/schema';
import { json, noContent } from '../../http/responses';
import { route } from '../../http/route';
import { candidateAddressee, clearBounced, personAddressee, readBounced } from './bounced-addresses';

export const bounceRoutes = [
  route({
    method: 'get',
    path: '/api/admin/people/:id/bounces',
    access: 'sales',
    summary: 'List a person’s addresses from which mail comes back',
    response: json(bouncedAddressesView),
    handle: async ({ ctx, params }) => readBounced(ctx, await personAddressee(ctx, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/admin/people/:id/bounces/clear',
    access: 'sales',
    summary: 'Say that a person’s address works again',
    body: addressForm,
    response: noContent,
    handle: async ({ ctx, params, body }) => clearBounced(ctx, await personAddressee(ctx, params.id), body.email),
  }),
  route({
    method: 'get',
    path: '/api/admin/job-applications/:id/bounces',
    access: 'hiring',
    summary: 'List a candidate’s address, if mail comes back from it',
    response: json(bouncedAddressesView),
    handle: async ({ ctx, params }) => readBounced(ctx, await candidateAddressee(ctx, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/admin/job-applications/:id/bounces/clear',
    access: 'hiring',
    summary: 'Say that a candidate’s address works again',
    body: addressForm,
    response: noContent,
    handle: async ({ ctx, params, body }) => clearBounced(ctx, await candidateAddressee(ctx, params.id), body.email),
  }),
];
