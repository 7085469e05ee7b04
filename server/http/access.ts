import type { Area } from '@shared/rules/roles';
import type { RequestHandler, Response } from 'express';
import type { Actor } from '../platform/actor';
import { may } from '../platform/actor';
import type { Context } from '../platform/context';
import { AppError } from '../platform/errors';
import { findMember } from '../platform/members';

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

/** The actor that `authenticate` found, if they may enter this area. */
export function authorize(res: Response, area: Area): Actor {
  const actor: Actor = res.locals.actor;
  if (!may(actor, area)) throw new AppError('forbidden');
  return actor;
}
