import { MINUTE_MS } from '@shared/rules/days';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startApp } from '../../../../tests/support/app';
import { softwareAuthenticator } from '../../../../tests/support/authenticator';
import { appWithMail } from '../../../../tests/support/mail';

const SITE = 'http://localhost:5000';
const SALES = 'sales@example.com';
const OWN = '/api/admin/passkeys';
const TEAM = '/api/admin/team-passkeys';
const { app, smtp } = appWithMail({ PUBLIC_URL: SITE });

async function beside(env = {}) {
  const other = await startApp({ databaseUrl: app.databaseUrl, env: { PUBLIC_URL: SITE, SMTP_URL: smtp.url, ...env } });
  onTestFinished(other.stop);
  return other;
}

const creation = async (client, device) => device.create((await client.post(`${OWN}/options`).expect(200)).body);
const challenge = async (on = app) => (await on.visitor().post('/api/login/passkey/options').expect(200)).body;
const answer = (body, on = app) => on.visitor().post('/api/login/passkey').send(body);

async function enrol(client, name = 'Portatile') {
  const device = softwareAuthenticator(SITE);
  const credential = await creation(client, device);
  const { body } = await client.post(OWN).send({ name, credential }).expect(201);
  return Object.assign(device, { path: `${OWN}/${body.id}` });
}

async function signIn(device) {
  const client = app.visitor();
  const signed = device.get(await challenge());
  await client.post('/api/login/passkey').send(signed).expect(200);
  return client;
}

async function mailedToken(email = SALES, on = app) {
  await smtp.reset();
  await on.visitor().post('/api/login/request').send({ email }).expect(204);
  await on.runJobs();
  return (await smtp.waitFor(email)).links[0]?.split('#token=')[1];
}

async function byMail(email = SALES, on = app) {
  const client = on.visitor();
  const token = await mailedToken(email, on);
  await client.post('/api/login/link').send({ token }).expect(200);
  return client;
}

async function requirePasskeys() {
  const owner = await app.admin();
  await enrol(owner);
  await owner.put(TEAM).send({ required: true }).expect(200);
  return owner;
}

const idOf = async (client) => (await client.get('/api/auth/user')).body.member.id;
const audited = async () =>
  (await app.sql(`select action from audit_entries where action like 'passkey%'`)).map(({ action }) => action).sort();

describe('a passkey', () => {
  test('is added, renamed, used and removed, by its member alone', async () => {
    const [sales, owner] = [await app.member('sales'), await app.admin()];
    const device = await enrol(sales);
    await sales.patch(device.path).send({ name: ' ' }).expect(400);
    await sales.patch(device.path).send({ name: '<b>Telefono</b>' }).expect(200);
    const { body } = await (await signIn(device)).get(OWN).expect(200);
    expect(body).toMatchObject([{ name: '<b>Telefono</b>', worksHere: true, lastUsedAt: app.clock.now().toJSON() }]);

    expect((await owner.get(OWN)).body).toEqual([]);
    await owner.patch(device.path).send({ name: 'Mia' }).expect(404);
    await owner.delete(device.path).expect(404);
    await sales.delete(device.path).expect(204);
    await answer(device.get(await challenge())).expect(401);
    expect(await audited()).toEqual(['passkey.added', 'passkey.removed']);
  });

  test('is added, removed or made optional only soon after a sign-in', async () => {
    const owner = await app.admin();
    const device = await enrol(owner);
    app.clock.advance(31 * MINUTE_MS);
    expect((await owner.post(`${OWN}/options`).expect(409)).body.message).toContain('30 minuti');
    await owner.delete(device.path).expect(409);
    await owner.put(TEAM).send({ required: false }).expect(409);
    await (await signIn(device)).delete(device.path).expect(204);
  });

  test('is accepted whatever attestation its maker gives, and only once', async () => {
    const owner = await app.admin();
    const device = Object.assign(softwareAuthenticator(SITE), { format: 'tpm' });
    for (const status of [201, 409]) {
      const credential = await creation(owner, device);
      await owner.post(OWN).send({ name: 'PC', credential }).expect(status);
    }
    expect((await owner.post(`${OWN}/options`)).body.excludeCredentials).toMatchObject([{ id: device.id }]);
  });

  test.each([{ verifiesUser: false }, { origin: 'http://localhost:5001' }])('is not added with %o', async (fault) => {
    const owner = await app.admin();
    const credential = await creation(owner, Object.assign(softwareAuthenticator(SITE), fault));
    await owner.post(OWN).send({ name: 'PC', credential }).expect(400);
    expect(await app.count('passkeys')).toBe(0);
  });

  test.each([{ verifiesUser: false }, { origin: 'http://localhost:5001' }, { counter: 0 }, { userHandle: 'AAAA' }])(
    'does not sign in with %o',
    async (fault) => {
      const device = Object.assign(await enrol(await app.admin()), fault);
      const { headers } = await answer(device.get(await challenge())).expect(401);
      expect(headers['set-cookie']).toBeUndefined();
    },
  );

  test('does not sign in with another key’s signature, or with garbled data', async () => {
    const { id, userHandle } = await enrol(await app.admin());
    const other = Object.assign(softwareAuthenticator(SITE), { id, userHandle, counter: 9 });
    await answer(other.get(await challenge())).expect(401);
    const garbled = { clientDataJSON: 'AAAA', authenticatorData: 'AAAA', signature: 'AAAA', userHandle };
    await answer({ id, response: garbled }).expect(401);
  });

  test('goes with its member, and is not there when they are invited again', async () => {
    const [sales, owner] = [await app.member('sales'), await app.admin()];
    const device = await enrol(sales);
    await owner.delete(`/api/admin/team/${await idOf(sales)}`).expect(204);
    await owner.post('/api/admin/team').send({ email: SALES, role: 'sales' }).expect(201);
    await answer(device.get(await challenge())).expect(401);
  });

  test('can’t be managed with an API token', () => {
    const routes = app.routes.filter(({ path }) => /^\/api\/admin\/.*passkeys/.test(path));
    expect(routes.length).toBeGreaterThan(0);
    expect(routes.filter(({ sessionOnly }) => !sessionOnly)).toEqual([]);
  });
});

