import pg from 'pg';
import { only } from '../database';
import { ConnectionError, explainFailure, refusesTls } from './failure';
import { addressesToTry } from './tls';

const TIMEOUT_MS = 5000;

async function withClient<Result>(url: string, work: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
  }).on('error', () => {});
  try {
    await client.connect();
    return await work(client);
  } finally {
    await client.end();
  }
}

async function backendOf(client: pg.Client): Promise<number> {
  return only((await client.query<{ pid: number }>('select pg_backend_pid() as pid')).rows).pid;
}

/**
 * A pooler in transaction mode lends out the server's connections in turns. Whatever its order, either one client
 * meets two of them or two clients meet the same. Asking this way leaves no lock or setting behind on them.
 */
function sharesSessions(url: string): Promise<boolean> {
  return withClient(url, async (first) => {
    const own = await backendOf(first);
    // PostgreSQL tells a new client its real process id, and a pooler makes one up.
    if (own === (first as pg.Client & { processID?: number }).processID) return false;
    if ((await backendOf(first)) !== own) return true;
    return withClient(url, async (second) => (await backendOf(second)) === own || (await backendOf(first)) !== own);
  });
}

async function firstUsable([url = '', ...others]: string[]): Promise<string> {
  try {
    if (!(await sharesSessions(url))) return url;
  } catch (error) {
    if (others.length > 0 && refusesTls(error as Error)) return firstUsable(others);
    throw error;
  }
  throw new ConnectionError(
    'DATABASE_URL leads to a pooler in transaction mode, where the locks of migrations, backups and jobs don’t hold.',
    'Use the database’s direct address, or a pooler in session mode.',
  );
}

/** Tries DATABASE_URL, and answers the address for all later connections, in which the use of TLS is settled. */
export async function reach(databaseUrl: string): Promise<string> {
  try {
    return await firstUsable(addressesToTry(databaseUrl));
  } catch (error) {
    throw error instanceof ConnectionError ? error : explainFailure(error as Error);
  }
}
