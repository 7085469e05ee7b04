import type { RequestHandler, Response } from 'express';
import type { Actor } from '../platform/actor';
import { may, VISITOR } from '../platform/actor';
import type { Context } from '../platform/context';
import { AppError } from '../platform/errors';
import { findMember } from '../platform/members';
import type { Route } from './route';

/** Finds the actor of a call under `/api/admin`. */
export function authenticate({ db, config }: Context): RequestHandler {
  return async (req, res, next) => {
    if (!req.user) throw new AppError('unauthenticated');
    const member = await findMember(db, config, req.user.email);
    if (!member) throw new AppError('forbidden');
    res.locals.actor = { type: 'member', member } satisfies Actor;
    next();
  };
}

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
  return actor;
}
