import { Semaphore, withTimeout } from 'async-mutex';
import { AppError } from '../platform/errors';

/** A quarter of the database's pool. */
const AT_ONCE = 4;
const QUEUE_TIMEOUT_MS = 5000;

export type ConcurrencyLimit = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

/**
 * Runs a few calls at a time and queues the rest, which hold no connection while they wait. With one for each route,
 * calls that are stuck behind a lock can't take the connections that the other routes need.
 */
export function createConcurrencyLimit(atOnce: number = AT_ONCE): ConcurrencyLimit {
  const busy = new AppError('unavailable', undefined, { retryAfterSeconds: 5 });
  const semaphore = withTimeout(new Semaphore(atOnce), QUEUE_TIMEOUT_MS, busy);
  return (work) => semaphore.runExclusive(work);
}
