import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { DAY_MS, HOUR_MS } from '@shared/rules/days';
import { MIB } from '@shared/rules/limits';
import { expect, onTestFinished, test } from 'vitest';
import { NOW, startApp } from '../../../tests/support/app';
import { scratchFolder } from '../../../tests/support/backups';
import { startS3 } from '../../../tests/support/s3';
import { chooseBackup } from '../../cli/choose-backup';
import { checkBackups } from '../../cli/doctor/backups';
import { loadConfig } from '../../platform/config';
import { copySource, listCopies, removeOldCopies } from './copies';
import { ENCRYPTED_SIGNATURE } from './encryption';
import { makeRoom } from './folder';
import { generateKey } from './keys';
import { checkStore, openStore } from './store';
import { upload } from './upload';

const key = await generateKey();
const TONIGHT = 'bastione-2027-03-22T090000Z-nightly.backup.age';
const encrypted = (bytes: number) => Buffer.concat([Buffer.from(ENCRYPTED_SIGNATURE), randomBytes(bytes)]);

test('a copy goes up in parts and comes back whole, through a dropped connection and a server error', async () => {
  const s3 = await startS3();
  const store = openStore(s3.url);
  const content = encrypted(6 * MIB);
  const faults = [0, undefined, 503];
  s3.fault = (method) => (method === 'PUT' ? faults.shift() : undefined);
  await upload(store, TONIGHT, Readable.from([content]));
  const [copy] = await listCopies(store);
  expect(faults).toEqual([]);
  expect((await buffer(copySource(store, copy).read())).equals(content)).toBe(true);
});

test('nothing unencrypted, broken off or unconfirmed stays in the store', async () => {
  const s3 = await startS3();
  const send = (bytes) => upload(openStore(s3.url), TONIGHT, Readable.from(bytes));
  async function* brokenOff() {
    yield encrypted(5 * MIB);
    throw new Error('Connection terminated');
  }
  await expect(send([Buffer.from('BASTIONE BACKUP 1\n')])).rejects.toThrow(/not an encrypted backup/);
  await expect(send(brokenOff())).rejects.toThrow('Connection terminated');
  s3.fault = (method, query) => (method === 'POST' && query.has('uploadId') ? 200 : undefined);
  await expect(send([encrypted(10)])).rejects.toThrow(/does not hold all/);
  expect([s3.objects.size, s3.uploads.size]).toEqual([0, 0]);

  await checkStore(s3.url);
  expect(s3.objects.size).toBe(0);
  s3.fault = (method) => (method === 'PUT' ? 403 : undefined);
  await expect(checkStore(s3.url)).rejects.toThrow(/^The store at http:\/\/127.*may not list, read, write and delete/);
});

test('copies go after 30 days, but never the newest seven, another site’s or someone else’s', async () => {
  const s3 = await startS3();
  const old = (day: number) => `bastione-2027-01-0${day}T033000Z-nightly.backup.age`;
  const kept = [2, 3, 4, 5, 6, 7, 8].map((day) => `site/${old(day)}`);
  kept.push(old(1), `site/other/${old(1)}`, `site-2/${old(1)}`, `site/${old(1)}.keep`);
  for (const name of [...kept, `site/${old(1)}`]) s3.objects.set(name, Buffer.from('x'));
  for (const name of [`site/${old(9)}`, `site/${TONIGHT}`, old(9)]) s3.uploads.set(name, []);
  await removeOldCopies(openStore(s3.url), new Date(NOW));
  expect([...s3.objects.keys()]).toEqual(kept);
  expect([...s3.uploads.keys()]).toEqual([`site/${TONIGHT}`, old(9)]);
});

