import { setTimeout } from 'node:timers/promises';
import type pg from 'pg';
import { type Cached, cached } from '../../platform/cached';
import type { Context } from '../../platform/context';
import { AppError } from '../../platform/errors';

const PATIENCE_MS = 3000;
const ROOM_MAX_AGE_MS = 5000;
const DISK_FULL = '53100';

/**
 * With so little memory, this query must write a temporary file of about 270 kB. Storing a row would prove less, since
 * it may fit in a page that is already there.
 */
export function hasRoom(pool: pg.Pool): Promise<boolean> {
  return pool.query(`set local work_mem = '64kB'; select count(*) from generate_series(1, 20000)`).then(
    () => true,
    (error: pg.DatabaseError) => error.code !== DISK_FULL,
  );
}

// Anyone may ask for health, as often as they like, so the answer that costs a write is kept for a while.
const rooms = new WeakMap<pg.Pool, Cached<boolean>>();

async function canStore(pool: pg.Pool): Promise<boolean> {
  const { rows } = await pool.query(`select current_setting('transaction_read_only')::boolean as "isReadOnly"`);
  const room = rooms.get(pool) ?? cached(() => hasRoom(pool), ROOM_MAX_AGE_MS);
  rooms.set(pool, room);
  return !rows[0].isReadOnly && room.get();
}

/** The app serves only after its migrations have run, so all that is left to check is that a request could be stored. */
export async function checkHealth({ pool }: Context): Promise<{ status: 'ok' }> {
  const isWell = canStore(pool).catch(() => false);
  if (await Promise.race([isWell, setTimeout(PATIENCE_MS, false, { ref: false })])) return { status: 'ok' };
  throw new AppError('unavailable', undefined, { retryAfterSeconds: 5 });
}
