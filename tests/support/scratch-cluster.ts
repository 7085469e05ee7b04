import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { openCluster } from '../../server/platform/cluster/cluster';
import { connect } from '../../server/platform/database';
import { createLogger } from '../../server/platform/logger';
import { migrate } from '../../server/platform/migrate';

export type ScratchCluster = { templateUrl: string; directory: string; remove(): Promise<void> };
export type TestDatabase = { url: string; drop(): Promise<void> };

// Waits for its standard input to close, which also happens when the run is killed.
const CLEAN_UP = `read _
if [ -f "$1/postmaster.pid" ]; then kill -QUIT "$(head -n 1 "$1/postmaster.pid")"; sleep 1; fi
rm -rf "$1" "$2"`;

/** A throw-away cluster that holds one migrated database to clone. Benchmarks ask for a durable one. */
export async function startScratchCluster({ durable = false } = {}): Promise<ScratchCluster> {
  const dataDir = await mkdtemp(join(tmpdir(), 'bastione-scratch-'));
  const cluster = await openCluster({ dataDir, create: true, durable, report: console.error });
  const cleaner = spawn('/bin/sh', ['-c', CLEAN_UP, 'sh', cluster.directory, dataDir], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const cleaned = once(cleaner, 'exit');

  async function remove(): Promise<void> {
    await cluster.release();
    cleaner.stdin.end();
    await cleaned;
  }

  const database = connect(cluster.url, createLogger('silent'));
  try {
    await migrate(database).finally(database.close);
  } catch (error) {
    await remove();
    throw error;
  }
  return { templateUrl: cluster.url, directory: cluster.directory, remove };
}

/** Runs one statement on a connection of its own, and answers its rows. */
export async function query<Row extends pg.QueryResultRow>(
  url: string,
  text: string,
  values: unknown[] = [],
): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(text, values)).rows;
  } finally {
    await client.end();
  }
}

function withDatabase(url: string, name: string): string {
  return Object.assign(new URL(url), { pathname: `/${name}` }).href;
}

/** A migrated database of its own or, with `empty`, one with no tables. */
export async function cloneDatabase(templateUrl: string, { empty = false } = {}): Promise<TestDatabase> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  const template = empty ? 'template0' : new URL(templateUrl).pathname.slice(1);
  const maintenanceUrl = withDatabase(templateUrl, 'postgres');
  await query(maintenanceUrl, `create database ${name} template ${template}`);
  return {
    url: withDatabase(templateUrl, name),
    async drop() {
      await query(maintenanceUrl, `drop database if exists ${name} with (force)`);
    },
  };
}
