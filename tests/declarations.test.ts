import { REQUEST_TABLES } from '@shared/schema';
import { getTableName } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { personalTables, tableName } from '../server/platform/declarations/tables';
import { appWithMail } from './support/mail';
import { allTables, leaveTraces, OTTONE, ZELDA } from './support/privacy';

const { app } = appWithMail();

const tablesWhere = async (condition: string): Promise<string[]> =>
  (
    await app.sql(
      `select distinct table_name as name from information_schema.columns where table_schema = 'public' and ${condition}`,
    )
  ).map(({ name }) => name);

/** By a foreign key, or by the usual name of one. */
async function tablesOfPeople(): Promise<string[]> {
  const keys = await app.sql(
    `select conrelid::regclass::text as name from pg_constraint where confrelid = 'people'::regclass`,
  );
  return [...new Set([...keys.map(({ name }) => name), ...(await tablesWhere(`column_name = 'person_id'`))])];
}

test('every table of the database is declared, once', async () => {
  const declared = app.ctx.features.flatMap(({ tables = [] }) => tables).map(tableName);
  expect(declared.sort()).toEqual((await allTables(app)).sort());
});

test('a table that refers to a person has code to merge, copy and erase its rows', async () => {
  const handled = personalTables(app.ctx).filter(({ merge, copy, erase }) =>
    [merge, copy, erase].every((part) => typeof part !== 'string'),
  );
  const tables = await tablesOfPeople();
  expect(tables.length).toBeGreaterThan(4);
  expect(handled.map(tableName)).toEqual(expect.arrayContaining(tables));
});

test('a table with an address is declared as personal', async () => {
  expect(personalTables(app.ctx).map(tableName)).toEqual(
    expect.arrayContaining(await tablesWhere(`column_name = 'email'`)),
  );
});

test('a merge gives every row of one person to the other, and loses none', async () => {
  const { admin, answer } = await leaveTraces(app, ZELDA);
  await answer('accepted').expect(200);
  await leaveTraces(app, OTTONE);
  const idOf = async ({ sender }) => (await app.sql('select id from people where email = $1', [sender.email]))[0].id;
  const [from, to] = [await idOf(ZELDA), await idOf(OTTONE)];
  const before = new Map<string, string[]>();
  for (const table of await tablesOfPeople()) {
    const rows = await app.sql(`select id from ${table} where person_id = $1`, [from]);
    expect(rows.length, `leaveTraces fills ${table}`).toBeGreaterThan(0);
    before.set(
      table,
      rows.map(({ id }) => id),
    );
  }

  await admin
    .patch(`/api/admin/people/${from}`)
    .send({ ...OTTONE.sender, merge: true })
    .expect(200);
  for (const [table, ids] of before) {
    const rows = await app.sql(`select id from ${table} where person_id = $1`, [to]);
    expect(
      rows.map(({ id }) => id),
      table,
    ).toEqual(expect.arrayContaining(ids));
  }
});

test.each(Object.values(REQUEST_TABLES).map(getTableName))(
  '%s has the triggers that keep counts and conversions',
  async (table) => {
    const triggers = await app.sql(
      'select tgname as name from pg_trigger where tgrelid = $1::regclass and not tgisinternal',
      [table],
    );
    expect(triggers.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['conversion_follows', 'count_delete', 'count_insert', 'count_update']),
    );
  },
);
