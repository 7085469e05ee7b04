import { HOUR_MS } from '@shared/rules/days';
import { expect, test } from 'vitest';
import { appForTests, NOW } from '../../../tests/support/app';
import { createLoginLink } from './login-links';

const SESSIONS = '/api/admin/account/sessions';
const FIREFOX = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0';
const app = appForTests();

async function signInWith(userAgent: string) {
  const client = app.visitor();
  const token = (await createLoginLink(app.ctx)).split('#token=')[1];
  await client.post('/api/login/link').set('User-Agent', userAgent).send({ token }).expect(200);
  return client;
}

test('a member sees their own live sessions, and no session id', async () => {
  await signInWith(FIREFOX);
  await app.member('sales');
  app.clock.advance(HOUR_MS);
  const here = await signInWith('Unheard/1.0 (of)');
  const { body, text } = await here.get(SESSIONS).expect(200);
  expect(body).toMatchObject([
    { browser: null, system: null, isCurrent: true },
    { browser: 'Firefox', system: 'Windows', startedAt: new Date(NOW).toJSON(), isCurrent: false },
  ]);
  for (const { sid } of await app.sql('select sid from sessions')) expect(text).not.toContain(sid);
  app.clock.advance(11 * HOUR_MS);
  expect((await here.get(SESSIONS)).body).toHaveLength(1);
});

test('they end one or all the others, and never a colleague’s', async () => {
  const [here, second, third, colleague] = [
    await app.admin(),
    await app.admin(),
    await app.admin(),
    await app.member('sales'),
  ];
  const statuses = () =>
    Promise.all([here, second, third, colleague].map(async (client) => (await client.get(SESSIONS)).status));
  for (const client of [second, colleague]) {
    await here.delete(`${SESSIONS}/${(await client.get(SESSIONS)).body[0].key}`).expect(204);
  }
  expect(await statuses()).toEqual([200, 401, 200, 200]);
  await here.delete(SESSIONS).expect(204);
  expect(await statuses()).toEqual([200, 401, 401, 200]);
});

test('a session that holds only the user and its end works, and is listed', async () => {
  const here = await signInWith(FIREFOX);
  await app.sql(`update sessions set sess = sess::jsonb #- '{passport,user,browser}' #- '{passport,user,system}'`);
  expect((await here.get(SESSIONS).expect(200)).body).toMatchObject([{ browser: null, isCurrent: true }]);
});

test('an owner signs a member out everywhere, who stays on the team', async () => {
  const [owner, sales] = [await app.admin(), await app.member('sales')];
  const path = `/api/admin/team/${(await sales.get('/api/auth/user')).body.member.id}/sessions`;
  await sales.post('/api/admin/tokens').send({ name: 'CRM', readOnly: true }).expect(201);
  await sales.post('/api/admin/calendar-feed').expect(201);
  await sales.delete(path).expect(403);
  await owner.delete(path).expect(204);
  await owner.delete(path).expect(204);
  await sales.get(SESSIONS).expect(401);
  expect([await app.count('api_tokens'), await app.count('calendar_feeds')]).toEqual([0, 0]);
  expect((await owner.get('/api/admin/team')).body).toHaveLength(2);
  expect((await owner.get('/api/admin/audit')).body).toContainEqual(
    expect.objectContaining({ action: 'member.signed_out', colleagueName: expect.any(String) }),
  );
  await owner.delete(`/api/admin/team/${crypto.randomUUID()}/sessions`).expect(404);
});

test('the log says who was refused, by id alone', async () => {
  const sales = await app.member('sales');
  const { id, email } = (await sales.get('/api/auth/user')).body.member;
  await sales.get('/api/admin/audit').expect(403);
  await expect.poll(() => app.logs.join()).toMatch(new RegExp(`"status":403[^}]*"memberId":"${id}"`));
  expect(app.logs.join()).not.toContain(email);
});
