import { newTokenView, tokenForm, tokenView } from '@shared/schema';
import { created, json, noContent } from '../../http/responses';
import { route } from '../../http/route';
import { createToken, readTokens, revokeToken } from './service';

export const tokenRoutes = [
  route({
    method: 'get',
    path: '/api/admin/tokens',
    access: 'team',
    sessionOnly: true,
    summary: 'List your API tokens or, for an owner, everyone’s',
    response: json(tokenView.array()),
    handle: ({ ctx }) => readTokens(ctx),
  }),
  route({
    method: 'post',
    path: '/api/admin/tokens',
    access: 'team',
    sessionOnly: true,
    summary: 'Make an API token, which only this answer shows',
    body: tokenForm,
    response: created(newTokenView),
    handle: ({ ctx, caller, body }) => createToken(ctx, caller, body),
  }),
  route({
    method: 'delete',
    path: '/api/admin/tokens/:id',
    access: 'team',
    sessionOnly: true,
    summary: 'Revoke one of your API tokens or, for an owner, anyone’s',
    response: noContent,
    handle: ({ ctx, params }) => revokeToken(ctx, params.id),
  }),
];