describe('a challenge', () => {
  test('works once, in any process', async () => {
    const device = await enrol(await app.admin());
    const options = await challenge();
    await answer(device.get(options), await beside()).expect(200);
    await answer(device.get(options)).expect(401);
  });

  test('expires, and is swept away', async () => {
    const device = await enrol(await app.admin());
    const options = await challenge();
    await challenge();
    app.clock.advance(5 * MINUTE_MS);
    await answer(device.get(options)).expect(401);
    await challenge();
    expect(await app.count('passkey_challenges')).toBe(1);
  });

  test('serves only the member and the purpose that it was made for', async () => {
    const [sales, owner] = [await app.member('sales'), await app.admin()];
    const credential = await creation(sales, softwareAuthenticator(SITE));
    await owner.post(OWN).send({ name: 'PC', credential }).expect(400);
    const device = await enrol(owner);
    const forEnrolment = (await owner.post(`${OWN}/options`)).body;
    await answer(device.get({ ...forEnrolment, rpId: 'localhost' })).expect(401);
  });

  test('counts against the address’s attempts', async () => {
    const client = app.visitor();
    await client.post('/api/login/passkey/options').expect(200);
    await app.sql('update attempts set count = 300');
    await client.post('/api/login/passkey/options').expect(429);
    await client.post('/api/login/passkey').send({}).expect(429);
  });
});

