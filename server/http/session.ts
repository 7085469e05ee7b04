import { HOUR_MS } from '@shared/rules/days';
import { STORAGE_KEYS } from '@shared/rules/storage-keys';
import type { UserView } from '@shared/schema';
import connectPgSimple from 'connect-pg-simple';
import type { RequestHandler } from 'express';
import expressSession from 'express-session';
import passport from 'passport';
import type { Context } from '../platform/context';

declare global {
  namespace Express {
    interface User extends Omit<UserView, 'isAdmin' | 'member'> {}
  }
}

export const SESSION_COOKIE = STORAGE_KEYS.adminSession;
const SESSION_MS = 12 * HOUR_MS;

type SignedIn = { user: Express.User; until: number };

export type Sessions = { middleware: RequestHandler[]; close(): void };

/** Sessions live in Postgres and end 12 hours after sign-in. Visitors get none. */
export function createSessions({ config, pool, clock, log, secret }: Context): Sessions {
  const PgStore = connectPgSimple(expressSession);
  const store = new PgStore({
    pool,
    tableName: 'sessions',
    disableTouch: true,
    errorLog: () => log.warn('expired sessions could not be pruned'),
  });

  const authenticator = new passport.Authenticator();
  authenticator.serializeUser<SignedIn>((user, done) =>
    done(null, { user, until: clock.now().getTime() + SESSION_MS }),
  );
  authenticator.deserializeUser<SignedIn>(({ user, until }, done) => done(null, clock.now().getTime() < until && user));

  const session = expressSession({
    name: SESSION_COOKIE,
    secret,
    store,
    resave: false,
    saveUninitialized: false,
    cookie: { httpOnly: true, sameSite: 'lax', secure: config.isHttps, maxAge: SESSION_MS },
  });
  return {
    middleware: [session, authenticator.initialize(), authenticator.session()],
    close: () => store.close(),
  };
}
