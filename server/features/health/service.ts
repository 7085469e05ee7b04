import { setTimeout } from 'node:timers/promises';
import type { Context } from '../../platform/context';
import { AppError } from '../../platform/errors';

const PATIENCE_MS = 3000;

/** The app serves only after its migrations have run, so an answer from the database is all that is left to check. */
export async function checkHealth({ pool }: Context): Promise<{ status: 'ok' }> {
  const answers = pool.query('select 1').then(
    () => true,
    () => false,
  );
  if (await Promise.race([answers, setTimeout(PATIENCE_MS, false, { ref: false })])) return { status: 'ok' };
  throw new AppError('unavailable', undefined, { retryAfterSeconds: 5 });
}
