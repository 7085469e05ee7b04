// The queue's own tables are its library's to change, so a backup holds only what it takes to queue each job again.
import type pg from 'pg';
import { DELIVER_MAIL } from '../../platform/mail/outbox';

/** The statement that writes the queued jobs, or null in a database that has no queue yet. */
export async function copyJobsOut(client: pg.ClientBase): Promise<string | null> {
  const { rows } = await client.query(`select to_regclass('graphile_worker._private_jobs') as jobs`);
  if (!rows[0].jobs) return null;
  return `copy (
    select identifier, payload, run_at, key, priority, max_attempts
    from graphile_worker._private_jobs jobs join graphile_worker._private_tasks tasks on tasks.id = task_id
    where attempts < max_attempts or locked_at is not null order by jobs.id
  ) to stdout`;
}

/** Replaces the queue, without the deliveries of mail that is now held. */
export async function restoreJobs(client: pg.ClientBase, copyIn: (target: string) => Promise<unknown>): Promise<void> {
  await client.query(`
    create temporary table restored_jobs (
      name text, payload json, run_at timestamptz, key text, priority int, max_attempts int
    ) on commit drop`);
  await copyIn('restored_jobs');
  await client.query('delete from graphile_worker._private_jobs');
  await client.query(
    `select graphile_worker.add_job(
       name, payload, run_at => run_at, job_key => key, priority => priority, max_attempts => max_attempts
     ) from restored_jobs where name <> $1`,
    [DELIVER_MAIL],
  );
}
