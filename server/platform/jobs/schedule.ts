import { addDays, DAY_MS, HOUR_MS, MINUTE_MS } from '@shared/rules/days';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import { recurringJobs } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type pg from 'pg';
import { CLOCK_SKEW_MS, latestPlausible } from '../clock';
import type { Context } from '../context';
import { advisoryLock, type Queryable, transaction } from '../database';
import { enqueue, type Job } from './job';

/** About ten minutes of retries. After that the next scheduled run takes over. */
const MAX_ATTEMPTS = 7;
/** More than lies between two runs of any job. */
const LEAP_MS = 1.5 * DAY_MS;
const LEAP_WAIT_MS = HOUR_MS;

/** When each job first saw the date leap forward, by `performance.now()`, which setting the clock doesn't move. */
export type Leaps = Map<string, number>;

function waitsAfterLeap(job: Job, sinceLastRunMs: number, leaps: Leaps): boolean {
  if (!job.deletesByDate || sinceLastRunMs <= LEAP_MS) {
    leaps.delete(job.name);
    return false;
  }
  const seenAt = leaps.get(job.name) ?? performance.now();
  leaps.set(job.name, seenAt);
  return performance.now() - seenAt < LEAP_WAIT_MS;
}

/** The latest moment, up to and including `now`, at which a schedule asks for a run. */
export function lastDue(schedule: NonNullable<Job['schedule']>, now: Date): Date {
  if ('everyMinutes' in schedule)
    return new Date(now.getTime() - (now.getTime() % (schedule.everyMinutes * MINUTE_MS)));
  const today = romeInstant(romeDay(now), schedule.dailyAt);
  return today <= now ? today : romeInstant(addDays(romeDay(now), -1), schedule.dailyAt);
}

/** Ahead of queued mail, so that a slow mail server holds up nothing else. */
export function enqueueRun(db: Queryable, job: Job): Promise<void> {
  return enqueue(db, job, {}, { key: `recurring:${job.name}`, maxAttempts: MAX_ATTEMPTS, priority: -1 });
}

/**
 * Queues each recurring job whose time has come, or whose last run is dated in the future. A daily job that is new to
 * this database waits for its hour.
 */
export function enqueueRecurring({ db, clock }: Context, jobs: Job[], leaps: Leaps): Promise<void> {
  return transaction(db, async (tx) => {
    await advisoryLock(tx, 'recurring-jobs');
    const known = new Map((await tx.select().from(recurringJobs)).map(({ name, dueAt }) => [name, dueAt]));
    const now = clock.now();
    for (const job of jobs) {
      if (!job.schedule) continue;
      const dueAt = lastDue(job.schedule, now);
      const previous = known.get(job.name);
      if (previous && waitsAfterLeap(job, dueAt.getTime() - previous.getTime(), leaps)) continue;
      if (previous && previous >= dueAt && previous <= latestPlausible(now)) continue;
      if (previous) await tx.update(recurringJobs).set({ dueAt }).where(eq(recurringJobs.name, job.name));
      else await tx.insert(recurringJobs).values({ name: job.name, dueAt });
      if (previous || 'everyMinutes' in job.schedule) await enqueueRun(tx, job);
    }
  });
}

/** Makes due the jobs that were queued while the clock ran ahead, be it the database's or only the app's. */
export async function rescheduleMisdatedJobs(client: pg.ClientBase | pg.Pool): Promise<void> {
  await client.query(
    `select from graphile_worker.reschedule_jobs(array(
       select id from graphile_worker.jobs
       where run_at > now() + interval '1 day' or (run_at > now() and updated_at > now() + $1 * interval '1 ms')
     ), run_at => now())`,
    [CLOCK_SKEW_MS],
  );
}
