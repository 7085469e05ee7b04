import { sql } from 'drizzle-orm';
import type { Context } from '../context';
import type { Queryable } from '../database';

/** Ids and times only. A payload is outside the reach of a person's export, so it never holds what they wrote. */
export type Payload = Record<string, string | number | boolean | null>;

export type Job<Data extends Payload = Payload> = {
  name: string;
  /** When it runs by itself, once across all processes. A run missed while none was up is made up once. */
  schedule?: { everyMinutes: number } | { dailyAt: string };
  /** Deletes by date, so it waits an hour when the date has leapt forward: the clock may be wrong, and be put right. */
  deletesByDate?: boolean;
  /** Also runs whenever a process starts. */
  atStart?: boolean;
  /** May run twice after a crash. Throwing retries it with back-off. `signal` aborts when the process is stopping. */
  run(ctx: Context, payload: Data, signal: AbortSignal): Promise<unknown>;
};

type Options = {
  /** Within a day. A later time is taken for the work of a wrong clock, and the job runs at once. */
  runAt?: Date;
  /** Replaces the waiting job with this key. */
  key?: string;
  maxAttempts?: number;
  /** Lower runs first. */
  priority?: number;
};

/** Inside a transaction, the job exists only if that commits. */
export async function enqueue<Data extends Payload>(
  db: Queryable,
  job: Job<Data> | string,
  payload: NoInfer<Data>,
  { runAt, key, maxAttempts, priority }: Options = {},
): Promise<void> {
  await db.execute(sql`
    select graphile_worker.add_job(
      ${typeof job === 'string' ? job : job.name}::text,
      ${JSON.stringify(payload)}::json,
      run_at => ${runAt ?? null}::timestamptz,
      max_attempts => ${maxAttempts ?? null}::int,
      job_key => ${key ?? null}::text,
      priority => ${priority ?? null}::int
    )`);
}
