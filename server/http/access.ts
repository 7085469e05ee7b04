import type { Request, RequestHandler, Response } from 'express';
import type { Actor } from '../platform/actor';
import { may, VISITOR } from '../platform/actor';
import type { Context } from '../platform/context';
import { AppError } from '../platform/errors';
import { findMember } from '../platform/members';
import { findTokenActor } from '../platform/tokens';
import { countAttempt } from './attempts';
import { describeCaller } from './caller';
import type { Route } from './route';

async function bearerActor(ctx: Context, req: Request, res: Response, secret: string): Promise<Actor> {
  const actor = await findTokenActor(ctx, secret);
  if (actor) return actor;
  await countAttempt(ctx, describeCaller(ctx, req).addressHash);
  res.set('WWW-Authenticate', 'Bearer error="invalid_token"');
  throw new AppError('unauthenticated', {
    it: 'Il token API non è valido o è stato revocato.',
    en: 'The API token is not valid or has been revoked.',
  });
}

async function sessionActor({ db, config }: Context, req: Request): Promise<Actor> {
  if (!req.user) throw new AppError('unauthenticated');
  const member = await findMember(db, config, req.user.email);
  if (!member) throw new AppError('forbidden');
  return { type: 'member', member };
}

/** Finds the actor of a call under `/api/admin`. A token counts before a cookie, so a bad one is never overlooked. */
export function authenticate(ctx: Context): RequestHandler {
  return async (req, res, next) => {
    const [scheme, secret = ''] = req.get('Authorization')?.split(/ +/) ?? [];
    const isBearer = scheme?.toLowerCase() === 'bearer';
    res.locals.actor = await (isBearer ? bearerActor(ctx, req, res, secret) : sessionActor(ctx, req));
    next();
  };
}

export const changesData = ({ method, onlyReads }: Route): boolean => method !== 'get' && !onlyReads;

/** The route's actor: a visitor, or the one that `authenticate` found if they may call it. */
export function authorize(res: Response, route: Route): Actor {
  if (route.access === 'public') return VISITOR;
  const actor: Actor = res.locals.actor;
  if (!may(actor, route.access)) throw new AppError('forbidden');
  if (actor.type === 'token' && route.sessionOnly) {
    throw new AppError('forbidden', {
      it: 'Un token API non può farlo. Accedi all’area riservata.',
      en: 'An API token can’t do this. Sign in to the admin.',
    });
  }
  if (actor.type === 'token' && actor.token.readOnly && changesData(route)) {
    throw new AppError('forbidden', { it: 'Questo token API è di sola lettura.', en: 'This API token is read-only.' });
  }
  return actor;
}
