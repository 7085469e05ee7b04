import { linkRequestForm, loginLinkForm, loginOptionsView, sessionView, userView } from '@shared/schema';
import { json, noContent, redirect } from '../../http/responses';
import { route } from '../../http/route';
import { startSession } from '../../http/start-session';
import { spendLoginLink } from './login-links';
import { canMailLinks, requestLink } from './mailed-links';
import { passkeyMode } from './passkeys/requirement';
import { trustSession } from './passkeys/session-rule';
import { endOtherSessions, endOwnSession, listSessions, signMemberOut } from './sessions';
import { currentUser, endSession, finishOidcSignIn, startOidcSignIn } from './sign-in';

const signIn = { session: true, limited: true };
const ownSessions = { access: 'team', sessionOnly: true } as const;

export const authRoutes = [
  route({
    method: 'get',
    path: '/api/auth/user',
    access: 'public',
    summary: 'Read the signed-in user',
    session: true,
    response: json(userView),
    handle: ({ ctx, req }) => currentUser(ctx, req),
  }),
  route({
    method: 'get',
    path: '/api/auth/options',
    access: 'public',
    summary: 'Say how the team can sign in',
    response: json(loginOptionsView),
    handle: async ({ ctx }) => ({
      oidc: ctx.config.oidc !== null,
      mail: canMailLinks(ctx.config),
      isLocal: ctx.config.isLocal,
      passkeys: await passkeyMode(ctx.db, ctx.config),
    }),
  }),
  route({
    ...signIn,
    method: 'get',
    path: '/api/login',
    access: 'public',
    summary: 'Go to the OIDC provider or, without one, to /login',
    response: redirect,
    handle: ({ ctx, req }) => startOidcSignIn(ctx, req),
  }),
  route({
    ...signIn,
    method: 'get',
    path: '/api/callback',
    access: 'public',
    summary: 'Come back from the OIDC provider',
    response: redirect,
    handle: ({ ctx, req }) => finishOidcSignIn(ctx, req),
  }),
  route({
    ...signIn,
    method: 'post',
    path: '/api/login/link',
    access: 'public',
    summary: 'Spend a sign-in link and start the session',
    body: loginLinkForm,
    response: json(userView),
    async handle({ ctx, req, body }) {
      const { email, wasMailed } = await spendLoginLink(ctx, body.token);
      await startSession(ctx, req, { email }, 'link');
      if (!wasMailed) await trustSession(req);
      return currentUser(ctx, req);
    },
  }),
  route({
    method: 'post',
    path: '/api/login/request',
    access: 'public',
    summary: 'Ask for a sign-in link by e-mail; the answer is the same for any address',
    limited: true,
    body: linkRequestForm,
    response: noContent,
    handle: ({ ctx, caller, body }) => requestLink(ctx, body.email, caller.language),
  }),
  route({
    method: 'get',
    path: '/api/logout',
    access: 'public',
    summary: 'End the session',
    session: true,
    response: redirect,
    async handle({ ctx, req, res }) {
      await endSession(ctx, req, res);
      return '/';
    },
  }),
  route({
    ...ownSessions,
    method: 'get',
    path: '/api/admin/account/sessions',
    summary: 'List your own sessions',
    response: json(sessionView.array()),
    handle: ({ ctx, req }) => listSessions(ctx, req),
  }),
  route({
    ...ownSessions,
    method: 'delete',
    path: '/api/admin/account/sessions',
    summary: 'End all your sessions but this one',
    response: noContent,
    handle: ({ ctx, req }) => endOtherSessions(ctx, req),
  }),
  route({
    ...ownSessions,
    method: 'delete',
    path: '/api/admin/account/sessions/:key',
    summary: 'End one of your sessions',
    response: noContent,
    handle: ({ ctx, req, params }) => endOwnSession(ctx, req, params.key),
  }),
  route({
    method: 'delete',
    path: '/api/admin/team/:id/sessions',
    access: 'owner',
    sessionOnly: true,
    summary: 'End a member’s sessions, sign-in links, API tokens and calendar feed, leaving them on the team',
    response: noContent,
    handle: ({ ctx, params }) => signMemberOut(ctx, params.id),
  }),
];
