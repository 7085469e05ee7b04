import { linkRequestForm, loginLinkForm, loginOptionsView, userView } from '@shared/schema';
import { json, noContent, redirect } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Sessions } from '../../http/session';
import type { Context } from '../../platform/context';
import { spendLoginLink } from './login-links';
import { canMailLinks, requestLink } from './mailed-links';
import { continueOidc, currentUser, endSession, startSession } from './sign-in';

export function authRoutes(ctx: Context, sessions: Sessions): Route[] {
  const signIn = { session: true, limited: true };
  return [
    route({
      method: 'get',
      path: '/api/auth/user',
      summary: 'Read the signed-in user',
      session: true,
      answer: json(userView),
      handle: ({ req }) => currentUser(ctx, req),
    }),
    route({
      method: 'get',
      path: '/api/auth/options',
      summary: 'Say how the admin can sign in',
      answer: json(loginOptionsView),
      handle: () => ({ oidc: ctx.config.oidc !== null, mail: canMailLinks(ctx.config), isLocal: ctx.config.isLocal }),
    }),
    route({
      ...signIn,
      method: 'get',
      path: '/api/login',
      summary: 'Go to the OIDC provider or, without one, to /login',
      answer: redirect,
      handle: ({ req }) => continueOidc(ctx, sessions, req),
    }),
    route({
      ...signIn,
      method: 'get',
      path: '/api/callback',
      summary: 'Come back from the OIDC provider',
      answer: redirect,
      handle: ({ req }) => continueOidc(ctx, sessions, req),
    }),
    route({
      ...signIn,
      method: 'post',
      path: '/api/login/link',
      summary: 'Spend a sign-in link and start the session',
      body: loginLinkForm,
      answer: json(userView),
      async handle({ req, body }) {
        await startSession(req, await spendLoginLink(ctx, body.token));
        return currentUser(ctx, req);
      },
    }),
    route({
      method: 'post',
      path: '/api/login/request',
      summary: 'Ask for a sign-in link by e-mail; the answer is the same for any address',
      limited: true,
      body: linkRequestForm,
      answer: noContent,
      handle: ({ caller, body }) => requestLink(ctx, body.email, caller.language),
    }),
    route({
      method: 'get',
      path: '/api/logout',
      summary: 'End the session',
      session: true,
      answer: redirect,
      async handle({ req, res }) {
        await endSession(req, res);
        return '/';
      },
    }),
  ];
}
