import type { RequestHandler } from 'express';
import type { Config } from '../platform/config';
import { AppError } from '../platform/errors';

export function isAdmin(config: Config, user: Express.User): boolean {
  return user.email.toLowerCase() === config.adminEmail;
}

/** The address is compared on every request, so changing `ADMIN_EMAIL` shuts the old admin out at once. */
export function requireAdmin(config: Config): RequestHandler {
  return (req, _res, next) => {
    if (!req.user) throw new AppError('unauthenticated');
    if (!isAdmin(config, req.user)) throw new AppError('forbidden');
    next();
  };
}
