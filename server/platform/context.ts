import type { Settings } from '@shared/schema';
import type pg from 'pg';
import type { Actor } from './actor';
import { SYSTEM } from './actor';
import { type Cached, cached } from './cached';
import type { Clock } from './clock';
import type { Config } from './config';
import type { Database, Db } from './database';
import type { Declaration } from './declarations/declaration';
import type { Logger } from './logger';
import { storedSecret } from './secrets';
import { readSettings } from './settings';

/** What services work with. Each call gets a copy with its own actor. Tests build one around their own database and clock. */
export type Context = {
  actor: Actor;
  features: readonly Declaration[];
  config: Config;
  db: Db;
  pool: pg.Pool;
  clock: Clock;
  log: Logger;
  /** Signs session cookies and keys the hashes of network addresses. */
  secret: string;
  /** At most two seconds old. Inside a transaction use `readSettings(tx)`, which needs no second connection. */
  settings: Cached<Settings>;
};

type Parts = { features: Context['features']; config: Config; database: Database; clock: Clock; log: Logger };

const SETTINGS_MAX_AGE_MS = 2000;

export async function createContext({ features, config, database: { db, pool }, clock, log }: Parts): Promise<Context> {
  const secret = config.sessionSecret ?? (await storedSecret(db, 'session'));
  return {
    actor: SYSTEM,
    features,
    config,
    db,
    pool,
    clock,
    log,
    secret,
    settings: cached(() => readSettings(db), SETTINGS_MAX_AGE_MS),
  };
}
