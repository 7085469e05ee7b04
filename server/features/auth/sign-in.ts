import { promisify } from 'node:util';
import type { UserView } from '@shared/schema';
import type { Request, Response } from 'express';
import { isAdmin } from '../../http/require-admin';
import { SESSION_COOKIE, type Sessions } from '../../http/session';
import type { Context } from '../../platform/context';
import { AppError } from '../../platform/errors';
import { oidcStrategy } from './oidc';
import { failureReason, SignInRefused, UnverifiedAddress } from './oidc-failure';

export function currentUser({ config }: Context, { user }: Request): UserView {
  if (!user) throw new AppError('unauthenticated');
  return { ...user, isAdmin: isAdmin(config, user) };
}

/** Passport replaces the session, and has stored the new one by the time this ends. */
export async function startSession(req: Request, user: Express.User): Promise<void> {
  await promisify<Express.User, void>(req.logIn.bind(req))(user);
}

export async function endSession(req: Request, res: Response): Promise<void> {
  // Signing out is a plain link, which another site must not be able to follow for the admin.
  if (req.get('Sec-Fetch-Site') === 'cross-site') return;
  await promisify(req.session.destroy.bind(req.session))();
  res.clearCookie(SESSION_COOKIE);
}

/** Runs the next step of the code flow, and answers where the browser goes from here. */
export async function continueOidc(ctx: Context, { passport }: Sessions, req: Request): Promise<string> {
  if (!ctx.config.oidc) return '/login';
  let step = 'discovery';
  try {
    const strategy = await oidcStrategy(ctx, ctx.config.oidc);
    step = 'code flow';
    const outcome = await new Promise<Express.User | string>((resolve, reject) => {
      // Passport redirects by itself, before the session is stored. This catches the address instead.
      let location = '';
      const heldBack = {
        setHeader(name: string, value: string): void {
          if (name === 'Location') location = value;
        },
        end: () => resolve(location),
      };
      function done(error: unknown, user?: Express.User | false, info?: { error?: string }): void {
        const why = info?.error ? 'the provider refused' : 'this browser has no sign-in in progress';
        if (user) resolve(user);
        else reject(error ?? new SignInRefused(why, { cause: info }));
      }
      passport.authenticate(strategy, done)(req, heldBack, reject);
    });
    if (typeof outcome === 'string') {
      await promisify(req.session.save.bind(req.session))();
      return outcome;
    }
    await startSession(req, outcome);
    return '/admin';
  } catch (err) {
    ctx.log.warn({ err, step, reason: failureReason(err) }, 'sign-in with the OIDC provider failed');
    return `/login?error=${err instanceof UnverifiedAddress ? 'unverified' : 'provider'}`;
  }
}
