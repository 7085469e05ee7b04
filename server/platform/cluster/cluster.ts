import pg from 'pg';
import { SetupError } from '../setup-error';
import { createDataDirectory, hasDataDirectory, openDataDirectory, SUPERUSER } from './data-directory';
import { acquireLease } from './lease';
import type { Report } from './programs';
import { socketPath } from './socket-path';

const DATABASE = 'bastione';

export type ClusterOptions = {
  dataDir: string;
  /** Whether to create the cluster when DATA_DIR has none. */
  create: boolean;
  report: Report;
  /** False trades crash safety for speed, for tests. */
  durable?: boolean;
};

export type Cluster = {
  url: string;
  /** Where PostgreSQL's files really are. */
  directory: string;
  /** Stops PostgreSQL, unless another process is still using it. */
  release(): Promise<void>;
};

async function ensureDatabase(maintenanceUrl: string): Promise<void> {
  const client = new pg.Client(maintenanceUrl);
  await client.connect();
  try {
    // Held until the connection ends, so that two first starts can't both create it.
    await client.query('select pg_advisory_lock(hashtext($1))', [DATABASE]);
    const { rowCount } = await client.query('select from pg_database where datname = $1', [DATABASE]);
    if (!rowCount) await client.query(`create database ${DATABASE}`);
  } finally {
    await client.end();
  }
}

export function blameDataDir(error: NodeJS.ErrnoException): never {
  if (!error.syscall) throw error;
  throw new SetupError(`DATA_DIR cannot be used: ${error.message}`);
}

/** Starts the private cluster in DATA_DIR, or joins it if it is running, and keeps it up until released. */
export async function openCluster({ dataDir, create, report, durable = true }: ClusterOptions): Promise<Cluster> {
  if (!(await hasDataDirectory(dataDir).catch(blameDataDir))) {
    if (!create) {
      throw new SetupError(`There is no database in ${dataDir} yet. Start Bastione once, or check DATA_DIR.`);
    }
    await createDataDirectory(dataDir, report, durable).catch(blameDataDir);
  }
  const data = await openDataDirectory(dataDir, report).catch(blameDataDir);
  const socket = await socketPath(data.path);
  const urlOf = (database: string): string =>
    `postgresql://${SUPERUSER}@localhost:5432/${database}?host=${socket.path}&sslmode=disable`;

  let releaseLease: (() => Promise<void>) | undefined;
  let released: Promise<void> | undefined;
  function release(): Promise<void> {
    released ??= Promise.resolve(releaseLease?.()).then(socket.remove);
    return released;
  }
  try {
    releaseLease = await acquireLease({ data, url: urlOf('postgres'), durable, report });
    await ensureDatabase(urlOf('postgres'));
  } catch (error) {
    await release();
    throw error;
  }
  return { url: urlOf(DATABASE), directory: data.path, release };
}
