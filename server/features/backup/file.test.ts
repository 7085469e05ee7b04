import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/backups';
import { fixture } from '../../../tests/support/requests';
import { knownMigrations } from '../../platform/migrate';
import { SetupError } from '../../platform/setup-error';
import { sectionsOf, toFrames } from './format';
import { openBackup } from './read-file';
import { writeBackupFile } from './write-file';

const whole = fixture('format-1.backup');
const scratchFile = async () => join(await scratchFolder(), 'site.backup');

test('sections come back as written, wherever the stream is cut', async () => {
  const chunks = fc.array(fc.uint8Array().map((bytes) => Buffer.from(bytes)));
  await fc.assert(
    fc.asyncProperty(fc.array(chunks), fc.integer({ min: 1, max: 40 }), async (sections, step) => {
      const bytes = Buffer.concat(await Promise.all(sections.map((section) => buffer(toFrames(section)))));
      const pieces = Array.from({ length: bytes.length / step + 1 }, (_, n) =>
        bytes.subarray(n * step, (n + 1) * step),
      );
      const next = sectionsOf(Readable.from(pieces));
      for (const section of sections) expect(await buffer(next())).toEqual(Buffer.concat(section));
    }),
    { numRuns: 40 },
  );
});

test('a file that is cut short, has grown or has any bit changed is refused', async () => {
  const path = await scratchFile();
  const place = fc.oneof(fc.nat(60), fc.nat(whole.length - 1));
  const damaged = fc.oneof(
    place.map((length) => whole.subarray(0, length)),
    fc.uint8Array({ minLength: 1 }).map((more) => Buffer.concat([whole, more])),
    fc
      .tuple(place, fc.nat(7))
      .map(([at, bit]) => whole.map((byte, index) => (index === at ? byte ^ (1 << bit) : byte))),
  );
  await fc.assert(
    fc.asyncProperty(damaged, async (content) => {
      await fs.writeFile(path, content);
      await expect(openBackup(path)).rejects.toThrow(SetupError);
    }),
  );
});

test('each refusal names its cause', async () => {
  const path = await scratchFile();
  await expect(openBackup(path)).rejects.toThrow(/cannot be read: there is no such file/);
  await expect(openBackup('tests')).rejects.toThrow(/cannot be read: it is a folder/);
  await expect(openBackup('tests/fixtures/cv.pdf')).rejects.toThrow(/is not a Bastione backup/);
  await fs.writeFile(path, whole.subarray(0, -1));
  await expect(openBackup(path)).rejects.toThrow(/truncated or damaged/);
  await fs.writeFile(path, 'BASTIONE BACKUP 2\nsomething else');
  await expect(openBackup(path)).rejects.toThrow(/a newer release of Bastione\. Upgrade/);

  const migrations = [...knownMigrations(), Number.MAX_SAFE_INTEGER];
  const manifest = { release: '9.0.0', createdAt: new Date(), migrations, tables: [], sequences: [] };
  await writeBackupFile(path, toFrames([Buffer.from(JSON.stringify(manifest))]), {});
  await expect(openBackup(path)).rejects.toThrow(/a newer release \(9\.0\.0\)/);
});

test('a write that fails leaves the earlier backup and nothing else, and no other file is overwritten', async () => {
  const folder = await scratchFolder();
  const path = join(folder, 'site.backup');
  async function* interrupted() {
    yield whole;
    throw new Error('Connection terminated');
  }
  await fs.writeFile(path, whole);
  await expect(writeBackupFile(path, interrupted(), {})).rejects.toThrow('Connection terminated');
  expect([await fs.readdir(folder), await fs.readFile(path)]).toEqual([['site.backup'], whole]);

  await fs.writeFile(path, 'PORT=3000');
  await expect(writeBackupFile(path, toFrames([]), {})).rejects.toThrow(/left alone/);
  await expect(writeBackupFile(folder, toFrames([]), {})).rejects.toThrow(/is not a file/);
  await expect(writeBackupFile(join(folder, 'no/such'), toFrames([]), {})).rejects.toThrow(/no such file or folder/);
});
