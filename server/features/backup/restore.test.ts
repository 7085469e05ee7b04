import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startApp } from '../../../tests/support/app';
import {
  AWKWARD_TEXT,
  backUp,
  cvOfSize,
  everyRow,
  fillEveryTable,
  hostedDatabase,
  restoreInto,
  scratchDatabase,
  scratchFolder,
  withPool,
} from '../../../tests/support/backups';
import { appWithMail } from '../../../tests/support/mail';
import { fixture, SENDER, sendApplication, sendContact } from '../../../tests/support/requests';
import { query } from '../../../tests/support/scratch-cluster';
import { enqueue } from '../../platform/jobs/job';
import { enqueueRecurring } from '../../platform/jobs/schedule';
import { appliedMigrations, applyMigrations, knownMigrations } from '../../platform/migrate';
import { createLoginLink } from '../auth/login-links';
import { nightlyBackup } from './jobs';
import { withOwnConnection, writeBackup } from './snapshot';

const feed = createServer((_req, res) => res.end(fixture('calendars/google.ics'))).listen(0, '127.0.0.1');
await once(feed, 'listening');
afterAll(() => void feed.close());
const { app, smtp } = appWithMail({ BUSY_CALENDAR_URLS: `http://127.0.0.1:${feed.address().port}/owner.ics` });

async function appOn(databaseUrl: string) {
  const other = await startApp({ databaseUrl, env: { SMTP_URL: smtp.url } });
  onTestFinished(other.stop);
  return other;
}

const structureOf = (url: string) =>
  query(
    url,
    `select conname as name, pg_get_constraintdef(oid) as is from pg_constraint where connamespace = 'public'::regnamespace
     union all select indexname, indexdef from pg_indexes where schemaname = 'public'
     union all select tgname, tgrelid::regclass::text || tgenabled::text from pg_trigger where not tgisinternal
     order by 1, 2`,
  );

test('every row and file comes back, in a database whose owner is no superuser, but nothing that lets someone in', async () => {
  const cv = cvOfSize(300_000);
  await fillEveryTable(app, cv);
  await createLoginLink(app.ctx);
  await enqueueRecurring(app.ctx, [nightlyBackup]);
  const before = await everyRow(app.databaseUrl);
  const unfilled = Object.keys(before).filter((table) => before[table].length === 0);
  expect(unfilled, 'fillEveryTable should put rows in these').toEqual([]);

  const target = await hostedDatabase();
  await restoreInto(target, await backUp(`${app.databaseUrl}&options=-c datestyle=SQL,DMY`));

  expect(await everyRow(target)).toEqual({
    ...before,
    api_token_hashes: [],
    calendar_feeds: [],
    sessions: [],
    login_links: [],
    passkey_challenges: [],
    visit_salts: [],
  });
  expect(await structureOf(target)).toEqual(await structureOf(app.databaseUrl));
  const admin = await (await appOn(target)).admin();
  const { id } = before.job_applications.find(({ email }) => email === SENDER.email);
  const { body } = await admin.get(`/api/admin/job-applications/${id}/cv`).expect(200);
  expect(cv.equals(body)).toBe(true);
}, 90_000);

test('a backup made under a stream of applications holds each one whole or not at all', async () => {
  const acknowledged: string[] = [];
  const apply = async () => {
    const fields = { email: `candidate${Math.random()}@example.com` };
    acknowledged.push(
      (await sendApplication(app.visitor(), fields, { content: cvOfSize(100_000) }).expect(201)).body.id,
    );
  };
  await Promise.all([apply(), apply(), apply()]);
  const earlier = [...acknowledged];
  let isDone = false;
  const writers = [1, 2, 3].map(async () => {
    while (!isDone) await apply();
  });
  const path = await backUp(app.databaseUrl).finally(() => {
    isDone = true;
  });
  await Promise.all(writers);

  const target = await scratchDatabase();
  await restoreInto(target, path);
  const [live, restored] = [await everyRow(app.databaseUrl), await everyRow(target)];
  const ids = restored.job_applications.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(earlier));
  expect(ids.length).toBeLessThan(acknowledged.length);
  expect(restored.cv_files).toEqual(live.cv_files.filter((file) => ids.includes(file.application_id)));
  expect(restored.submissions).toHaveLength(ids.length);
  expect(new Set(restored.outbox.map((mail) => mail.about_id))).toEqual(new Set(ids));
});

test('waiting mail is held until the admin releases it, and other jobs keep their time', async () => {
  await sendContact(app.visitor()).expect(201);
  const runAt = new Date('2027-06-01T08:00:00Z');
  await enqueue(app.ctx.db, 'sweep-intake', { id: 'a\tb' }, { runAt, key: 'later', priority: 3 });
  const target = await scratchDatabase();
  expect(await restoreInto(target, await backUp(app.databaseUrl))).toMatchObject({ heldMail: 2 });

  const restored = await appOn(target);
  expect(await restored.sql('select payload, run_at, key, priority from graphile_worker._private_jobs')).toEqual([
    { payload: { id: 'a\tb' }, run_at: runAt, key: 'later', priority: 3 },
  ]);
  await restored.runJob('resume-mail');
  expect(smtp.to(SENDER.email)).toHaveLength(0);

  const admin = await restored.admin();
  const held = (await admin.get('/api/admin/mail?status=held')).body.find(
    ({ recipient }) => recipient === SENDER.email,
  );
  await admin.post(`/api/admin/mail/${held.id}/retry`).expect(200);
  await restored.runJobs();
  expect(smtp.to(SENDER.email)).toHaveLength(1);
});

