import { join } from 'node:path';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate as applyMigrations } from 'drizzle-orm/node-postgres/migrator';
import type pg from 'pg';
import type { Database } from './database';
import { installJobSchema } from './jobs/graphile';
import { PACKAGE_ROOT } from './paths';
import { SetupError } from './setup-error';

const migrationsFolder = join(PACKAGE_ROOT, 'migrations');

async function countApplied(client: pg.Pool | pg.PoolClient): Promise<number> {
  const ledger = await client.query(`select to_regclass('drizzle.__drizzle_migrations') is not null as present`);
  if (!ledger.rows[0].present) return 0;
  return (await client.query('select count(*)::int from drizzle.__drizzle_migrations')).rows[0].count;
}

/** Brings the database up to date and answers how many migrations that took. Processes that start together take turns. */
export async function migrate({ pool }: Database): Promise<number> {
  const client = await pool.connect();
  try {
    await client.query(`select pg_advisory_lock(hashtextextended('migrate', 0))`);
    const pending = readMigrationFiles({ migrationsFolder }).length - (await countApplied(client));
    if (pending < 0)
      throw new SetupError('This database was written by a newer release of Bastione. Upgrade Bastione to open it.');
    if (pending > 0) await applyMigrations(drizzle({ client }), { migrationsFolder });
    await installJobSchema(pool);
    return pending;
  } finally {
    // Closing the connection releases the lock.
    client.release(true);
  }
}
