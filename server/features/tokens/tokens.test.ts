import { randomUUID } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { appForTests, NOW, startApp } from '../../../tests/support/app';
import { softwareAuthenticator } from '../../../tests/support/authenticator';
import { backUp, restoreInto, scratchDatabase } from '../../../tests/support/backups';
import { offerDesk } from '../../../tests/support/offers';
import { rowsHolding } from '../../../tests/support/privacy';
import { SENDER, sendBooking, sendContact } from '../../../tests/support/requests';
import { bearer, makeToken } from '../../../tests/support/tokens';

const app = appForTests();

const TOKENS = '/api/admin/tokens';
const listed = async (client) => (await client.get(TOKENS).expect(200)).body;
const idOf = async (client) => (await client.get('/api/auth/user')).body.member.id;
const adminRoutes = () => app.routes.filter(({ access }) => access !== 'public');
const call = (client, { method, path }) => client[method](path.replace(/:\w+/g, randomUUID()));

async function secondApp(options) {
  const other = await startApp(options);
  onTestFinished(other.stop);
  return other;
}

it('works in its maker’s name without a cookie, shows its last use, and stops when revoked', async () => {
  const admin = await app.admin();
  const { id, client } = await makeToken(app, admin);
  expect(await listed(admin)).toMatchObject([{ id, readOnly: false, isActive: true, lastUsedAt: null }]);

  const contact = (await sendContact(app.visitor())).body.id;
  const answer = await client.patch(`/api/admin/contacts/${contact}/status`).send({ status: 'closed' }).expect(200);
  expect(answer.headers).not.toHaveProperty('set-cookie');
  expect(await app.sql(`select member_id from history where event = 'status'`)).toEqual([
    { member_id: await idOf(admin) },
  ]);
  app.clock.advance(60_000);
  await client.get('/api/admin/contacts').expect(200);
  expect(Date.parse((await listed(admin))[0].lastUsedAt)).toBe(Date.parse(NOW) + 60_000);

  await admin.delete(`${TOKENS}/${id}`).expect(204);
  await client.get('/api/admin/contacts').expect(401);
  await admin.delete(`${TOKENS}/${id}`).expect(404);
});

it('is in no table, log line or later answer, and a repeated call makes no second token', async () => {
  const [admin, sales] = [await app.admin(), await app.member('sales')];
  const send = (client) => client.post(TOKENS).set('Idempotency-Key', 'one').send({ name: 'CRM' });
  const [first, again] = [(await send(admin).expect(201)).body, (await send(admin).expect(201)).body];
  expect(again.id).toBe(first.id);
  expect((await send(sales).expect(201)).body.id).not.toBe(first.id);

  const secrets = [first.token, again.token];
  for (const secret of secrets) await bearer(app, secret).get('/api/admin/settings').expect(200);
  expect(await rowsHolding(app, secrets)).toEqual({});
  expect(JSON.stringify([app.logs, await listed(admin)])).not.toContain('bastione_');

  await admin.delete(`${TOKENS}/${first.id}`).expect(204);
  await send(admin).expect(410);
  for (const secret of secrets) await bearer(app, secret).get('/api/admin/settings').expect(401);
});

it('needs a name', async () => {
  const { body } = await (await app.admin()).post(TOKENS).send({ name: ' ' }).expect(400);
  expect(body.fields).toHaveProperty('name');
});

it('is seen and revoked by its maker and by owners, and by nobody else', async () => {
  const [admin, sales, editor] = [await app.admin(), await app.member('sales'), await app.member('editor')];
  const { id } = await makeToken(app, sales);
  expect(await listed(editor)).toEqual([]);
  await editor.delete(`${TOKENS}/${id}`).expect(404);
  expect(await listed(sales)).toMatchObject([{ id }]);
  expect(await listed(admin)).toMatchObject([{ id, memberName: 'sales@example.com' }]);
  await admin.delete(`${TOKENS}/${id}`).expect(204);
});

describe('a bad token', () => {
  it.each(['Bearer', 'Bearer bastione_wrong', 'bearer à b'])('%s is 401, even beside a session', async (header) => {
    const { headers } = await (await app.admin()).get('/api/admin/contacts').set('Authorization', header).expect(401);
    expect(headers['www-authenticate']).toMatch(/^Bearer/);
  });

  it('is not what a proxy’s own password is taken for', async () => {
    await (await app.admin()).get('/api/admin/contacts').auth('office', 'secret').expect(200);
  });

  it('counts as an attempt at signing in, which a good one does not', async () => {
    const { token } = await makeToken(app, await app.admin());
    const client = app.visitor();
    const read = (secret) => client.get('/api/admin/contacts').set('Authorization', `Bearer ${secret}`);
    await read('wrong').expect(401);
    await app.sql('update attempts set count = 300');
    expect((await read('wrong').expect(429)).headers).toHaveProperty('retry-after');
    await read(token).expect(200);
  });
});

