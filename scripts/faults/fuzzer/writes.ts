import { query } from '../../../tests/support/scratch-cluster';

export type Write = { what: string; at: number };

/** Counted whatever comes of a call, or written later, by a job or from the buffer of page views. */
const BESIDE_THE_CALL =
  /^(attempts|recurring_jobs|legal_defaults|busy_\w+|site_visits|visits|visit_salts|daily_traffic|real_time_metrics|request_counts) |^outbox (UPDATE|INSERT sign_?in)|^webhook_deliveries UPDATE|^(login_links|passkey_challenges|cv_texts) INSERT/;

const CREATE_LOG = `
  create schema fuzz;
  create table fuzz.writes (what text, at timestamptz default clock_timestamp());
  create function fuzz.record() returns trigger language plpgsql as $$
    begin insert into fuzz.writes (what) values (concat_ws(' ', tg_table_name, tg_op, to_jsonb(new)->>'kind')); return null; end $$`;

// One transaction for each table, or this could deadlock with a job.
const ADD_TRIGGERS = `
  do $$ declare name text; begin
    for name in select tablename from pg_tables where schemaname = 'public' loop
      execute format('create trigger fuzz after insert or update or delete on %I for each row execute function fuzz.record()', name);
      commit;
    end loop;
  end $$`;

/** Has PostgreSQL note when each row is written. A note is rolled back with its row, so only lasting writes remain. */
export async function recordWrites(databaseUrl: string): Promise<() => Promise<Write[]>> {
  await query(databaseUrl, CREATE_LOG);
  await query(databaseUrl, ADD_TRIGGERS);
  return async () => {
    const writes = await query<Write>(
      databaseUrl,
      'select what, extract(epoch from at)::float8 * 1000 as at from fuzz.writes',
    );
    return writes.filter(({ what }) => !BESIDE_THE_CALL.test(what));
  };
}