test('a backup of an earlier schema is migrated on, also over a later database', async () => {
  const old = await scratchDatabase();
  await withPool(old, (pool) => withOwnConnection(pool, (client) => applyMigrations(client, 2)));
  await query(
    old,
    `with person as (insert into people (email, first_name, last_name) values ($1, 'Anna', 'Alì') returning id)
     insert into contact_requests (person_id, email, first_name, last_name, service, message)
     select id, $1, 'Anna', 'Alì', 'soc', $2 from person`,
    ['anna@example.com', AWKWARD_TEXT],
  );
  const target = await scratchDatabase({ empty: false });
  await query(target, 'create table from_a_later_release (id serial primary key)');
  await restoreInto(target, await backUp(old));

  expect(await withPool(target, appliedMigrations)).toEqual(knownMigrations());
  expect(await structureOf(target)).toEqual(await structureOf(app.databaseUrl));
  const found = await (await (await appOn(target)).admin()).get('/api/admin/contacts?q=ali').expect(200);
  expect(found.body).toMatchObject([{ lastName: 'Alì', message: AWKWARD_TEXT }]);
});

// The file stays as it is for good: it stands for the backups that people already have.
test('a backup in format 1 still opens whole', async () => {
  const target = await scratchDatabase();
  await restoreInto(target, 'tests/fixtures/format-1.backup');

  const admin = await (await appOn(target)).admin();
  const read = async (path: string) => (await admin.get(`/api/admin/${path}`).expect(200)).body;
  expect(await read('contacts')).toMatchObject([{ message: AWKWARD_TEXT }]);
  expect(await read('appointments')).toHaveLength(1);
  expect(await read('offers')).toMatchObject([{ netCents: 442_500 }]);
  expect(await read('deals')).toContainEqual(expect.objectContaining({ service: 'soc', valueCents: 442_500 }));
  expect((await read('settings')).partner.name).toBe('Vedetta');
  const [{ id }] = await read('job-applications');
  expect(fixture('cv.pdf').equals(await read(`job-applications/${id}/cv`))).toBe(true);
});

test('a backup of the second release opens whole', async () => {
  const target = await scratchDatabase();
  await restoreInto(target, 'tests/fixtures/release-2.backup');

  const rows = await everyRow(target);
  const counts = Object.fromEntries(Object.entries(rows).map(([table, held]) => [table, held.length]));
  expect(counts).toMatchObject({ people: 3, offers: 4, signed_copies: 1, messages: 1, interviews: 1, cv_texts: 2 });
  const admin = await (await appOn(target)).admin();
  const read = async (path: string) => (await admin.get(`/api/admin/${path}`).expect(200)).body;
  expect(await read('contacts')).toContainEqual(expect.objectContaining({ message: AWKWARD_TEXT }));
  expect(await read('deals')).toContainEqual(expect.objectContaining({ stage: 'won', valueCents: 442_500 }));
  expect(await read('contracts')).toMatchObject([{ yearlyCents: 437_500 }]);
  expect(await read('webhooks')).toHaveLength(1);
  const { id } = rows.job_applications.find(({ email }) => email === SENDER.email);
  expect(fixture('cv.pdf').equals(await read(`job-applications/${id}/cv`))).toBe(true);
});

test('data is replaced only by force, and a restore that fails half way leaves it as it was', async () => {
  const empty = await backUp(app.databaseUrl);
  await sendContact(app.visitor()).expect(201);
  const target = await scratchDatabase();
  await restoreInto(target, await backUp(app.databaseUrl));
  const before = await everyRow(target);

  await expect(restoreInto(target, empty)).rejects.toThrow(/holds data \(contact_requests, .*--force/);

  const orphaned = await scratchDatabase({ empty: false });
  await query(
    orphaned,
    `set session_replication_role = replica;
     insert into busy_periods (url_hash, starts_at, ends_at) values ('gone', now(), now())`,
  );
  await expect(restoreInto(target, await backUp(orphaned), { force: true })).rejects.toThrow(/foreign key/);
  expect(await everyRow(target)).toEqual(before);

  await restoreInto(target, empty, { force: true });
  expect((await everyRow(target)).contact_requests).toEqual([]);
});

test('another application’s database is never replaced, and a table added by hand is named and passed over', async () => {
  const source = await scratchDatabase({ empty: false });
  await query(source, `create table notes (id serial, text text); insert into notes (text) values ('mine')`);
  const path = await backUp(source);
  expect(await restoreInto(await scratchDatabase(), path)).toMatchObject({ skipped: ['notes'] });

  const foreign = await scratchDatabase();
  await query(foreign, 'create table invoices (id int)');
  await expect(restoreInto(foreign, path, { force: true })).rejects.toThrow(/another application/);
  await expect(backUp(foreign)).rejects.toThrow(/nothing of Bastione/);
});

test('a backup that is stopped, or loses its connection, in the middle of a table fails and leaves no file', async () => {
  await app.sql(`insert into secrets select i, repeat(md5(i::text), 10) from generate_series(1, 40000) i`);
  onTestFinished(async () => void (await app.sql(`delete from secrets where name ~ '^[0-9]'`)));
  const folder = await scratchFolder();
  const write = (watcherOf) =>
    withOwnConnection(app.ctx.pool, (client) => writeBackup(client, `${folder}/x`, new Date(), watcherOf(client)));

  const stop = new AbortController();
  await expect(
    write(() => ({ signal: stop.signal, onBytes: (bytes) => bytes > 50_000 && stop.abort() })),
  ).rejects.toThrow(/abort/);
  await expect(
    write((client) => ({ onBytes: (bytes) => bytes > 50_000 && client.connection.stream.destroy() })),
  ).rejects.toThrow(/terminated/);
  expect(await readdir(folder)).toEqual([]);
});
