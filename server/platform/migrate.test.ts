import pg from 'pg';
import { expect, test } from 'vitest';
import { backUp, hostedDatabase, restoreInto, scratchDatabase, withPool } from '../../tests/support/backups';
import { query } from '../../tests/support/scratch-cluster';
import { checkGrants } from '../cli/doctor/database-access';
import { connect } from './database';
import { createLogger } from './logger';
import { migrate, SCHEMA_LOCK } from './migrate';

function migrateAt(url: string, report?: (line: string) => void) {
  const database = connect(url, createLogger('silent'));
  return migrate(database, undefined, report).finally(database.close);
}

test('on a host like Supabase, extensions are found in their own schema and the web API gets no table', async () => {
  const [url, { username: superuser }] = [await hostedDatabase(), new URL(await scratchDatabase())];
  const owner = new URL(url).username;
  await query(
    Object.assign(new URL(url), { username: superuser }).href,
    `create schema extensions; grant usage on schema extensions to ${owner};
     create extension unaccent schema extensions; create extension pg_trgm schema extensions;
     create role anon; create role authenticated; create role reports;
     alter default privileges for role ${owner} in schema public grant all on tables to anon, authenticated`,
  );
  const openToAnon = () =>
    query(
      url,
      `select relname from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'v', 'm', 'p')
       and has_table_privilege('anon', oid, 'select, insert, update, delete')`,
    );
  const findings = async () => (await withPool(url, checkGrants)).map(({ level, text }) => `${level} ${text}`);

  await migrateAt(url);
  expect(await query(url, `select fold_text('Nicolò')`)).toEqual([{ fold_text: 'nicolo' }]);
  expect(await openToAnon()).toEqual([]);
  await restoreInto(url, await backUp(url), { force: true });
  expect(await openToAnon()).toEqual([]);

  // As an earlier release left it, beside a grant and a table of the administrator's own.
  await query(url, 'grant select on people to anon, reports; create table theirs ()');
  expect(await findings()).toEqual([expect.stringMatching(/^FAIL .*anon/), expect.stringMatching(/^warn .*reports/)]);
  await migrateAt(url);
  expect(await openToAnon()).toEqual([{ relname: 'theirs' }]);
  expect(await findings()).toEqual(['warn The role reports has access to 1 of the tables.']);
}, 60_000);

test('waiting for the lock is announced, with a statement that frees it', async () => {
  const url = await scratchDatabase({ empty: false });
  const holder = new pg.Client(url).on('error', () => {});
  await holder.connect();
  await holder.query(`select pg_advisory_lock(${SCHEMA_LOCK})`);
  expect(await migrateAt(url, (line) => void query(url, line.slice(line.indexOf('SELECT'))))).toBe(0);
});
