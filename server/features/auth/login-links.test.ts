import { expect, it } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { createLoginLink } from './login-links';

const app = appForTests();

const newToken = async () => (await createLoginLink(app.ctx)).split('#token=')[1];
const spend = (token: string) => app.visitor().post('/api/login/link').send({ token });

it('leads to the sign-in page when there is no provider', async () => {
  await app.visitor().get('/api/login').expect(302).expect('Location', '/login');
  expect(await createLoginLink(app.ctx)).toMatch(new RegExp(`^${app.url}/login#token=[\\w-]{43}$`));
});

it('works once, even when it is spent five times at once', async () => {
  const token = await newToken();
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => spend(token)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401, 401, 401]);
});

it('lasts 15 minutes', async () => {
  const [early, late] = [await newToken(), await newToken()];
  app.clock.advance(15 * 60_000 - 1);
  await spend(early).expect(200);
  app.clock.advance(1);
  expect((await spend(late).expect(401)).body.message).toContain('15 minuti');
});

it('is in neither the database nor the log', async () => {
  const token = await newToken();
  const links = await app.sql('select * from login_links');
  await spend(token).expect(200);
  expect(links).toHaveLength(1);
  expect(JSON.stringify([links, app.logs])).not.toContain(token);
});

it('starts a session of 12 hours, however busy', async () => {
  const admin = await app.admin();
  app.clock.advance(12 * 3_600_000 - 1);
  expect((await admin.get('/api/auth/user').expect(200)).body).toMatchObject({
    email: 'admin@example.com',
    isAdmin: true,
    mustEnrolPasskey: false,
  });
  app.clock.advance(1);
  await admin.get('/api/auth/user').expect(401);
});

it('starts a session that the admin can end, and another site can’t', async () => {
  const admin = await app.admin();
  await admin.get('/api/logout').set('Sec-Fetch-Site', 'cross-site').expect(302);
  await admin.get('/api/auth/user').expect(200);
  await admin.get('/api/logout').expect('Location', '/');
  await admin.get('/api/auth/user').expect(401);
  expect(await app.count('sessions')).toBe(0);
});
