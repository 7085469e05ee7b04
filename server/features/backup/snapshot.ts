import type pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { version } from '../../../package.json' with { type: 'json' };
import { liftLockTimeout } from '../../platform/database';
import { appliedMigrations, SCHEMA_LOCK } from '../../platform/migrate';
import { SetupError } from '../../platform/setup-error';
import { COPY_SETTINGS, LEFT_OUT, listSequences, listTables, quote } from './catalog';
import { type Manifest, toFrames } from './format';
import { copyJobsOut } from './queue';
import { type Writing, writeBackupFile } from './write-file';

export type Written = { tables: number; rows: number; bytes: number };

async function beginSnapshot(client: pg.ClientBase, createdAt: Date): Promise<Manifest> {
  // No migration or restore may fall between the snapshot and the locks that keep its tables as they are.
  await client.query(`select pg_advisory_lock_shared(${SCHEMA_LOCK})`);
  await client.query(`begin isolation level repeatable read, read only; ${COPY_SETTINGS}`);
  const migrations = await appliedMigrations(client);
  if (migrations.length === 0) throw new SetupError('This database holds nothing of Bastione’s to back up.');
  const tables = (await listTables(client)).filter(({ name }) => !LEFT_OUT.includes(name));
  for (const { name } of tables) await client.query(`lock public.${quote(name)} in access share mode`);
  await client.query(`select pg_advisory_unlock_shared(${SCHEMA_LOCK})`);
  return { release: version, createdAt, migrations, tables, sequences: await listSequences(client) };
}

/**
 * Gives `save` the database as it is at one instant, blocking no request. `save` answers how many bytes that took.
 * After a failure the connection is of no use.
 */
export async function takeSnapshot(
  client: pg.ClientBase,
  now: Date,
  save: (frames: AsyncIterable<Buffer>) => Promise<number>,
): Promise<Written> {
  const manifest = await beginSnapshot(client, now);
  let rows = 0;

  async function* frames(): AsyncGenerator<Buffer> {
    yield* toFrames([Buffer.from(JSON.stringify(manifest))]);
    for (const { name, columns } of manifest.tables) {
      const copy = client.query(copyTo(`copy public.${quote(name)} (${columns.map(quote)}) to stdout`));
      yield* toFrames(copy);
      rows += copy.rowCount;
    }
    const jobs = await copyJobsOut(client);
    yield* toFrames(jobs ? client.query(copyTo(jobs)) : []);
    await client.query('commit');
  }

  const bytes = await save(frames());
  return { tables: manifest.tables.length, rows, bytes };
}

export function writeBackup(client: pg.ClientBase, path: string, now: Date, writing: Writing = {}): Promise<Written> {
  return takeSnapshot(client, now, (frames) => writeBackupFile(path, frames, writing));
}

/** Lends a connection and then closes it, which ends whatever transaction, lock or COPY it was left in. */
export async function withOwnConnection<Result>(
  pool: pg.Pool,
  work: (client: pg.ClientBase) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  try {
    await liftLockTimeout(client);
    return await work(client);
  } finally {
    client.release(true);
  }
}
