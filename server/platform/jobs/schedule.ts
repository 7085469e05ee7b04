import { addDays, MINUTE_MS } from '@shared/rules/days';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import { recurringJobs } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import { type Queryable, takeTurn } from '../database';
import { enqueue, type Job } from './job';

/** About ten minutes of retries. After that the next scheduled run takes over. */
const MAX_ATTEMPTS = 7;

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

/** Queues each recurring job whose time has come. A daily job that is new to this database waits for its hour. */
export function enqueueRecurring({ db, clock }: Context, jobs: Job[]): Promise<void> {
  return db.transaction(async (tx) => {
    await takeTurn(tx, 'recurring-jobs');
    const known = new Map((await tx.select().from(recurringJobs)).map(({ name, dueAt }) => [name, dueAt]));
    for (const job of jobs) {
      if (!job.schedule) continue;
      const dueAt = lastDue(job.schedule, clock.now());
      const previous = known.get(job.name);
      if (previous && previous >= dueAt) continue;
      if (previous) await tx.update(recurringJobs).set({ dueAt }).where(eq(recurringJobs.name, job.name));
      else await tx.insert(recurringJobs).values({ name: job.name, dueAt });
      if (previous || 'everyMinutes' in job.schedule) await enqueueRun(tx, job);
    }
  });
}
