import pg from 'pg';
import type { Manifest } from './format';

export const quote = pg.escapeIdentifier;

/** Rows that let someone in, and the daily salt whose destruction makes visits anonymous. No backup holds them. */
export const LEFT_OUT = [
  'api_token_hashes',
  'calendar_feeds',
  'sessions',
  'login_links',
  'passkey_challenges',
  'visit_salts',
];

/** What fills up by merely starting, looking at the site and signing in. */
const HOUSEKEEPING = [
  ...LEFT_OUT,
  'attempts',
  'audit_entries',
  'busy_calendars',
  'busy_periods',
  'consent_records',
  'mailbox_cursors',
  'mailboxes',
  'outbox',
  'real_time_metrics',
  'recurring_jobs',
  'legal_defaults',
  'request_counts',
  'secrets',
  'users',
];

/** For a table that holds both, the rows that count as data. `ADMIN_EMAIL` gets a row, with no role, by itself. */
const DATA_ROWS: Record<string, string> = { members: 'role is not null' };

/** The same text for a value on every server, and no time limit that a hosted one may impose. */
export const COPY_SETTINGS = `
  set local client_encoding = 'UTF8'; set local datestyle = 'ISO, YMD'; set local intervalstyle = 'postgres';
  set local timezone = 'UTC'; set local extra_float_digits = 3; set local bytea_output = 'hex';
  set local statement_timeout = 0; set local lock_timeout = 0; set local idle_in_transaction_session_timeout = 0`;

const isOurs = (object: string, namespace: string): string => `
  ${namespace} = 'public'::regnamespace
  and not exists (select from pg_depend where objid = ${object} and deptype = 'e')`;

/** Every table, with the columns that are stored rather than computed. */
export async function listTables(client: pg.ClientBase): Promise<Manifest['tables']> {
  const { rows } = await client.query(`
    select relname as name, array(
      select attname::text from pg_attribute
      where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum
    ) as columns
    from pg_class c where relkind = 'r' and ${isOurs('c.oid', 'relnamespace')} order by relname`);
  return rows;
}

export async function listSequences(client: pg.ClientBase): Promise<Manifest['sequences']> {
  const { rows } = await client.query(`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = 'public' and last_value is not null order by 1`);
  return rows;
}

/** The tables that hold something that a person would miss. */
export async function tablesWithData(client: pg.ClientBase): Promise<string[]> {
  const filled: string[] = [];
  for (const { name } of await listTables(client)) {
    if (HOUSEKEEPING.includes(name)) continue;
    const anyRow = `select from public.${quote(name)} where ${DATA_ROWS[name] ?? 'true'} limit 1`;
    if ((await client.query(anyRow)).rowCount) filled.push(name);
  }
  return filled;
}

/** Leaves the schema itself, its grants and its extensions, which may be an administrator's. */
export async function dropEverything(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query(`
    select (pg_identify_object(catalog, oid, 0)).* from (
      select tableoid as catalog, oid from pg_class c
      where relkind in ('r', 'p', 'v', 'm', 'S') and ${isOurs('c.oid', 'relnamespace')}
      union all select tableoid, oid from pg_proc p where ${isOurs('p.oid', 'pronamespace')}
      union all select tableoid, oid from pg_type t where typtype in ('e', 'd') and ${isOurs('t.oid', 'typnamespace')}
    ) objects`);
  for (const { type, identity } of rows) await client.query(`drop ${type} if exists ${identity} cascade`);
  await client.query('drop schema if exists drizzle cascade');
}

/**
 * Runs `load` with no foreign key to order the tables by and no trigger to count a row twice, then checks the keys.
 * The usual switch, `session_replication_role`, needs a superuser and checks nothing.
 */
export async function withoutKeysOrTriggers(client: pg.ClientBase, load: () => Promise<void>): Promise<void> {
  const { rows } = await client.query<{ off: string; on: string }>(`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as off,
           format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as on
    from pg_constraint where contype = 'f' and conparentid = 0 and connamespace = 'public'::regnamespace
    union all
    select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
           format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
    from pg_trigger join pg_class c on c.oid = tgrelid
    where not tgisinternal and tgenabled = 'O' and relnamespace = 'public'::regnamespace`);
  for (const { off } of rows) await client.query(off);
  await load();
  for (const { on } of rows) await client.query(on);
}
