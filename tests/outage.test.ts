import { afterAll, beforeAll, expect, test } from 'vitest';
import { startApp } from './support/app';
import { ensureBuilt } from './support/build';
import { startServer } from './support/cli';
import { createTestDatabase } from './support/database';
import { startRelay } from './support/relay';
import { POSITION, sendContact, visitorOf } from './support/requests';

beforeAll(ensureBuilt, 120_000);

let database: Awaited<ReturnType<typeof createTestDatabase>>;
beforeAll(async () => {
  database = await createTestDatabase();
});
afterAll(() => database.drop());

async function publishPosition() {
  const app = await startApp({ databaseUrl: database.url });
  app.clock.set(new Date());
  const { body } = await (await app.admin()).post('/api/admin/job-positions').send(POSITION).expect(201);
  await app.stop();
  return body.slug;
}

test.concurrent('while the database is silent, pages never seen before are served and forms get 503', async (t) => {
  const slug = await publishPosition();
  const relay = await startRelay(database.url);
  const server = await startServer({ DATABASE_URL: relay.url, TRUST_PROXY: '1' });
  t.onTestFinished(() => server.stop('SIGKILL').then(relay.close));
  const get = (path) => visitorOf(server.url).get(path);

  relay.setSilent(true);
  const refused = await sendContact(visitorOf(server.url));
  expect([refused.status, refused.headers['retry-after']]).toEqual([503, '5']);
  await get('/api/health').expect(503);
  for (const path of ['/careers', `/en/careers/${slug}`, '/sitemap.xml', '/api/job-positions']) {
    expect((await get(path).expect(200)).text, path).toContain(slug);
  }
  await get(`/api/job-positions/${slug}`).expect(200);
  await get('/careers/never-was').expect(404).expect('Content-Type', /html/);

  relay.setSilent(false);
  await t.expect.poll(async () => (await get('/api/health')).status).toBe(200);
  await sendContact(visitorOf(server.url)).expect(201);
});

test.concurrent('a long query on a live database is not taken for silence', async (t) => {
  const app = await startApp();
  t.onTestFinished(app.stop);
  expect(await app.sql('select 1 as done from pg_sleep(5)')).toEqual([{ done: 1 }]);
});
