import { promisify } from 'node:util';
import type { UserView } from '@shared/schema';
import type { Request, Response } from 'express';
import type { Configuration } from 'openid-client';
import { sessionCookie } from '../../http/session';
import { startSession } from '../../http/start-session';
import type { Context } from '../../platform/context';
import { AppError } from '../../platform/errors';
import { findMember } from '../../platform/members';
import type { PendingSignIn } from './oidc';
import { discoverProvider, finishCodeFlow, startCodeFlow } from './oidc';
import { failureReason, SignInRefused, UnverifiedAddress } from './oidc-failure';
import { mustEnrol } from './passkeys/session-rule';

declare module 'express-session' {
  interface SessionData {
    pendingSignIn: PendingSignIn;
  }
}

export async function currentUser(ctx: Context, req: Request): Promise<UserView> {
  const { user } = req;
  if (!user) throw new AppError('unauthenticated');
  const member = await findMember(ctx.db, ctx.config, user.email);
  const mustEnrolPasskey = member !== null && (await mustEnrol(ctx, req, member.id));
  return { ...user, isAdmin: member !== null, member, mustEnrolPasskey };
}

export async function endSession({ config }: Context, req: Request, res: Response): Promise<void> {
  // Signing out is a plain link, which another site must not be able to follow for the admin.
  if (req.get('Sec-Fetch-Site') === 'cross-site') return;
  await promisify(req.session.destroy.bind(req.session))();
  res.clearCookie(sessionCookie(config), { secure: config.isHttps });
}

/**
 * Runs one step of the code flow, and answers where the browser goes from here. The provider is discovered afresh each
 * time, so that the site starts without it and follows its changes.
 */
async function withProvider(ctx: Context, run: (provider: Configuration) => Promise<string>): Promise<string> {
  if (!ctx.config.oidc) return '/login';
  let step = 'discovery';
  try {
    const provider = await discoverProvider(ctx.config.oidc);
    step = 'code flow';
    return await run(provider);
  } catch (err) {
    ctx.log.warn({ err, step, reason: failureReason(err) }, 'sign-in with the OIDC provider failed');
    return `/login?error=${err instanceof UnverifiedAddress ? 'unverified' : 'provider'}`;
  }
}

export function startOidcSignIn(ctx: Context, { session }: Request): Promise<string> {
  return withProvider(ctx, async (provider) => {
    const { url, pending } = await startCodeFlow(ctx, provider);
    session.pendingSignIn = pending;
    // Before the redirect, which could otherwise come back first.
    await promisify(session.save.bind(session))();
    return url;
  });
}

export function finishOidcSignIn(ctx: Context, req: Request): Promise<string> {
  return withProvider(ctx, async (provider) => {
    const { pendingSignIn } = req.session;
    if (!pendingSignIn) throw new SignInRefused('this browser has no sign-in in progress');
    const { search } = new URL(req.originalUrl, ctx.config.publicUrl);
    await startSession(ctx, req, await finishCodeFlow(ctx, provider, search, pendingSignIn), 'oidc');
    return '/admin';
  });
}
