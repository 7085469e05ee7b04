import { sql } from 'drizzle-orm';
import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import type { Logger } from './logger';
import { watchForSilence } from './silence';

export type Db = NodePgDatabase & { $client: pg.Pool };
export type Tx = Parameters<Parameters<Db['transaction']>[0]>[0];
/** For code that runs the same inside a transaction and outside one. */
export type Queryable = Db | Tx;
export type Database = { db: Db; pool: pg.Pool; close(): Promise<void> };

const POOL_SIZE = 16;
const CONNECT_TIMEOUT_MS = 5000;
const KEEP_ALIVE_MS = 10_000;
const LOCK_TIMEOUT_MS = 5000;

const connections = new WeakMap<pg.PoolClient, NodePgDatabase>();

function onConnection(client: pg.PoolClient): NodePgDatabase {
  const db = connections.get(client) ?? drizzle({ client, casing: 'snake_case' });
  connections.set(client, db);
  return db;
}

/** Connections are made on demand and replaced when they break, so the app outlives a database restart. */
export function connect(url: string, log: Logger): Database {
  const silence = watchForSilence(url, () => pool.totalCount > pool.idleCount);
  const pool: pg.Pool = new pg.Pool({
    connectionString: url,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    stream: silence.openSocket,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    application_name: 'bastione',
    // As a statement, because PgBouncer refuses a connection that names it among its start-up parameters.
    // JIT is off because compiling a query with many subqueries, such as Da fare's, takes far longer than running it.
    onConnect: (client) => client.query(`set lock_timeout = ${LOCK_TIMEOUT_MS}; set jit = off`),
  });
  // `end` returns before its connections have closed, so the private cluster's stop can still reach them.
  pool.on('error', (err) => pool.ending || log.warn({ err }, 'database connection lost'));
  // A connection that breaks while in use fails its query; without a listener it would also end the process.
  pool.on('connect', (client) => client.on('error', () => {}));

  const db = drizzle({ client: pool, casing: 'snake_case' });
  return { db, pool, close: () => pool.end().finally(silence.stop) };
}

/**
 * Use this in place of Drizzle's own method on the pool, which never returns its connection when `begin` fails: each
 * outage would shrink the pool for good.
 */
export async function transaction<Result>(db: Db, work: (tx: Tx) => Promise<Result>): Promise<Result> {
  const client = await db.$client.connect();
  try {
    return await onConnection(client).transaction(work);
  } finally {
    client.release();
  }
}

/** Lets a connection wait for locks as long as it takes. Close it afterwards, so that no request inherits that. */
export async function liftLockTimeout(client: pg.ClientBase): Promise<void> {
  await client.query('set lock_timeout = 0');
}

/** Waits for the lock of this name, across all app processes, and holds it until the transaction ends. */
export async function advisoryLock(tx: Tx, name: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}

/** The row of an `insert … returning`, or of any query that can't come back empty. */
export function only<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('The query returned no row');
  return row;
}

function causes(error: unknown): (Error & { code?: unknown; constraint?: unknown; severity?: unknown })[] {
  return error instanceof Error ? [error, ...causes(error.cause)] : [];
}

export function violates(error: unknown, constraint: string): boolean {
  return causes(error).some((cause) => cause.constraint === constraint);
}

// Socket errors; then Postgres's classes for connections, resources and shutdown; then deadlock, lock timeout, read-only.
const AWAY_CODE = /^(ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|08...|53...|57...|40P01|55P03|25006)$/;
const AWAY_MESSAGE = /^(Connection terminated|timeout exceeded|Query read timeout|Client has encountered a connection)/;

/** Whether trying again later can help: the database is down, restarting, refusing, locked or out of connections. */
export function isDatabaseUnavailable(error: unknown): boolean {
  return causes(error).some(
    ({ code, message, severity }) =>
      severity === 'FATAL' ||
      AWAY_CODE.test(String(code)) ||
      AWAY_MESSAGE.test(message) ||
      message.startsWith('connect E'),
  );
}

/** What `reading` gives or, only when the database is unavailable, what `fallback` does. */
export function orIfUnavailable<Result>(reading: Promise<Result>, fallback: () => Promise<Result>): Promise<Result> {
  return reading.catch((error) => (isDatabaseUnavailable(error) ? fallback() : Promise.reject(error)));
}
