import { DAY_MS } from '@shared/rules/days';
import { describe, expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { cli } from '../../../tests/support/cli';
import { appWithMail } from '../../../tests/support/mail';
import { createLoginLink } from '../auth/login-links';
import { tablesWithData } from '../backup/catalog';

const TEAM = '/api/admin/team';
const SARA = 'sara@example.com';
const { app, smtp } = appWithMail();

type Client = Awaited<ReturnType<typeof app.admin>>;
const invite = (owner: Client, body = {}) => owner.post(TEAM).send({ email: SARA, role: 'sales', ...body });
const rowOf = async (owner: Client, email: string) =>
  (await owner.get(TEAM).expect(200)).body.find((member: { email: string }) => member.email === email);
const askForLink = (email: string) => app.visitor().post('/api/login/request').send({ email }).expect(204);
const spend = (link = '', client = app.visitor()) =>
  client.post('/api/login/link').send({ token: link.split('#token=')[1] });

test('an invitation is in the member’s language, holds no secret, and leads in the next day', async () => {
  const owner = await app.admin();
  const { body } = await invite(owner, { email: ' Sara@Example.com', name: 'Sara Neri', language: 'en' }).expect(201);
  expect(body).toMatchObject({ email: SARA, role: 'sales', name: 'Sara Neri', invitation: { status: 'waiting' } });
  await app.runJobs();
  const { subject, links } = await smtp.waitFor(SARA);
  expect([subject, links]).toEqual(['Your invitation to the Bastione admin', [`${app.url}/en/login`]]);
  expect(await app.count('login_links')).toBe(0);
  expect(await rowOf(owner, SARA)).toMatchObject({ lastSignInAt: null, invitation: { status: 'sent' } });

  app.clock.advance(DAY_MS);
  await askForLink(SARA);
  await app.runJobs();
  expect((await spend(smtp.messages.at(-1)?.links[0]).expect(200)).body).toMatchObject({
    email: SARA,
    member: { id: body.id, role: 'sales' },
  });
  expect(await rowOf(await app.admin(), SARA)).toMatchObject({ lastSignInAt: expect.any(String), invitation: null });
});

test('inviting twice adds and mails once, and the refusal is in the owner’s language', async () => {
  const owner = await app.admin();
  const answers = await Promise.all([1, 2].map(() => invite(owner, { language: 'en' }).set('Accept-Language', 'it')));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(answers.find(({ status }) => status === 409)?.body.message).toContain('fa già parte del team');
  await invite(owner, { email: 'admin@example.com' }).expect(409);
  for (const _ of [1, 2]) await invite(owner, { email: 'ugo@example.com' }).set('Idempotency-Key', 'k').expect(201);
  expect(await app.count('outbox')).toBe(2);
});

test('an invitation that has not gone is replaced, not doubled, and names the latest role', async () => {
  const owner = await app.admin();
  const { id } = (await invite(owner).expect(201)).body;
  await smtp.down();
  await app.runJobs();
  await smtp.up();
  expect((await rowOf(owner, SARA)).invitation).toMatchObject({ status: 'waiting', reason: 'unreachable' });
  await owner.post(`${TEAM}/${id}/invitation`).expect(200);
  await owner.patch(`${TEAM}/${id}`).send({ role: 'editor' }).expect(200);
  await app.runJobs();
  expect(smtp.messages.map(({ text }) => text)).toEqual([expect.stringContaining('Redattore')]);
  expect((await rowOf(owner, SARA)).invitation.status).toBe('sent');
});

test('a new role holds at once, and a stale tab can’t overwrite it', async () => {
  const [owner, sara] = [await app.admin(), await app.member('sales', SARA)];
  const path = `${TEAM}/${(await rowOf(owner, SARA)).id}`;
  const change = (role: string) => owner.patch(path).send({ role, expected: { role: 'sales' } });
  await change('recruiter').expect(200);
  await sara.get('/api/admin/contacts').expect(403);
  await change('recruiter').expect(200);
  await change('owner').expect(409);
  await owner.delete(path).expect(204);
  await change('editor').expect(404);
  await owner.delete(path).expect(204);
  await owner.delete(`${TEAM}/${crypto.randomUUID()}`).expect(404);
});

test('removal ends sessions, links and waiting mail, keeps the name, and a new invitation revives none', async () => {
  const owner = await app.admin();
  const { id } = (await invite(owner, { name: 'Sara Neri' }).expect(201)).body;
  const sara = await app.member('sales', SARA);
  const link = await createLoginLink(app.ctx, { email: SARA });
  await smtp.down();
  await askForLink(SARA);
  await app.runJobs();
  await smtp.up();

  await owner.delete(`${TEAM}/${id}`).expect(204);
  await sara.get('/api/admin/contacts').expect(401);
  expect(await app.sql('select status from outbox')).toEqual([{ status: 'dropped' }, { status: 'dropped' }]);
  expect((await owner.get('/api/admin/colleagues')).body).toContainEqual({ id, name: 'Sara Neri', role: null });
  const madeLate = await createLoginLink(app.ctx, { email: SARA });
  expect((await spend(await createLoginLink(app.ctx, { email: SARA })).expect(401)).body.message).toContain('team');

  expect((await invite(owner, { role: 'editor' }).expect(201)).body).toMatchObject({ id, name: 'Sara Neri' });
  await sara.get('/api/auth/user').expect(401);
  for (const old of [link, madeLate]) await spend(old).expect(401);
});

test('nobody changes or removes ADMIN_EMAIL, or themselves', async () => {
  const partner = await app.member('owner', SARA);
  for (const [email, reason] of [
    ['admin@example.com', 'ADMIN_EMAIL'],
    [SARA, 'un altro titolare'],
  ]) {
    const path = `${TEAM}/${(await rowOf(partner, email)).id}`;
    expect((await partner.patch(path).send({ role: 'sales' }).expect(409)).body.message).toContain(reason);
    expect((await partner.delete(path).expect(409)).body.message).toContain(reason);
  }
});

test('of two owners who remove each other at once, one stays', async () => {
  const [sara, ugo] = [await app.member('owner', SARA), await app.member('owner', 'ugo@example.com')];
  const [ugos, saras] = [await rowOf(sara, 'ugo@example.com'), await rowOf(ugo, SARA)];
  const answers = await Promise.all([sara.delete(`${TEAM}/${ugos.id}`), ugo.delete(`${TEAM}/${saras.id}`)]);
  expect(answers.filter(({ status }) => status === 204)).toHaveLength(1);
  expect(await app.count(`members where role = 'owner'`)).toBe(1);
});

test('each member has their own hourly limit, and each link signs in its own member', async () => {
  await app.member('sales', SARA);
  for (const email of [...Array(5).fill(SARA), 'admin@example.com']) await askForLink(email);
  await app.runJobs();
  expect(smtp.messages).toHaveLength(4);
  for (const { recipients, links } of smtp.messages) expect([(await spend(links[0])).body.email]).toEqual(recipients);
});

test('a member edits their own name and language, and nothing else', async () => {
  const sara = await app.member('recruiter', SARA);
  const save = (body: object) => sara.patch('/api/admin/account').send(body);
  await save({ name: ' Sara Neri ', language: 'en', role: 'owner', expected: { name: null } }).expect(200);
  expect((await sara.get('/api/auth/user')).body.member).toMatchObject({
    name: 'Sara Neri',
    language: 'en',
    role: 'recruiter',
  });
  await save({ name: 'Sara', expected: { name: null } }).expect(409);
  expect((await save({ name: '' }).expect(200)).body).toMatchObject({ name: null, language: 'en' });
});

test('erasing a member’s address leaves them signed in', async () => {
  const sara = await app.member('sales', SARA);
  await (await app.admin()).post('/api/admin/privacy/erase').send({ email: SARA }).expect(200);
  await sara.get('/api/admin/contacts').expect(200);
  expect(await app.count(`users where email = '${SARA}'`)).toBe(1);
});

test('an invited member is data that a restore would replace, and ADMIN_EMAIL is not', async () => {
  const owner = await app.admin();
  const client = await app.ctx.pool.connect();
  const before = await tablesWithData(client);
  await invite(owner).expect(201);
  const after = await tablesWithData(client).finally(() => client.release());
  expect([before.includes('members'), after.includes('members')]).toEqual([false, true]);
});

test('login-link serves a member, and refuses anyone else', async () => {
  await app.member('sales', SARA);
  const run = (email: string) => cli(['login-link', email], { DATABASE_URL: app.databaseUrl }).finished;
  const [member, stranger] = await Promise.all([run('Sara@Example.com'), run('ugo@example.com')]);
  app.clock.set(new Date());
  expect((await spend(member.stdout.trim()).expect(200)).body.email).toBe(SARA);
  expect(stranger).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('is not on the team') });
});

describe('with OIDC', () => {
  const app = appForTests({ env: (url) => ({ OIDC_ISSUER: url, OIDC_CLIENT_ID: 'id', OIDC_CLIENT_SECRET: 'secret' }) });

  test('the invitation points to the work account', async () => {
    await invite(await app.admin()).expect(201);
    expect(await app.sql('select text from outbox')).toEqual([{ text: expect.stringContaining('account aziendale') }]);
  });
});
