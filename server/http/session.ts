import { HOUR_MS } from '@shared/rules/days';
import { STORAGE_KEYS } from '@shared/rules/storage-keys';
import type { UserView } from '@shared/schema';
import Bowser from 'bowser';
import connectPgSimple from 'connect-pg-simple';
import type { Request, RequestHandler } from 'express';
import expressSession from 'express-session';
import passport from 'passport';
import type { Config } from '../platform/config';
import type { Context } from '../platform/context';

declare global {
  namespace Express {
    interface User extends Omit<UserView, 'isAdmin' | 'member' | 'mustEnrolPasskey'> {}
  }
}

export const SESSION_MS = 12 * HOUR_MS;
const MAX_USER_AGENT_LENGTH = 300;

/** The prefix stops another host of the firm's domain from planting a session. Browsers accept it only over https. */
export const sessionCookie = ({ isHttps }: Pick<Config, 'isHttps'>): string =>
  `${isHttps ? '__Host-' : ''}${STORAGE_KEYS.adminSession}`;

type Device = { browser?: string; system?: string };

/** What a session holds once someone has signed in. */
export type SignedIn = Device & { user: Express.User; until: number };

/** Only names that the library knows are kept: for the rest it repeats what the header says. */
function describeDevice(userAgent?: string): Device {
  if (!userAgent) return {};
  const { browser, os } = Bowser.parse(userAgent.slice(0, MAX_USER_AGENT_LENGTH));
  return {
    browser: Object.values(Bowser.BROWSER_MAP).find((name) => name === browser.name),
    system: Object.values(Bowser.OS_MAP).find((name) => name === os.name),
  };
}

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
  authenticator.serializeUser<SignedIn, Request>((req, user, done) =>
    done(null, { user, until: clock.now().getTime() + SESSION_MS, ...describeDevice(req.get('User-Agent')) }),
  );
  authenticator.deserializeUser<SignedIn>(({ user, until }, done) => done(null, clock.now().getTime() < until && user));

  const session = expressSession({
    name: sessionCookie(config),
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
