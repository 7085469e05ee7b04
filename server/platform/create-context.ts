import { SYSTEM } from './actor';
import { cached } from './cached';
import type { Clock } from './clock';
import type { Config } from './config';
import type { Context } from './context';
import type { Database } from './database';
import type { Logger } from './logger';
import { storedSecret } from './secrets';
import { readSettings } from './settings';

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