describe('requiring passkeys', () => {
  test('is for an owner who has one, and who stays signed in', async () => {
    const sales = await app.member('sales');
    await sales.put(TEAM).send({ required: true }).expect(403);
    const owner = await byMail('admin@example.com');
    await owner.put(TEAM).send({ required: true }).expect(409);
    await enrol(await app.admin());
    await owner.put(TEAM).send({ required: true }).expect(200);
    const { body } = await owner.put(TEAM).send({ required: true }).expect(200);
    expect(body.members).toContainEqual(expect.objectContaining({ name: SALES, working: 0 }));
    await owner.put(TEAM).send({ required: false }).expect(200);
    expect(await audited()).toEqual(['passkey.added', 'passkeys.optional', 'passkeys.required']);
  });

  test('leaves a mailed link’s session, even an earlier one, nothing but to enrol', async () => {
    await app.member('owner', SALES);
    const member = await byMail();
    await requirePasskeys();
    expect((await member.get('/api/auth/user')).body.mustEnrolPasskey).toBe(true);
    const open = [];
    for (const { method, path } of app.routes.filter(({ access }) => access !== 'public')) {
      const { status } = await member[method](path.replace(/:\w+/g, crypto.randomUUID()));
      if (status !== 403) open.push(`${method} ${path}`);
    }
    expect(open.sort()).toEqual([`post ${OWN}`, `post ${OWN}/options`]);

    await enrol(member);
    expect((await member.get('/api/auth/user')).body.mustEnrolPasskey).toBe(false);
    await member.get('/api/admin/contacts').expect(200);
  });

  test('lets only one of two mailed links enrol', async () => {
    await app.member('sales');
    await requirePasskeys();
    const clients = [await byMail(), await byMail()];
    const credentials = await Promise.all(clients.map((client) => creation(client, softwareAuthenticator(SITE))));
    const answers = await Promise.all(
      clients.map((client, index) => client.post(OWN).send({ name: 'PC', credential: credentials[index] })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 401]);
  });

  test('shuts the mailbox of an enrolled member out, without saying why', async () => {
    const device = await enrol(await app.member('sales'));
    const [earlier, withPasskey, token] = [await byMail(), await signIn(device), await mailedToken()];
    const owner = await requirePasskeys();
    await earlier.get('/api/admin/contacts').expect(401);
    await withPasskey.get('/api/admin/contacts').expect(200);

    const spend = async (token) =>
      (await app.visitor().post('/api/login/link').send({ token }).expect(401)).body.message;
    expect(await spend(token)).toBe(await spend('unknown'));
    const mailed = await app.count('outbox');
    await app.visitor().post('/api/login/request').send({ email: SALES }).expect(204);
    await app.runJobs();
    expect(await app.count('outbox')).toBe(mailed);

    await owner.put(TEAM).send({ required: false }).expect(200);
    await earlier.get('/api/auth/user').expect(401);
    await (await byMail()).get('/api/admin/contacts').expect(200);
  });

  test('keeps a member’s last passkey', async () => {
    const sales = await app.member('sales');
    const devices = [await enrol(sales), await enrol(sales)];
    await requirePasskeys();
    const answers = await Promise.all(devices.map(({ path }) => sales.delete(path)));
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
  });

  test('is recovered from by an owner’s reset, which ends the member’s sessions, or by login-link', async () => {
    const device = await enrol(await app.member('sales'));
    const owner = await requirePasskeys();
    await (await app.member('sales')).get('/api/admin/contacts').expect(200);

    const lost = await signIn(device);
    await lost.delete(`${TEAM}/${await idOf(owner)}`).expect(403);
    await owner.delete(`${TEAM}/${await idOf(owner)}`).expect(409);
    await owner.delete(`${TEAM}/${await idOf(lost)}`).expect(204);
    await lost.get('/api/admin/contacts').expect(401);
    await answer(device.get(await challenge())).expect(401);
    await signIn(await enrol(await byMail()));
    expect(await audited()).toContain('passkeys.reset');
  });
});

describe('the site’s address', () => {
  test('after a change of domain, old passkeys don’t count as enrolled', async () => {
    const device = await enrol(await app.member('sales'));
    await requirePasskeys();
    const moved = await beside({ PUBLIC_URL: 'https://nuovo.example.com', ADMIN_EMAIL: 'admin@example.com' });
    device.origin = 'https://nuovo.example.com';
    await answer(device.get(await challenge(moved)), moved).expect(401);
    const token = await mailedToken(SALES, moved);
    const { body, headers } = await moved.visitor().post('/api/login/link').send({ token }).expect(200);
    expect([body.mustEnrolPasskey, Boolean(headers['set-cookie'])]).toEqual([true, true]);

    await app.sql(`update passkeys set domain = 'vecchio.example.com'`);
    const owner = await app.admin();
    expect((await owner.get(OWN)).body).toMatchObject([{ domain: 'vecchio.example.com', worksHere: false }]);
    expect((await owner.get(TEAM)).body.members).toMatchObject(Array(2).fill({ working: 0, outdated: 1 }));
    await owner.put(TEAM).send({ required: true }).expect(409);
  });

  test.each(['http://127.0.0.1:5000', 'http://[::1]:5000'])('at %s nobody is locked out', async (PUBLIC_URL) => {
    await requirePasskeys();
    const atIp = await beside({ PUBLIC_URL });
    expect((await atIp.visitor().get('/api/auth/options')).body.passkeys).toBe('needs_domain');
    const owner = await byMail('admin@example.com', atIp);
    await owner.get('/api/admin/contacts').expect(200);
    expect((await owner.post(`${OWN}/options`).expect(409)).body.message).toContain('localhost');
  });

  test('with OIDC there is no sign-in, enrolment or requirement', async () => {
    const device = await enrol(await app.member('sales'));
    await requirePasskeys();
    const oidc = await beside({ OIDC_ISSUER: app.url, OIDC_CLIENT_ID: 'site', OIDC_CLIENT_SECRET: 'secret' });
    expect((await oidc.visitor().get('/api/auth/options')).body.passkeys).toBe('off');
    await oidc.visitor().post('/api/login/passkey/options').expect(409);
    await answer(device.get(await challenge()), oidc).expect(409);
    const owner = await oidc.admin();
    await owner.post(`${OWN}/options`).expect(409);
    await owner.put(TEAM).send({ required: true }).expect(409);
    expect((await owner.get(TEAM)).body.required).toBe(false);
  });
});
