import { once } from 'node:events';
import { DAY_MS, HOUR_MS } from '@shared/rules/days';
import { romeTime } from '@shared/rules/rome-time';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { sendContact } from '../../../tests/support/requests';
import { query } from '../../../tests/support/scratch-cluster';
import { enqueue, type Job } from './job';
import { enqueueRecurring, lastDue, rescheduleMisdatedJobs } from './schedule';
import { startWorker } from './worker';

const app = appForTests();
const PATIENCE = { timeout: 15_000 };

function work(...jobs: Job[]) {
  const worker = startWorker(app.ctx, jobs);
  onTestFinished(worker.stop);
  return worker;
}

/** A job that notes each run, and then does `rest`. */
function notingJob(rest: Job['run'] = async () => {}) {
  const runs: unknown[] = [];
  const job: Job = {
    name: 'note',
    run(ctx, payload, signal) {
      runs.push(payload.n);
      return rest(ctx, payload, signal);
    },
  };
  return { job, runs };
}

describe('a worker', () => {
  test('shares the queue with another, and each job runs once', async () => {
    const { job, runs } = notingJob();
    const numbers = Array.from({ length: 40 }, (_, n) => n);
    work(job);
    work(job);
    await Promise.all(numbers.map((n) => enqueue(app.ctx.db, job, { n })));
    await expect.poll(() => app.count('graphile_worker.jobs'), PATIENCE).toBe(0);
    expect(runs.toSorted((a, b) => Number(a) - Number(b))).toEqual(numbers);
  });

  test('frees the jobs of a dead worker, and leaves those of a live one', async () => {
    let finish = () => {};
    const { job, runs } = notingJob(async (_ctx, { n }) => n === 1 && new Promise<void>((done) => (finish = done)));
    work(job);
    await enqueue(app.ctx.db, job, { n: 1 });
    await expect.poll(() => runs, PATIENCE).toEqual([1]);
    await app.sql(
      `select graphile_worker.add_job('note', '{"n":2}');
       update graphile_worker._private_jobs set locked_by = 'pool-dead', locked_at = now() where locked_by is null`,
    );
    work(job);
    await expect.poll(() => runs, PATIENCE).toContain(2);
    expect(
      await app.count(
        'graphile_worker.jobs where attempts = 1 and locked_by is not null and id = (select min(id) from graphile_worker.jobs)',
      ),
    ).toBe(1);
    finish();
    expect(runs).toEqual([1, 2]);
  });

  test('carries on when the database goes away in the middle of a job and comes back', async () => {
    const name = new URL(app.databaseUrl).pathname.slice(1);
    const maintenance = (text: string) => query(app.databaseUrl.replace(name, 'postgres'), text);
    const { job, runs } = notingJob(async () => {
      if (runs.length > 1) return;
      await maintenance(`alter database ${name} allow_connections false`);
      await maintenance(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);
    });
    await enqueue(app.ctx.db, job, { n: 1 });
    work(job);
    await expect.poll(() => app.logs.join(), PATIENCE).toContain('database connection lost');
    await maintenance(`alter database ${name} allow_connections true`);
    await enqueue(app.ctx.db, job, { n: 2 });
    await expect.poll(() => app.count('graphile_worker.jobs'), PATIENCE).toBe(0);
    expect(runs).toContain(2);
  });

  test('keeps a failed job for later, and its error’s words out of log and queue', async () => {
    const { job } = notingJob(() => Promise.reject(new Error('select segreto')));
    await enqueue(app.ctx.db, job, {});
    work(job);
    await expect.poll(() => app.count('graphile_worker.jobs where last_error is not null'), PATIENCE).toBe(1);
    expect(app.logs.join()).toContain('job failed');
    expect(JSON.stringify([app.logs, await app.sql('select * from graphile_worker.jobs')])).not.toContain('segreto');
  });

  test('tells a long job to end when it stops, and leaves it queued', async () => {
    const { job, runs } = notingJob((_ctx, _payload, signal) =>
      once(signal, 'abort').then(() => signal.throwIfAborted()),
    );
    await enqueue(app.ctx.db, job, { n: 1 });
    const worker = work(job);
    await expect.poll(() => runs, PATIENCE).toEqual([1]);
    await worker.stop();
    expect(await app.count('graphile_worker.jobs where locked_by is null')).toBe(1);
  });
});

