import type { Context } from '../../server/platform/context';
import type { Job, Payload } from '../../server/platform/jobs/job';

// A job queued for "now" carries the database's time, which says nothing on the test's clock: it is always due.
const TAKE_NEXT_DUE = `
  delete from graphile_worker._private_jobs
  where id = (
    select id from graphile_worker._private_jobs
    where run_at <= $1 or run_at in (created_at, updated_at)
    order by priority, id limit 1
  )
  returning payload, (select identifier from graphile_worker._private_tasks where id = task_id) as name`;

/** Runs jobs when the test says so and by the test's clock, in place of a worker. A job's error fails the test. */
export function jobRunner(ctx: Context, jobs: Job[]) {
  async function run(name: string, payload: Payload) {
    const job = jobs.find((candidate) => candidate.name === name);
    if (!job) throw new Error(`The app has no job named ${name}`);
    await job.run(ctx, payload, new AbortController().signal);
  }

  /** Everything that is queued and due, and whatever that queues in turn. */
  async function runJobs() {
    for (;;) {
      const [due] = (await ctx.pool.query(TAKE_NEXT_DUE, [ctx.clock.now()])).rows;
      if (!due) return;
      await run(due.name, due.payload);
    }
  }

  /** One job by name, such as a recurring one, and then everything due. */
  async function runJob(name: string, payload: Payload = {}) {
    await run(name, payload);
    await runJobs();
  }

  return { runJobs, runJob };
}
