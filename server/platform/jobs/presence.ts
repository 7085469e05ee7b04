import type pg from 'pg';

// A machine that loses power closes no connection: these make Postgres notice within half a minute.
const KEEP_ALIVE = 'set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3';

/** Says that these workers are alive for as long as this connection is. Postgres withdraws it if the process dies. */
export async function announce(client: pg.PoolClient, workersId: string): Promise<void> {
  await client.query(KEEP_ALIVE);
  await client.query('select pg_advisory_lock(hashtextextended($1, 0))', [workersId]);
}

/** Takes the lock of this name for as long as this connection lives, unless another process has it. */
export async function tryToHold(client: pg.ClientBase, name: string): Promise<boolean> {
  await client.query(KEEP_ALIVE);
  return (await client.query('select pg_try_advisory_lock(hashtextextended($1, 0)) as held', [name])).rows[0].held;
}

/** Frees the jobs of workers that are known to be dead, and answers how many sets of workers that was. */
export async function releaseAbandonedJobs(client: pg.PoolClient, ownId: string): Promise<number> {
  const { rows } = await client.query<{ id: string }>(
    `with holders as materialized (
       select distinct locked_by as id from graphile_worker.jobs where locked_by <> $1
     )
     select id from holders where pg_try_advisory_xact_lock(hashtextextended(id, 0))`,
    [ownId],
  );
  if (rows.length > 0)
    await client.query('select graphile_worker.force_unlock_workers($1)', [rows.map(({ id }) => id)]);
  return rows.length;
}

/** A job that has used up its attempts would stay for ever, and each failure is already in the log. */
export async function removeSpentJobs(client: pg.PoolClient): Promise<void> {
  await client.query(
    `select graphile_worker.complete_jobs(array(
       select id from graphile_worker.jobs where attempts >= max_attempts and locked_at is null
     ))`,
  );
}
