import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { DAY_MS, HOUR_MS } from '@shared/rules/days';
import { expect, onTestFinished, test } from 'vitest';
import { NOW, startApp } from '../../../tests/support/app';
import { scratchFolder } from '../../../tests/support/backups';
import { openBackup } from './read-file';

async function site(env = { DATABASE_URL: '' }) {
  const DATA_DIR = await scratchFolder();
  const app = await startApp({ env: { DATA_DIR, ...env } });
  onTestFinished(app.stop);
  const status = async () => (await (await app.admin()).get('/api/admin/backups').expect(200)).body;
  return { app, status, folder: app.ctx.config.backupDir };
}

test('the admin sees the last backup, a missed night, and a failure until the next success', async () => {
  const { app, status, folder } = await site();
  expect(await status()).toEqual({
    state: 'waiting',
    folder,
    lastAt: null,
    failure: null,
    encrypted: false,
    sharesDisk: true,
    copy: null,
  });

  await app.runJob('nightly-backup');
  expect(await status()).toMatchObject({ state: 'recent', lastAt: new Date(NOW).toISOString() });
  await (await openBackup(join(folder, 'bastione-2027-03-22T090000Z-nightly.backup'))).close();

  app.clock.advance(27 * HOUR_MS);
  expect((await status()).state).toBe('overdue');

  await fs.rename(folder, `${folder}-away`);
  await fs.writeFile(folder, '');
  await expect(app.runJob('nightly-backup')).rejects.toThrow();
  expect(await status()).toMatchObject({ state: 'failed', failure: expect.stringContaining('not a folder') });

  await fs.rm(folder);
  await app.runJob('nightly-backup');
  expect(await status()).toMatchObject({ state: 'recent', failure: null });
});

test('backups go after 30 days, but never someone else’s file, nor the newest seven', async () => {
  const { app, folder } = await site();
  const gone = [
    'bastione-2027-02-20T090000Z-nightly.backup',
    'bastione-2027-01-05T101500Z-before-migration.backup',
    'bastione-2027-03-20T033000Z-nightly.backup.0a1b2c3d.partial',
  ];
  const foreign = ['bastione-2020-01-01T000000Z-nightly.backup.keep', 'bastione-2020-01-01.backup', 'notes.txt'];
  const recent = [21, 22, 23, 24, 25, 26, 27].map((day) => `bastione-2027-02-${day}T033000Z-nightly.backup`);
  const tonight = 'bastione-2027-03-22T090000Z-nightly.backup';
  await fs.mkdir(folder);
  for (const name of [...gone, ...foreign, ...recent]) await fs.writeFile(join(folder, name), '');
  await app.runJob('nightly-backup');
  expect(await fs.readdir(folder)).toEqual([...foreign, ...recent, tonight].sort());

  app.clock.advance(90 * DAY_MS);
  await app.sql('drop schema drizzle cascade');
  await expect(app.runJob('nightly-backup')).rejects.toThrow();
  expect(await fs.readdir(folder)).toEqual([...foreign, ...recent.slice(1), tonight].sort());
});

test('a backup made under a clock that ran ahead neither replaces the last real one nor hides a missed night', async () => {
  const { app, status, folder } = await site();
  await app.runJob('nightly-backup');
  app.clock.advance(90 * DAY_MS);
  await app.runJob('nightly-backup');
  app.clock.advance(-88 * DAY_MS);
  expect(await fs.readdir(folder)).toHaveLength(2);
  expect(await status()).toMatchObject({ state: 'overdue', lastAt: new Date(NOW).toISOString() });
});

test('with DATABASE_URL and no destination nothing is written, and the admin is told whose job it is', async () => {
  const { app, status, folder } = await site({});
  await app.runJob('nightly-backup');
  await expect(fs.access(folder)).rejects.toThrow('ENOENT');
  expect((await status()).state).toBe('external');
});
