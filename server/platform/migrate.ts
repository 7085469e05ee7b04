import { join } from 'node:path';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import type pg from 'pg';
import { type Database, liftLockTimeout } from './database';
import { closeToWebApi } from './grants';
import { installJobSchema } from './jobs/graphile';
import { PACKAGE_ROOT } from './paths';
import { SetupError } from './setup-error';

/** The key of the advisory lock that whoever changes the schema holds, as SQL. */
export const SCHEMA_LOCK = `hashtextextended('migrate', 0)`;

export const EXTENSIONS = ['pg_trgm', 'unaccent'];

// Drizzle's own ledger, so that its tools agree with us on what has been applied.
const LEDGER = 'drizzle.__drizzle_migrations';

const readMigrations = (): MigrationMeta[] =>
  readMigrationFiles({ migrationsFolder: join(PACKAGE_ROOT, 'migrations') });

/** This release's migrations in order, each known by the time when it was written. */
export const knownMigrations = (): number[] => readMigrations().map(({ folderMillis }) => folderMillis);

export async function appliedMigrations(client: pg.Pool | pg.ClientBase): Promise<number[]> {
  const ledger = await client.query(`select to_regclass('${LEDGER}') is not null as present`);
  if (!ledger.rows[0].present) return [];
  const { rows } = await client.query(`select created_at from ${LEDGER} order by id`);
  return rows.map(({ created_at }) => Number(created_at));
}

// Some hosts install extensions in a schema of their own. What a migration makes stays bound to what it found there.
const FIND_EXTENSIONS = `
  select set_config('search_path', concat_ws(', ', 'public', string_agg(extnamespace::regnamespace::text, ', ')), true)
  from pg_extension where extname = any($1)`;

/** Applies what is missing of the first `level` migrations, or of all, inside the caller's transaction. */
export async function applyMigrations(client: pg.ClientBase, level?: number): Promise<void> {
  await client.query(`
    create schema if not exists drizzle;
    create table if not exists ${LEDGER} (id serial primary key, hash text not null, created_at bigint)`);
  await client.query(FIND_EXTENSIONS, [EXTENSIONS]);
  const applied = (await appliedMigrations(client)).length;
  for (const { sql, hash, folderMillis } of readMigrations().slice(applied, level)) {
    for (const statement of sql) await client.query(statement);
    await client.query(`insert into ${LEDGER} (hash, created_at) values ($1, $2)`, [hash, folderMillis]);
  }
  await closeToWebApi(client);
}

// PostgreSQL shows a lock's 64-bit key in two halves.
const LOCK_HOLDERS = `
  select pid from pg_locks
  where locktype = 'advisory' and granted and (classid::bigint << 32 | objid::bigint) = ${SCHEMA_LOCK}
    and database = (select oid from pg_database where datname = current_database())`;

/** Names whoever has the lock: a pooler in transaction mode can keep it for a process that is long gone. */
async function lockSchema(client: pg.ClientBase, report?: (line: string) => void): Promise<void> {
  const [holder] = (await client.query<{ pid: number }>(LOCK_HOLDERS)).rows;
  if (holder) {
    report?.(
      'Waiting for another process to finish starting, migrating or restoring…\n' +
        `If there is none, free its lock in PostgreSQL: SELECT pg_terminate_backend(${holder.pid});`,
    );
  }
  await liftLockTimeout(client);
  await client.query(`select pg_advisory_lock(${SCHEMA_LOCK})`);
}

/**
 * Brings the database up to date and answers how many migrations that took. A lock keeps two processes from doing it at once.
 * `beforeChanging` runs only when there is something to apply, and stops it by throwing.
 */
export async function migrate(
  { pool }: Database,
  beforeChanging?: (client: pg.ClientBase) => Promise<void>,
  report?: (line: string) => void,
): Promise<number> {
  const client = await pool.connect();
  try {
    await lockSchema(client, report);
    const pending = knownMigrations().length - (await appliedMigrations(client)).length;
    if (pending < 0)
      throw new SetupError('This database was written by a newer release of Bastione. Upgrade Bastione to open it.');
    if (pending > 0) {
      await beforeChanging?.(client);
      await client.query('begin');
      await applyMigrations(client);
      await client.query('commit');
    } else {
      await closeToWebApi(client);
    }
    await installJobSchema(pool);
    return pending;
  } finally {
    // Closing the connection releases the lock, and rolls back a migration that failed.
    client.release(true);
  }
}
