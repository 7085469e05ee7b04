import { expect, it } from 'vitest';
import { appForTests } from '../../tests/support/app';
import { sendContact } from '../../tests/support/requests';
import { query } from '../../tests/support/scratch-cluster';
import { isDatabaseUnavailable, transaction } from './database';

const app = appForTests();

async function allowConnections(allowed: boolean) {
  const name = new URL(app.databaseUrl).pathname.slice(1);
  const elsewhere = app.databaseUrl.replace(`/${name}`, '/postgres');
  await query(elsewhere, `alter database ${name} allow_connections ${allowed}`);
  await query(elsewhere, 'select pg_terminate_backend(pid) from pg_stat_activity where datname = $1 and not $2', [
    name,
    allowed,
  ]);
}

it('answers 503 while the database is away, keeps the public settings, and recovers by itself', async () => {
  await app.visitor().get('/api/site').expect(200);
  await allowConnections(false);
  app.ctx.settings.expire();

  const refused = await sendContact(app.visitor());
  const [health, site] = [await app.visitor().get('/api/health'), await app.visitor().get('/api/site')];
  await allowConnections(true);

  expect([refused.status, refused.body.code, health.status, site.status]).toEqual([503, 'unavailable', 503, 200]);
  await app.visitor().get('/api/health').expect(200);
  await sendContact(app.visitor()).expect(201);
});

it('gives a connection back when it breaks just as a transaction begins', async () => {
  const { pool, db } = app.ctx;
  let broken: unknown;
  const removed: unknown[] = [];
  pool.on('remove', (client) => removed.push(client));
  pool.once('acquire', (client) => {
    broken = client;
    client.connection.stream.destroy();
  });

  const error = await transaction(db, async () => {}).catch((cause) => cause);
  expect(isDatabaseUnavailable(error)).toBe(true);
  await expect.poll(() => removed.includes(broken)).toBe(true);
});
