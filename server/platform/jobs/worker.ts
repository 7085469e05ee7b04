import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Context } from '../context';
import { pause } from '../pause';
import { CONCURRENCY, startWorkers } from './graphile';
import type { Job } from './job';
import { announce, releaseAbandonedJobs, removeSpentJobs } from './presence';
import { enqueueRecurring, enqueueRun, type Leaps, rescheduleMisdatedJobs } from './schedule';

export type Worker = { stop(): Promise<void> };

const ROUND_MS = 10_000;
const RECONNECT_MS = 1000;
const STOP_TIMEOUT_MS = 5000;

const ignore = (): void => {};

/** The queue has connections of its own, so that it never takes one from a request. They have no lock timeout. */
function openPool({ pool }: Context): pg.Pool {
  const own = new pg.Pool({
    ...pool.options,
    max: CONCURRENCY + 2,
    application_name: 'bastione jobs',
    onConnect: undefined,
  });
  return own.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

/**
 * Works until told to stop or until the database goes away. The next shift has a new identity, so whatever this one
 * left locked is freed like the jobs of any dead process.
 */
async function workShift(
  ctx: Context,
  jobs: Job[],
  leaps: Leaps,
  stopping: AbortSignal,
  onReady: () => Promise<void>,
): Promise<void> {
  const pool = openPool(ctx);
  const presence = await pool.connect();
  const ended = new AbortController();
  const end = (): void => ended.abort();
  presence.on('error', end);
  stopping.addEventListener('abort', end);

  let admit = ignore;
  const workers = startWorkers(ctx, jobs, pool, new Promise<void>((resolve) => (admit = resolve)));
  const finished = workers.promise.then(end, end);
  try {
    await announce(presence, workers.id);
    admit();
    await onReady();
    while (!ended.signal.aborted && !stopping.aborted) {
      if (await releaseAbandonedJobs(presence, workers.id)) ctx.log.warn('took over the jobs of a stopped worker');
      await removeSpentJobs(presence);
      await rescheduleMisdatedJobs(presence);
      // This borrows a connection from the requests. Their being busy is no reason to interrupt running jobs.
      await enqueueRecurring(ctx, jobs, leaps).catch((err) => ctx.log.warn({ err }, 'recurring jobs not queued'));
      await pause(ROUND_MS, ended.signal);
    }
  } finally {
    stopping.removeEventListener('abort', end);
    Promise.resolve(workers.gracefulShutdown()).catch(ignore);
    admit();
    // Presence outlasts the last running job, or another process would start it again meanwhile.
    const closed = finished.then(() => {
      presence.release(true);
      return pool.end();
    });
    await Promise.race([closed.catch(ignore), sleep(STOP_TIMEOUT_MS, undefined, { ref: false })]);
  }
}

/** Runs queued and recurring jobs in this process, beside any number of others. */
export function startWorker(ctx: Context, jobs: Job[]): Worker {
  const stopping = new AbortController();
  let atStart = jobs.filter((job) => job.atStart);
  let isAway = false;
  const leaps: Leaps = new Map();

  async function onReady(): Promise<void> {
    for (const job of atStart) await enqueueRun(ctx.db, job);
    atStart = [];
    if (isAway) ctx.log.info('jobs resumed');
    isAway = false;
  }

  async function work(): Promise<void> {
    while (!stopping.signal.aborted) {
      await workShift(ctx, jobs, leaps, stopping.signal, onReady).catch((err) => {
        if (!isAway) ctx.log.warn({ err }, 'jobs paused');
        isAway = true;
      });
      await pause(RECONNECT_MS, stopping.signal);
    }
  }

  const working = work();
  return {
    stop() {
      stopping.abort();
      return working;
    },
  };
}
