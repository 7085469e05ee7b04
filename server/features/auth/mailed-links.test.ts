import { HOUR_MS, MINUTE_MS } from '@shared/rules/days';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '../../../tests/support/app';
import { appWithMail } from '../../../tests/support/mail';
import { sendContact } from '../../../tests/support/requests';

const ADMIN = 'admin@example.com';
const { app, smtp } = appWithMail();

const ask = (email: string, on = app) => on.visitor().post('/api/login/request').send({ email });
const tokenOf = (link = '') => link.split('#token=')[1] ?? '';

test('the mailed link signs in once, and opening it spends nothing', async () => {
  await ask(' Admin@Example.com ').expect(204);
  await app.runJobs();
  const { links, html } = await smtp.waitFor(ADMIN);
  expect(links).toEqual([expect.stringContaining(`${app.url}/login#token=`)]);
  expect(html).toContain(`href="${links[0]}"`);
  await fetch(links[0] as string, { method: 'HEAD' });
  await fetch(links[0] as string);
  const spend = () =>
    app
      .visitor()
      .post('/api/login/link')
      .send({ token: tokenOf(links[0]) });
  await spend().expect(200);
  await spend().expect(401);
});

test('the token is in no table, outbox view or log', async () => {
  await ask(ADMIN).expect(204);
  await app.runJobs();
  const token = tokenOf((await smtp.waitFor(ADMIN)).links[0]);
  const [{ id }] = await app.sql('select id from outbox');
  const view = await (await app.admin()).get(`/api/admin/mail/${id}`).expect(200);
  const [{ dump }] = await app.sql(`select schema_to_xml('public', true, false, '')::text as dump`);
  expect(dump).toContain(id);
  expect([view.text, dump, ...app.logs].join()).not.toContain(token);
});

test('any address gets the same answer after the same work, and only the admin’s gets mail', async () => {
  const outcomes = [];
  for (const email of [ADMIN, 'altro@example.com']) {
    const { status, text, headers } = await ask(email);
    const stored = [await app.count('graphile_worker.jobs'), await app.count('outbox')];
    outcomes.push({ status, text, headers: Object.keys(headers), stored });
    await app.runJobs();
    await app.sql('delete from outbox');
  }
  expect(outcomes[0]).toEqual(outcomes[1]);
  expect(smtp.messages.map(({ recipients }) => recipients)).toEqual([[ADMIN]]);
});

test('three links an hour are mailed, however many are asked for at once', async () => {
  await Promise.all(Array.from({ length: 8 }, () => ask(ADMIN).expect(204)));
  await Promise.all([app.runJobs(), app.runJobs()]);
  expect(smtp.messages).toHaveLength(3);
  app.clock.advance(HOUR_MS);
  await ask(ADMIN).expect(204);
  await app.runJobs();
  expect(smtp.messages).toHaveLength(4);
});

test('asked for every minute, links come six an hour and the newest always works', async () => {
  const newest = () => tokenOf(smtp.messages.at(-1)?.links[0]);
  for (let minute = 0; minute < 60; minute++) {
    await ask(ADMIN).expect(204);
    await app.runJobs();
    const [{ until }] = await app.sql('select max(expires_at) as until from login_links');
    expect(until.getTime() - app.clock.now().getTime()).toBeGreaterThan(5 * MINUTE_MS);
    app.clock.advance(MINUTE_MS);
  }
  expect(smtp.messages).toHaveLength(8);

  // Once the owner has spent theirs, they can have another at once.
  for (let round = 0; round < 2; round++) {
    await app.visitor().post('/api/login/link').send({ token: newest() }).expect(200);
    await ask(ADMIN).expect(204);
    await app.runJobs();
  }
});

test('a link goes ahead of the mail that is already queued', async () => {
  await sendContact(app.visitor()).expect(201);
  await ask(ADMIN).expect(204);
  await app.runJobs();
  expect(smtp.messages[0]?.subject).toBe('Il tuo link di accesso');
});

test('a link that could not go within 15 minutes never goes', async () => {
  await smtp.down();
  await ask(ADMIN).expect(204);
  await app.runJobs();
  await smtp.up();
  app.clock.advance(15 * MINUTE_MS);
  await app.runJobs();
  expect(await app.sql('select status, reason from outbox')).toEqual([{ status: 'dropped', reason: 'expired' }]);
});

test('with OIDC no link is mailed, not even one asked for before', async () => {
  await ask(ADMIN).expect(204);
  const oidc = { OIDC_ISSUER: app.url, OIDC_CLIENT_ID: 'id', OIDC_CLIENT_SECRET: 'secret' };
  const withOidc = await startApp({ env: { SMTP_URL: smtp.url, ...oidc }, databaseUrl: app.databaseUrl });
  onTestFinished(() => withOidc.stop());
  await ask(ADMIN, withOidc).expect(409);
  await withOidc.runJobs();
  expect(smtp.messages).toEqual([]);
  expect(await app.count('login_links')).toBe(0);
});
