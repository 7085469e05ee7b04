import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { appForTests } from '../../../../tests/support/app';
import { sendContact } from '../../../../tests/support/requests';
import { query } from '../../../../tests/support/scratch-cluster';
import { consenting, report } from '../../../../tests/support/traffic';
import { connect } from '../../../platform/database';
import { BUFFER_CAPACITY, createBuffer } from './buffer';

const app = appForTests();

test('views that a broken connection could not store are kept, and stored once', async () => {
  const holder = await app.ctx.pool.connect();
  await holder.query('begin; lock table daily_traffic in share mode');
  await consenting(app).view('/').expect(204);
  const endWaitingWriter = () =>
    query(
      app.databaseUrl,
      `select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and wait_event = 'relation'`,
    );
  await expect.poll(endWaitingWriter, { timeout: 5000 }).toHaveLength(1);
  await holder.query('rollback');
  holder.release();

  expect((await report(app)).totals.pageViews).toBe(1);
  expect(app.logs.join()).toContain('page views are waiting for the database');
});

test('a request made while its view is being stored does not wait, and counts in the next report', async () => {
  const holder = await app.ctx.pool.connect();
  await holder.query('begin; lock table daily_traffic in share mode');
  const visitor = consenting(app);
  await visitor.view('/').expect(204);
  const waitingWriters = () =>
    app.sql(`select from pg_stat_activity where datname = current_database() and wait_event = 'relation'`);
  await expect.poll(waitingWriters, { timeout: 5000 }).toHaveLength(1);
  await sendContact(visitor.client).expect(201);
  await holder.query('rollback');
  holder.release();

  expect(await report(app, '/conversions')).toMatchObject({ convertedVisits: 1, conversionRate: 100 });
});

test('with the database away the buffer fills to its bound, and then refuses', async () => {
  const away = connect('postgres://bastione@/bastione?host=/nonexistent', app.ctx.log);
  const buffer = createBuffer({ ...app.ctx, db: away.db }, async () => []);
  const add = () => buffer.add({ type: 'time', viewId: randomUUID(), seconds: 1 });
  for (let count = 0; count < BUFFER_CAPACITY; count++) await add();
  await buffer.flush();
  await expect(add()).rejects.toMatchObject({ status: 503 });
  await buffer.stop();
  await away.close();
});