describe('recurring jobs', () => {
  const nightly: Job = { name: 'nightly', schedule: { dailyAt: '03:30' }, run: async () => {} };

  async function queuedAt(instant: string, job = nightly, leaps = new Map()) {
    app.clock.set(instant);
    await Promise.all([1, 2].map(() => enqueueRecurring(app.ctx, [job], leaps)));
    return (await app.sql('delete from graphile_worker._private_jobs returning id')).length;
  }

  test('a daily one waits for its hour in Rome, runs once, and is made up once after downtime', async () => {
    expect(await queuedAt('2027-03-26T12:00Z')).toBe(0);
    expect(await queuedAt('2027-03-27T02:29Z')).toBe(0);
    expect(await queuedAt('2027-03-27T02:30Z')).toBe(1);
    expect(await queuedAt('2027-03-27T20:00Z')).toBe(0);
    expect(await queuedAt('2027-03-28T01:30Z')).toBe(1);
    expect(await queuedAt('2027-04-05T12:00Z')).toBe(1);
    expect(await queuedAt('2027-04-05T12:01Z')).toBe(0);
  });

  test('one resumes when a clock that ran ahead is corrected, but not for the skew between two machines', async () => {
    await queuedAt('2027-03-22T12:00Z');
    expect(await queuedAt('2027-06-20T12:00Z')).toBe(1);
    expect(await queuedAt('2027-03-22T12:01Z')).toBe(1);
    expect(await queuedAt('2027-03-22T12:02Z')).toBe(0);
    expect(await queuedAt('2027-03-23T02:30Z')).toBe(1);
    expect(await queuedAt('2027-03-23T02:28Z')).toBe(0);
  });

  test('one that deletes by date believes a leap of the date only after an hour', async () => {
    const leaps = new Map();
    const deletingAt = (instant: string) => queuedAt(instant, { ...nightly, deletesByDate: true }, leaps);
    const anHourPasses = () => leaps.forEach((seenAt, name) => void leaps.set(name, seenAt - HOUR_MS));
    await deletingAt('2027-03-22T12:00Z');
    expect(await deletingAt('2027-06-20T12:00Z')).toBe(0);
    expect(await deletingAt('2027-03-22T12:01Z')).toBe(0);
    anHourPasses();
    expect(await deletingAt('2027-03-23T02:30Z')).toBe(1);
    expect(await deletingAt('2027-06-20T12:00Z')).toBe(0);
    anHourPasses();
    expect(await deletingAt('2027-06-20T13:00Z')).toBe(1);
  });

  test('jobs queued under a clock that ran ahead become due, and an honest retry keeps its time', async () => {
    for (const [key, ms] of Object.entries({ app: 90 * DAY_MS, database: 3 * HOUR_MS, retry: HOUR_MS })) {
      await enqueue(app.ctx.db, 'note', {}, { key, runAt: new Date(Date.now() + ms) });
    }
    await app.sql(`update graphile_worker._private_jobs set updated_at = run_at where key = 'database'`);
    await rescheduleMisdatedJobs(app.ctx.pool);
    expect(await app.sql('select key from graphile_worker.jobs where run_at > now()')).toEqual([{ key: 'retry' }]);
  });

  test('the sweep forgets what was counted under a clock that ran ahead', async () => {
    app.clock.advance(90 * DAY_MS);
    await sendContact(app.visitor()).expect(201);
    app.clock.advance(-90 * DAY_MS);
    await app.runJob('sweep-intake');
    expect(await Promise.all(['attempts', 'submissions'].map(app.count))).toEqual([0, 0]);
  });

  test('the last due time is at the set hour, in the past day, whatever the season', () => {
    const instants = fc.date({ min: new Date('2027-01-01'), max: new Date('2029-01-01'), noInvalidDate: true });
    fc.assert(
      fc.property(instants, fc.constantFrom('00:00', '03:30', '23:45'), (now, dailyAt) => {
        const due = lastDue({ dailyAt }, now);
        expect(romeTime(due)).toBe(dailyAt);
        expect(now.getTime() - due.getTime()).toBeGreaterThanOrEqual(0);
        expect(now.getTime() - due.getTime()).toBeLessThan(DAY_MS + HOUR_MS);
      }),
    );
  });

  test('the sweep forgets answers and network addresses once no limit needs them', async () => {
    await sendContact(app.visitor()).set('Idempotency-Key', 'one').expect(201);
    const counts = [];
    for (const ms of [0, HOUR_MS, DAY_MS]) {
      app.clock.advance(ms);
      await app.runJob('sweep-intake');
      counts.push(await Promise.all(['attempts', 'submissions', 'stored_answers'].map(app.count)));
    }
    expect(counts.join(' ')).toBe('1,1,1 0,1,1 0,0,0');
  });
});
