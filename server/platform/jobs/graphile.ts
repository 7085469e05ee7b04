import { Logger as GraphileLogger, runMigrations, runTaskList, type Task, type WorkerPool } from 'graphile-worker';
import type pg from 'pg';
import type { Context } from '../context';
import type { Logger } from '../logger';
import type { Job, Payload } from './job';

export const CONCURRENCY = 4;
const ABORT_AFTER_MS = 3000;

/** Graphile's own lines quote errors, and so SQL. Only the error behind one is logged, as its kind and origin. */
function graphileLogger(log?: Logger): GraphileLogger {
  return new GraphileLogger(() => (level, _message, meta) => {
    if (level === 'error' && meta?.error && !meta.failure) log?.warn({ err: meta.error }, 'job queue error');
  });
}

export function installJobSchema(pgPool: pg.Pool): Promise<void> {
  return runMigrations({ pgPool, logger: graphileLogger() });
}

function asTask(ctx: Context, job: Job): Task {
  return async (payload, { abortSignal, job: { attempts } }) => {
    try {
      await job.run(ctx, payload as Payload, abortSignal);
    } catch (err) {
      ctx.log.error({ err, job: job.name, attempts }, 'job failed');
      // Graphile stores the message beside the job, and the real one may quote a form.
      throw new Error('The job failed: see the log');
    }
  };
}

/** The workers take no job before `ready` resolves. */
export function startWorkers(ctx: Context, jobs: Job[], pgPool: pg.Pool, ready: Promise<unknown>): WorkerPool {
  return runTaskList(
    {
      concurrency: CONCURRENCY,
      noHandleSignals: true,
      gracefulShutdownAbortTimeout: ABORT_AFTER_MS,
      logger: graphileLogger(ctx.log),
      forbiddenFlags: () => ready.then(() => null),
      // Only in batch mode does Graphile retry recording a job's result, instead of leaving a rejection unhandled.
      preset: { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } },
    },
    Object.fromEntries(jobs.map((job) => [job.name, asTask(ctx, job)])),
    pgPool,
  );
}
