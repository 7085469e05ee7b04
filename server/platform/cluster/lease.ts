import { setTimeout as sleep } from 'node:timers/promises';
import { MIB } from '@shared/rules/limits';
import pg from 'pg';
import { freeSpace } from '../disk';
import { SetupError } from '../setup-error';
import type { DataDirectory } from './data-directory';
import { lastComplaint, logPath, runningPid, spawnPostmaster, stopPostmaster } from './postmaster';
import type { Report } from './programs';

// Every process that uses the cluster shares one advisory lock, and the last to leave stops the server. PostgreSQL
// drops the share of a killed process, so nothing goes stale, and the next process adopts the server left behind.
const USERS_LOCK = 1;
const START_ATTEMPTS = 5;
const RECOVERY_TIMEOUT_MS = 120_000;
const RESTART_DELAY_MS = 1000;
const LOG_SEGMENT_BYTES = 16 * MIB;

export type LeaseOptions = {
  data: DataDirectory;
  url: string;
  durable: boolean;
  report: Report;
};

async function join(url: string): Promise<pg.Client | undefined> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000 });
  // A lost connection also emits "end", which is where it is handled.
  client.on('error', () => {});
  try {
    await client.connect();
    await client.query('select pg_advisory_lock_shared($1)', [USERS_LOCK]);
    return client;
  } catch {
    await client.end();
    return undefined;
  }
}

async function startAndJoin({ data, url, durable }: LeaseOptions): Promise<pg.Client> {
  const deadline = performance.now() + RECOVERY_TIMEOUT_MS;
  let server: { exited(): boolean } | undefined;
  let attempts = 0;
  while (performance.now() < deadline) {
    const client = await join(url);
    if (client) return client;
    if ((!server || server.exited()) && !runningPid(data)) {
      if (attempts === START_ATTEMPTS) break;
      // The children of a killed server keep a new one out until they notice.
      await sleep(attempts++ * 200);
      server = await spawnPostmaster(data, durable);
    }
    await sleep(20);
  }
  // On a full disk PostgreSQL can't even write down its complaint.
  if ((await freeSpace(data.path)).free < LOG_SEGMENT_BYTES) {
    throw new SetupError(`PostgreSQL did not start: the disk of ${data.path} is full. Make room outside that folder.`);
  }
  throw new SetupError(`PostgreSQL did not start: ${lastComplaint(data) ?? 'no answer'} (see ${logPath(data)}).`);
}

/** Keeps the server running, starting it again whenever it goes away. Resolves to the function that lets it go. */
export async function acquireLease(options: LeaseOptions): Promise<() => Promise<void>> {
  const released = new AbortController();
  let client: pg.Client | undefined;
  let recovery: Promise<void> | undefined;

  function hold(joined: pg.Client): void {
    client = joined;
    joined.once('end', () => {
      client = undefined;
      if (!released.signal.aborted) recovery = recover();
    });
  }

  async function recover(): Promise<void> {
    options.report('PostgreSQL went away: starting it again…');
    while (!client && !released.signal.aborted) {
      try {
        await sleep(RESTART_DELAY_MS, undefined, { signal: released.signal });
        hold(await startAndJoin(options));
        options.report('PostgreSQL is back.');
      } catch (error) {
        if (!released.signal.aborted) options.report((error as Error).message);
      }
    }
  }

  hold(await startAndJoin(options));

  return async () => {
    released.abort();
    await recovery;
    const last = client ?? (await join(options.url));
    if (!last) return;
    const alone = await last
      .query('select pg_advisory_unlock_shared($1)', [USERS_LOCK])
      .then(() => last.query<{ alone: boolean }>('select pg_try_advisory_lock($1) as alone', [USERS_LOCK]))
      .then(({ rows }) => rows[0]?.alone)
      .catch(() => false);
    if (alone) await stopPostmaster(options.data);
    await last.end();
  };
}
