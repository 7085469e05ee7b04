import type { Area } from '@shared/rules/roles';
import type { RequestHandler, Response } from 'express';
import type { Actor } from '../platform/actor';
import { may } from '../platform/actor';
import type { Config } from '../platform/config';
import type { Context } from '../platform/context';
import { AppError } from '../platform/errors';

export function isAdmin(config: Config, user: Express.User): boolean {
  return user.email.toLowerCase() === config.adminEmail;
}

/** Finds the actor. The address is compared on every request, so changing `ADMIN_EMAIL` shuts the old admin out at once. */
export function authenticate({ config }: Context): RequestHandler {
  return (req, res, next) => {
    if (!req.user) throw new AppError('unauthenticated');
    if (!isAdmin(config, req.user)) throw new AppError('forbidden');
    res.locals.actor = { type: 'member', member: { ...req.user, role: 'owner' } } satisfies Actor;
    next();
  };
}

/** The actor that `authenticate` found, if they may enter this area. */
export function authorize(res: Response, area: Area): Actor {
  const actor: Actor = res.locals.actor;
  if (!may(actor, area)) throw new AppError('forbidden');
  return actor;
}
