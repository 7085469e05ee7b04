import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Encrypter } from 'age-encryption';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/backups';
import { fixture } from '../../../tests/support/requests';
import { parseStoreUrl } from '../../platform/backup-config';
import { loadConfig } from '../../platform/config';
import { SetupError } from '../../platform/setup-error';
import { toFrames } from './format';
import { generateKey, readIdentities } from './keys';
import { openBackup } from './read-file';
import { writeBackupFile } from './write-file';

const [ada, ugo, stranger] = await Promise.all([generateKey(), generateKey(), generateKey()]);
const recipients = [ada.recipient, ugo.recipient];
const content = randomBytes(140_000);
const scratchFile = async () => join(await scratchFolder(), 'site.backup');

async function* frames() {
  const manifest = { release: '1.0.0', createdAt: new Date(), migrations: [], tables: [], sequences: [] };
  yield* toFrames([Buffer.from(JSON.stringify(manifest))]);
  yield* toFrames([content]);
}

test('each recipient’s key opens a backup, and no other', async () => {
  const path = await scratchFile();
  await writeBackupFile(path, frames(), { recipients });
  for (const { identity } of [ada, ugo]) {
    const backup = await openBackup(path, { identities: [stranger.identity, identity] });
    expect((await buffer(backup.nextSection())).equals(content)).toBe(true);
    await backup.close();
  }
  await expect(openBackup(path)).rejects.toThrow(/is encrypted\. Add --identity/);
  await expect(openBackup(path, { identities: [stranger.identity] })).rejects.toThrow(/another key/);
});

test('an encrypted backup that is cut short or has any bit changed is refused', async () => {
  const path = await scratchFile();
  await writeBackupFile(path, frames(), { recipients });
  const whole = await fs.readFile(path);
  const place = fc.oneof(fc.nat(350), fc.nat(whole.length - 1));
  await fc.assert(
    fc.asyncProperty(place, fc.option(fc.nat(7), { freq: 2 }), async (at, bit) => {
      const changed = Buffer.from(whole);
      changed[at] ^= 1 << bit;
      await fs.writeFile(path, bit === null ? whole.subarray(0, at) : changed);
      await expect(openBackup(path, { identities: [ada.identity] })).rejects.toThrow(SetupError);
    }),
    { numRuns: 30 },
  );
});

test('our encrypted file is replaced; one that somebody encrypted by hand is restored but left alone', async () => {
  const path = await scratchFile();
  await writeBackupFile(path, frames(), { recipients });
  await writeBackupFile(path, frames(), { recipients });

  const byHand = new Encrypter();
  byHand.addRecipient(ada.recipient);
  await fs.writeFile(path, await byHand.encrypt(fixture('format-1.backup')));
  await expect(writeBackupFile(path, frames(), { recipients })).rejects.toThrow(/left alone/);
  await (await openBackup(path, { identities: [ada.identity] })).close();
});

test.each([[[]], [recipients]])('a backup that is spoilt, cut off or out of room is discarded', async (recipients) => {
  const folder = await scratchFolder();
  const write = (source, more = {}) => writeBackupFile(join(folder, 'site.backup'), source, { recipients, ...more });
  async function* spoilt() {
    yield* frames();
    const partial = join(folder, (await fs.readdir(folder))[0]);
    await expect.poll(async () => (await fs.stat(partial)).size).toBeGreaterThan(1000);
    await fs.writeFile(partial, 'a failing disk', { flag: 'r+' });
  }
  async function* cutOff() {
    yield* frames();
    throw new Error('Connection terminated');
  }
  await expect(write(spoilt())).rejects.toThrow(/did not read back/);
  await expect(write(cutOff())).rejects.toThrow('Connection terminated');
  await expect(write(frames(), { signal: AbortSignal.abort() })).rejects.toThrow();
  await expect(write(frames(), { reserve: 2 ** 60 })).rejects.toThrow(/kept for the database/);
  expect(await fs.readdir(folder)).toEqual([]);
});

test('a key file reads however it was saved, and a wrong one is named without showing a key', async () => {
  const path = await scratchFile();
  const read = (text, encoding: BufferEncoding = 'utf8') =>
    fs.writeFile(path, text, encoding).then(() => readIdentities(path));
  const saved = `\uFEFF# public key: ${ada.recipient}\r\n  ${ada.identity} \r\n`;
  for (const encoding of ['utf8', 'utf16le'] as const) expect(await read(saved, encoding)).toEqual([ada.identity]);
  await expect(read(ada.recipient)).rejects.toThrow(/the public half/);
  await expect(read(ada.identity.slice(0, -1))).rejects.toThrow(/cut short or mistyped/);
  await expect(read('age-encryption.org/v1\n-> scrypt')).rejects.toThrow(/is itself encrypted/);
  await expect(readIdentities(ada.identity)).rejects.toThrow(/^--identity takes the name of a file[^1]*$/);
});

test('a mistyped key, a secret key, or a store without a key stops the start', () => {
  expect(loadConfig({ BACKUP_RECIPIENTS: recipients.join(' ') }).backupRecipients).toEqual(recipients);
  for (const wrong of [ada.recipient.slice(0, -1), ada.identity, 'ssh-ed25519 AAAA']) {
    expect(() => loadConfig({ BACKUP_RECIPIENTS: wrong })).toThrow(/^BACKUP_RECIPIENTS must be age public keys/);
  }
  expect(() => loadConfig({ BACKUP_S3_URL: 'https://k:s@s3.example.com/b' })).toThrow(/^BACKUP_RECIPIENTS must be set/);
  for (const wrong of ['s3://b', 'https://s3.example.com/b', 'https://k:s@s3.example.com', 'https://k:%@h/b']) {
    expect(() => loadConfig({ BACKUP_S3_URL: wrong })).toThrow(/^BACKUP_S3_URL must be/);
  }
});

test('a store’s secret is read whole, encoded or as Amazon gives it, and is never in its name', () => {
  const spellings = fc.oneof(
    fc.string({ minLength: 1 }).map((secret) => [secret, encodeURIComponent(secret)]),
    fc.base64String({ minLength: 4 }).map((secret) => [secret, secret]),
  );
  fc.assert(
    fc.property(spellings, ([secret, spelt]) => {
      expect(parseStoreUrl(`https://key:${spelt}@s3.example.com/bucket/a/b/?region=it-1`)).toEqual({
        accessKeyId: 'key',
        secretAccessKey: secret,
        endpoint: 'https://s3.example.com/bucket',
        prefix: 'a/b/',
        region: 'it-1',
        name: 'https://s3.example.com/bucket/a/b',
      });
    }),
  );
});
