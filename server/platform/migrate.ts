import { join } from 'node:path';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import type pg from 'pg';
import { type Database, liftLockTimeout } from './database';
import { installJobSchema } from './jobs/graphile';
import { PACKAGE_ROOT } from './paths';
import { SetupError } from './setup-error';

/** The key of the advisory lock that whoever changes the schema holds, as SQL. */
export const SCHEMA_LOCK = `hashtextextended('migrate', 0)`;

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

/** Applies what is missing of the first `level` migrations, or of all, inside the caller's transaction. */
export async function applyMigrations(client: pg.ClientBase, level?: number): Promise<void> {
  await client.query(`
    create schema if not exists drizzle;
    create table if not exists ${LEDGER} (id serial primary key, hash text not null, created_at bigint)`);
  const applied = (await appliedMigrations(client)).length;
  for (const { sql, hash, folderMillis } of readMigrations().slice(applied, level)) {
    for (const statement of sql) await client.query(statement);
    await client.query(`insert into ${LEDGER} (hash, created_at) values ($1, $2)`, [hash, folderMillis]);
  }
}

/**
 * Brings the database up to date and answers how many migrations that took. A lock keeps two processes from doing it at once.
 * `beforeChanging` runs only when there is something to apply, and stops it by throwing.
 */
export async function migrate(
  { pool }: Database,
  beforeChanging?: (client: pg.ClientBase) => Promise<void>,
): Promise<number> {
  const client = await pool.connect();
  try {
    await liftLockTimeout(client);
    await client.query(`select pg_advisory_lock(${SCHEMA_LOCK})`);
    const pending = knownMigrations().length - (await appliedMigrations(client)).length;
    if (pending < 0)
      throw new SetupError('This database was written by a newer release of Bastione. Upgrade Bastione to open it.');
    if (pending > 0) {
      await beforeChanging?.(client);
      await client.query('begin');
      await applyMigrations(client);
      await client.query('commit');
    }
    await installJobSchema(pool);
    return pending;
  } finally {
    // Closing the connection releases the lock, and rolls back a migration that failed.
    client.release(true);
  }
}
