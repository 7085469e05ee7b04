import type pg from 'pg';
import { systemClock } from '../platform/clock';
import { openCluster } from '../platform/cluster/cluster';
import type { Config } from '../platform/config';
import { reach } from '../platform/connection/reach';
import type { Context } from '../platform/context';
import { createContext } from '../platform/create-context';
import { connect, type Database } from '../platform/database';
import { createLogger, type Logger } from '../platform/logger';
import { migrate } from '../platform/migrate';
import { SetupError } from '../platform/setup-error';
import { MIGRATION_FAILED_STATUS } from './failure';
import { report } from './progress';
import { backUpBefore } from './safety-backup';
import { exitOnSignal } from './signals';

type OpenOptions = {
  /** Whether this command may create the database. */
  create: boolean;
  log?: Logger;
  /** Set by a command that winds down by itself on a signal. Any other is cut short. */
  handlesSignals?: boolean;
};

export type OpenDatabase = Database & {
  url: string;
  /** Where the private cluster's files are, or null with DATABASE_URL. */
  clusterDirectory: string | null;
};

export { report };

/** Connects to DATABASE_URL or to the private cluster. Closing it stops a cluster that nobody else is using. */
async function openDatabase(
  config: Config,
  { create, log, handlesSignals }: Required<OpenOptions>,
): Promise<OpenDatabase> {
  const source = config.databaseUrl
    ? { url: await reach(config.databaseUrl), directory: null, release: async () => {} }
    : await openCluster({ dataDir: config.dataDir, create, report });
  if (!handlesSignals) exitOnSignal(source.release);
  const database = connect(source.url, log);
  const close = (): Promise<void> => database.close().finally(source.release);
  try {
    await database.pool.query('select 1');
  } catch (error) {
    await close();
    const { message, code } = error as NodeJS.ErrnoException;
    const name = config.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR';
    throw new SetupError(`The database in ${name} cannot be reached: ${message || code}.`);
  }
  return { ...database, url: source.url, clusterDirectory: source.directory, close };
}

/** Runs a command's work against the database as it is, whether or not a server is running, and then lets it go. */
export async function withDatabase<Result>(
  config: Config,
  { create, log = createLogger(config.logLevel, process.stderr), handlesSignals = false }: OpenOptions,
  work: (database: OpenDatabase, log: Logger) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(config, { create, log, handlesSignals });
  return work(database, log).finally(database.close);
}

async function migrateAfterBackup(config: Config, database: Database): Promise<number> {
  let hasBegun = false;
  async function backUp(client: pg.ClientBase): Promise<void> {
    await backUpBefore('migration', config, client);
    hasBegun = true;
  }
  return migrate(database, backUp, report).catch((error: unknown) => {
    if (hasBegun) process.exitCode = MIGRATION_FAILED_STATUS;
    throw error;
  });
}

/** The same with a context for services. With `create`, the database is first brought up to date. */
export function withContext<Result>(
  config: Config,
  options: OpenOptions,
  work: (ctx: Context, database: OpenDatabase) => Promise<Result>,
): Promise<Result> {
  return withDatabase(config, options, async (database, log) => {
    const applied = options.create ? await migrateAfterBackup(config, database) : 0;
    if (applied > 0) report(`Applied ${applied} database migration${applied === 1 ? '' : 's'}.`);
    // Loaded only here, so that a command which needs no service starts quickly.
    const { FEATURES } = await import('../features');
    return work(await createContext({ features: FEATURES, config, database, clock: systemClock, log }), database);
  });
}