test('with DATABASE_URL and a store, each night is copied, and a missed copy is told and made up', async () => {
  const s3 = await startS3();
  const env = { DATA_DIR: await scratchFolder(), BACKUP_RECIPIENTS: key.recipient, BACKUP_S3_URL: s3.url };
  const app = await startApp({ env });
  onTestFinished(app.stop);
  const { config } = app.ctx;
  const status = async () => (await (await app.admin()).get('/api/admin/backups').expect(200)).body;
  const warned = async () => {
    await app.runJob('watch-backups');
    return app.sql(`select recipient, text from outbox where kind = 'backup_missed'`);
  };
  await app.member('sales');

  await app.runJob('nightly-backup');
  expect(s3.objects.get(`site/${TONIGHT}`).equals(await fs.readFile(join(config.backupDir, TONIGHT)))).toBe(true);
  expect(await status()).toMatchObject({ state: 'recent', encrypted: true, copy: { state: 'recent' } });

  s3.fault = () => 403;
  expect((await status()).copy.state).toBe('unreachable');
  expect(await warned(), 'nothing is missed yet').toEqual([]);

  app.clock.advance(DAY_MS);
  await app.runJob('nightly-backup');
  await warned();
  app.clock.advance(HOUR_MS);
  const told = [await warned(), await status(), await checkBackups(config)];
  expect(told[0]).toEqual([{ recipient: config.adminEmail, text: expect.stringContaining('AccessDenied') }]);
  expect(told[1]).toMatchObject({ state: 'recent', copy: { state: 'failed' } });
  expect(told[2]).toContainEqual(expect.objectContaining({ level: 'FAIL', text: expect.stringContaining('403') }));
  expect(JSON.stringify(told)).not.toContain('hush');

  s3.fault = () => undefined;
  expect(await warned()).toHaveLength(1);
  expect(s3.objects.size).toBe(2);
  expect((await status()).copy).toMatchObject({ state: 'recent', failure: null });

  app.clock.advance(DAY_MS);
  await fs.rm(config.backupDir, { recursive: true });
  expect((await status()).state, 'a replaced disk has missed nothing').toBe('recent');
  await fs.writeFile(config.backupDir, '');
  await app.runJob('nightly-backup');
  expect(await status()).toMatchObject({ state: 'failed', copy: { state: 'recent' } });
  const direct = await chooseBackup(config, TONIGHT.replace('22T09', '24T10'), { identities: [key.identity] });
  expect(direct.manifest.createdAt).toEqual(app.clock.now());
  await direct.close();
});

test('restore does not choose for itself a newest copy that has shrunk', async () => {
  const s3 = await startS3();
  const config = loadConfig({ BACKUP_RECIPIENTS: key.recipient, BACKUP_S3_URL: s3.url });
  await expect(chooseBackup(config, undefined, {})).rejects.toThrow(/holds no backup/);
  s3.objects.set('site/bastione-2020-01-01T033000Z-nightly.backup.age', encrypted(900));
  s3.objects.set('site/bastione-2020-01-02T033000Z-nightly.backup.age', encrypted(100));
  await expect(chooseBackup(config, undefined, {})).rejects.toThrow(/less than half[\s\S]*2020-01-01T/);
  await expect(chooseBackup(config, TONIGHT, {})).rejects.toThrow(/neither here nor in the store/);
});

test('backups make way for the database, oldest first, except the newest', async () => {
  const config = loadConfig({ DATA_DIR: await scratchFolder() });
  const names = [1, 2, 3].map((day) => `bastione-2027-03-0${day}T033000Z-nightly.backup`);
  await fs.mkdir(config.backupDir);
  for (const name of names) await fs.writeFile(join(config.backupDir, name), '');
  expect(await makeRoom(config, new Date(NOW))).toEqual([]);
  // A sparse file: it takes no room, but says that the next backup won't fit.
  const { bavail, bsize } = await fs.statfs(config.backupDir);
  await fs.truncate(join(config.backupDir, names[2]), bavail * bsize);
  expect(await makeRoom(config, new Date(NOW))).toEqual(names.slice(0, 2));
  expect(await fs.readdir(config.backupDir)).toEqual([names[2]]);
});
