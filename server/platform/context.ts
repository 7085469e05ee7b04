import type { Settings } from '@shared/schema';
import type pg from 'pg';
import type { Actor } from './actor';
import type { Cached } from './cached';
import type { Clock } from './clock';
import type { Config } from './config';
import type { Db } from './database';
import type { Logger } from './logger';

/** What services work with. Each call gets a copy with its own actor. Tests build one around their own database and clock. */
export interface Context {
  actor: Actor;
  config: Config;
  db: Db;
  pool: pg.Pool;
  clock: Clock;
  log: Logger;
  /** Signs session cookies and keys the hashes of network addresses. */
  secret: string;
  /** At most two seconds old. Inside a transaction use `readSettings(tx)`, which needs no second connection. */
  settings: Cached<Settings>;
}