describe('what a token may do', () => {
  const setRole = (admin, id, role) => admin.patch(`/api/admin/team/${id}`).send({ role }).expect(200);
  const reach = (client) =>
    Promise.all(
      ['audit', 'contacts', 'job-applications'].map(async (list) => (await client.get(`/api/admin/${list}`)).status),
    );

  it('shrinks with a demotion, and no promotion widens it again', async () => {
    const [admin, partner] = [await app.admin(), await app.member('owner')];
    const [{ client }, id] = [await makeToken(app, partner), await idOf(partner)];
    expect(await reach(client)).toEqual([200, 200, 200]);
    await setRole(admin, id, 'sales');
    expect(await reach(client)).toEqual([403, 200, 403]);
    await setRole(admin, id, 'owner');
    expect(await reach(client)).toEqual([403, 200, 403]);
    await setRole(admin, id, 'recruiter');
    expect(await reach(client)).toEqual([403, 403, 403]);
  });

  it('ends with its maker’s removal, even if they are invited again', async () => {
    const [admin, sales] = [await app.admin(), await app.member('sales')];
    const { client } = await makeToken(app, sales);
    await admin.delete(`/api/admin/team/${await idOf(sales)}`).expect(204);
    expect(await app.count('api_tokens')).toBe(0);
    await admin.post('/api/admin/team').send({ email: 'sales@example.com', role: 'sales' }).expect(201);
    await client.get('/api/admin/contacts').expect(401);
  });

  it('ends when an owner resets its maker’s passkeys', async () => {
    const url = 'http://localhost:5000';
    const site = await secondApp({ databaseUrl: app.databaseUrl, env: { PUBLIC_URL: url } });
    const [admin, sales] = [await site.admin(), await site.member('sales')];
    const credential = softwareAuthenticator(url).create((await sales.post('/api/admin/passkeys/options')).body);
    await sales.post('/api/admin/passkeys').send({ name: 'Telefono', credential }).expect(201);
    const [theirs, mine] = [await makeToken(site, sales), await makeToken(site, admin)];
    await admin.delete(`/api/admin/team-passkeys/${await idOf(sales)}`);
    await theirs.client.get('/api/admin/contacts').expect(401);
    await mine.client.get('/api/admin/contacts').expect(200);
  });

  it.each(['a call', 'the night'])('ends for good when ADMIN_EMAIL is somebody else, after %s', async (moment) => {
    const { token, client } = await makeToken(app, await app.admin());
    const next = await secondApp({ databaseUrl: app.databaseUrl, env: { ADMIN_EMAIL: 'next@example.com' } });
    if (moment === 'a call') await bearer(next, token).get('/api/admin/contacts').expect(401);
    else await next.runJob('apply-retention');
    await client.get('/api/admin/contacts').expect(401);
  });

  it('never includes the team, tokens, passkeys, sessions or the ways of signing in', async () => {
    const { client } = await makeToken(app, await app.admin());
    const aboutAccess = /\b(team|tokens?|passkeys?|sessions?|sign-in|login|invit\w+)\b/;
    const closed = adminRoutes().filter(({ path, sessionOnly }) => sessionOnly || aboutAccess.test(path));
    expect(closed.length).toBeGreaterThan(10);
    for (const route of closed) {
      const { status, body } = await call(client, route);
      expect([route.method, route.path, status, body.message]).toEqual([
        route.method,
        route.path,
        403,
        expect.stringContaining('token API'),
      ]);
    }
    await client.get('/api/auth/user').expect(401);
  });

  it('is only reading, for a read-only one', async () => {
    const { client } = await makeToken(app, await app.admin(), { readOnly: true });
    const changes = adminRoutes().filter(({ method }) => method !== 'get');
    const passed = [];
    for (const route of changes) if ((await call(client, route)).status !== 403) passed.push(route.path);
    expect(passed).toEqual(['/api/admin/job-applications/decision-plan', '/api/admin/privacy/lookup']);
    await client.post('/api/admin/privacy/lookup').send({ email: SENDER.email }).expect(200);
    await client.get('/api/admin/contacts/export').expect(200);
  });

  it('leaves out, for a read-only one, the links with which a customer acts', async () => {
    const desk = await offerDesk(app);
    const offer = await desk.sent();
    await sendBooking(app.visitor()).expect(201);
    const secrets = await app.sql('select token from offers union all select manage_token from appointments');
    const mail = (await desk.admin.get('/api/admin/mail')).body.map(({ id }) => `/api/admin/mail/${id}`);
    const paths = [desk.path(offer), '/api/admin/offers', `/api/admin/people/${offer.personId}`, ...mail];
    async function secretsReadBy(client) {
      const answers = await Promise.all(paths.map((path) => client.get(path).expect(200)));
      answers.push(await client.post('/api/admin/privacy/lookup').send({ email: SENDER.email }).expect(200));
      return secrets.filter(({ token }) => answers.some(({ text }) => text.includes(token)));
    }
    expect(await secretsReadBy((await makeToken(app, desk.admin)).client)).toHaveLength(2);
    expect(await secretsReadBy((await makeToken(app, desk.admin, { readOnly: true })).client)).toEqual([]);
  });
});

it('comes back from a backup by name only, so that one revoked since stays dead', async () => {
  const { id, token } = await makeToken(app, await app.admin());
  const target = await scratchDatabase();
  await restoreInto(target, await backUp(app.databaseUrl));
  const restored = await secondApp({ databaseUrl: target });
  await bearer(restored, token).get('/api/admin/contacts').expect(401);
  expect(await listed(await restored.admin())).toMatchObject([{ id, name: 'Gestionale', isActive: false }]);
});
