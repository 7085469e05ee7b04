import { afterAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { appForTests, startApp } from '../../../tests/support/app';
import { startProvider } from '../../../tests/support/oidc-provider';

const PUBLIC_URL = 'https://www.example.com';
const OWNER = { email: 'Owner@Example.com', email_verified: true, given_name: 'Anna' };

const provider = await startProvider(PUBLIC_URL);
const env = { ...provider.env, PUBLIC_URL, ADMIN_EMAIL: 'owner@example.com' };
beforeEach(() => void Object.assign(provider.state, { account: OWNER, refuses: false }));
afterAll(() => provider.stop());

/** A browser behind a TLS proxy. Like a real one, it follows a redirect as soon as the headers arrive. */
function browserOf(app: { url: string }, issuer = provider) {
  let cookie = '';
  async function get(path: string) {
    const headers = { cookie, 'X-Forwarded-Proto': 'https', 'X-Forwarded-Host': 'other.example.net' };
    const answer = await fetch(app.url + path, { redirect: 'manual', headers });
    cookie = answer.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    return answer;
  }
  async function signIn(tamper = (_callback: URL) => {}) {
    const start = await get('/api/login');
    const authorization = new URL(start.headers.get('location') ?? '');
    const callback = await issuer.visit(authorization.href);
    tamper(callback);
    const end = await get(callback.pathname + callback.search);
    return { start, authorization, end, landing: end.headers.get('location') };
  }
  return { get, signIn };
}

describe('signing in with OIDC', () => {
  const app = appForTests({ env });

  it('uses PKCE, state and the public address, and sets a new Secure cookie', async () => {
    const browser = browserOf(app);
    const { start, authorization, end, landing } = await browser.signIn();

    expect(Object.fromEntries(authorization.searchParams)).toMatchObject({
      redirect_uri: `${PUBLIC_URL}/api/callback`,
      code_challenge_method: 'S256',
      state: expect.any(String),
      nonce: expect.any(String),
    });
    expect(landing).toBe('/admin');
    const [before, after] = [start, end].map((answer) => answer.headers.getSetCookie()[0]);
    expect(after).toMatch(/^__Host-[^;]+; Path=\/; Expires=[^;]+; HttpOnly; Secure; SameSite=Lax/);
    expect(after.split(';')[0]).not.toBe(before.split(';')[0]);
    expect(await (await browser.get('/api/auth/user')).json()).toMatchObject({
      email: 'owner@example.com',
      firstName: 'Anna',
      isAdmin: true,
    });
  });

  it('lets an invited member in, and fills their name only while it is empty', async () => {
    await app.sql(`insert into members (email, role) values ('sara@example.com', 'recruiter')`);
    for (const family_name of ['Neri', 'Bianchi']) {
      provider.state.account = { email: 'Sara@example.com', email_verified: true, given_name: 'Sara', family_name };
      const browser = browserOf(app);
      await browser.signIn();
      expect(await (await browser.get('/api/auth/user')).json()).toMatchObject({
        member: { name: 'Sara Neri', role: 'recruiter' },
      });
    }
  });

  it('lets twenty of twenty in when session writes take 300 ms', async () => {
    await app.sql(`
      create function slowly() returns trigger language plpgsql as 'begin perform pg_sleep(0.3); return new; end';
      create trigger slowly before insert on sessions for each row execute function slowly()`);
    onTestFinished(async () => void (await app.sql('drop function slowly cascade')));

    const outcomes = Array.from({ length: 20 }, async () => {
      const browser = browserOf(app);
      return [(await browser.signIn()).landing, (await browser.get('/api/admin/contacts')).status];
    });
    expect(await Promise.all(outcomes)).toEqual(Array(20).fill(['/admin', 200]));
  });

  it('answers 403 on every admin route to another address', async () => {
    provider.state.account = { ...OWNER, email: 'intruder@example.com' };
    const browser = browserOf(app);
    const { end } = await browser.signIn();
    const cookie = end.headers.getSetCookie()[0].split(';')[0];

    expect(await (await browser.get('/api/auth/user')).json()).toMatchObject({ isAdmin: false });
    for (const { method, path } of app.routes.filter((route) => route.path.startsWith('/api/admin'))) {
      await app.visitor()[method](path.replace(/:\w+/g, crypto.randomUUID())).set('Cookie', cookie).expect(403);
    }
  });

  it.each([
    ['unverified', { ...OWNER, email_verified: false }],
    ['not said to be verified', { email: OWNER.email }],
    ['missing', {}],
  ])('starts no session for an address that is %s', async (_what, account) => {
    provider.state.account = account;
    const browser = browserOf(app);
    expect((await browser.signIn()).landing).toBe('/login?error=unverified');
    expect((await browser.get('/api/auth/user')).status).toBe(401);
  });

  it('starts no session on a wrong state, a refusal, or a callback that nobody asked for', async () => {
    const browser = browserOf(app);
    expect((await browser.get('/api/callback?code=x&state=y')).headers.get('location')).toBe('/login?error=provider');
    expect((await browser.signIn((callback) => callback.searchParams.set('state', 'other'))).landing).toBe(
      '/login?error=provider',
    );
    provider.state.refuses = true;
    expect((await browser.signIn()).landing).toBe('/login?error=provider');
    expect((await browser.get('/api/auth/user')).status).toBe(401);
    expect(app.logs.join()).toMatch(/no sign-in in progress.*unexpected \\"state\\".*access_denied/s);
  });

  it('logs a wrong client secret by the provider’s code', async () => {
    const other = await startApp({ env: { ...env, OIDC_CLIENT_SECRET: 'expired' }, databaseUrl: app.databaseUrl });
    onTestFinished(() => other.stop());
    expect((await browserOf(other).signIn()).landing).toBe('/login?error=provider');
    expect(other.logs.join()).toMatch(/"reason":"[^"]*(invalid_client)/);
  });
});

describe('with a trusted issuer', () => {
  const app = appForTests({ env: { ...env, OIDC_TRUST_EMAIL: 'true' } });

  it('accepts an address with no flag, but not one said to be unverified', async () => {
    provider.state.account = { email: OWNER.email };
    expect((await browserOf(app).signIn()).landing).toBe('/admin');
    provider.state.account = { ...OWNER, email_verified: false };
    expect((await browserOf(app).signIn()).landing).toBe('/login?error=unverified');
  });

  it('takes the address from the ID token while userinfo is down', async () => {
    const entra = await startProvider(PUBLIC_URL, { claimsInIdToken: true });
    onTestFinished(entra.stop);
    Object.assign(entra.state, { account: { email: OWNER.email }, isUserInfoDown: true });
    const other = await startApp({
      env: { ...env, ...entra.env, OIDC_TRUST_EMAIL: 'true' },
      databaseUrl: app.databaseUrl,
    });
    onTestFinished(() => other.stop());
    expect((await browserOf(other, entra).signIn()).landing).toBe('/admin');
    expect(other.logs.join()).toContain('HTTP 503');
  });
});

describe('with a provider that is down', () => {
  const app = appForTests({
    async env() {
      const stopped = await startProvider(PUBLIC_URL);
      stopped.stop();
      return { ...env, ...stopped.env };
    },
  });

  it('says so on the sign-in page, and a link from the command line still works', async () => {
    await app.visitor().get('/api/login').expect('Location', '/login?error=provider');
    expect(app.logs.join()).toContain('"step":"discovery","reason":"ECONNREFUSED"');
    expect(await app.admin()).toBeDefined();
  });
});
