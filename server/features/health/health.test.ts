import { DAY_MS } from '@shared/rules/days';
import { isRunningLow } from '@shared/rules/disk';
import { MIB } from '@shared/rules/limits';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '../../../tests/support/app';
import { scratchDatabase } from '../../../tests/support/backups';
import { appWithMail } from '../../../tests/support/mail';
import { query } from '../../../tests/support/scratch-cluster';
import { warnOfLowDisk } from './disk';

// `npm run interop -- full-disk` fills a real one.
const { app, smtp } = appWithMail({ DATABASE_URL: '' });
const GIB = 1024 * MIB;

test('a disk runs low under 2 GiB or, if it is small, under a fifth', () => {
  const isLow = (free: number, total: number) => isRunningLow({ free: free * GIB, total: total * GIB });
  expect([isLow(1.9, 500), isLow(2, 500), isLow(0.19, 1), isLow(0.5, 1)]).toEqual([true, false, true, false]);
});

test('the private cluster’s disk is measured', async () => {
  const { body } = await (await app.admin()).get('/api/admin/disk').expect(200);
  expect(body.space.total).toBeGreaterThan(body.space.free);
});

test('only owners are told of a low disk, in their language, once a day', async () => {
  await app.member('sales');
  await app.member('owner');
  await app.sql(`update members set language = 'en' where role = 'owner'`);
  for (const wait of [0, DAY_MS - 1, 1]) {
    app.clock.advance(wait);
    await warnOfLowDisk(app.ctx, { free: 1.5 * GIB, total: 40 * GIB });
    await app.runJobs();
  }
  expect(smtp.messages).toHaveLength(4);
  expect(smtp.to('admin@example.com')[1].text).toContain('1,5 GB su 40 GB');
  expect(smtp.to('owner@example.com')[1].text).toContain('1.5 GB of 40 GB');
});

test('health fails on a database that has become read-only, as a hosted one does when full', async () => {
  const databaseUrl = await scratchDatabase({ empty: false });
  const other = await startApp({ databaseUrl });
  onTestFinished(other.stop);
  await other.visitor().get('/api/health').expect(200);
  const name = new URL(databaseUrl).pathname.slice(1);
  await query(databaseUrl, `alter database ${name} set default_transaction_read_only = on`);
  await query(app.databaseUrl, 'select pg_terminate_backend(pid) from pg_stat_activity where datname = $1', [name]);
  await expect.poll(() => other.sql('show transaction_read_only')).toEqual([{ transaction_read_only: 'on' }]);
  await other.visitor().get('/api/health').expect(503);
});
