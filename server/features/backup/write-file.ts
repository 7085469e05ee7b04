import { randomBytes } from 'node:crypto';
import { createReadStream, rmSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { SetupError } from '../../platform/setup-error';
import { ENCRYPTED_SIGNATURE } from './encryption';
import { SIGNATURE } from './format';
import { blameFile } from './messages';
import { type Packing, pack } from './pack';
import { leavingRoom } from './room';
import { fileSource, requireIntact } from './source';

/** `reserve` is how many bytes of the disk must stay free. */
export type Writing = Packing & { reserve?: number };

/** A mistyped name must not cost someone another file. */
async function requireReplaceable(path: string): Promise<void> {
  const stats = await fs.stat(path).catch(() => null);
  if (!stats) return;
  if (!stats.isFile()) throw new SetupError(`${path} is not a file. Give the name of the file to write.`);
  const start = await text(createReadStream(path, { end: ENCRYPTED_SIGNATURE.length - 1 }));
  if (start && !start.startsWith(SIGNATURE) && start !== ENCRYPTED_SIGNATURE) {
    throw new SetupError(`${path} exists and is not a Bastione backup, so it was left alone. Choose another name.`);
  }
}

/** Makes a rename survive a power cut. Some network file systems can't, which is no reason to fail. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await fs.open(folder).catch(() => null);
  await handle?.sync().catch(() => {});
  await handle?.close();
}

/** Writes beside `path`, reads that back and renames it, so the name only ever holds a whole backup. Answers its size. */
export async function writeBackupFile(path: string, frames: AsyncIterable<Buffer>, writing: Writing): Promise<number> {
  const partial = `${path}.${randomBytes(4).toString('hex')}.partial`;
  const discard = (): void => rmSync(partial, { force: true });
  try {
    await requireReplaceable(path);
    const handle = await fs.open(partial, 'wx+', 0o600);
    process.once('exit', discard);
    try {
      const keys = await pack(frames, writing, async (bytes, keys) => {
        await fs.writeFile(handle, writing.reserve ? leavingRoom(bytes, path, writing.reserve) : bytes);
        return keys;
      });
      await handle.sync();
      const written = await fileSource(handle, path);
      await requireIntact(written, keys, () => writing.signal?.throwIfAborted()).catch((error: unknown) => {
        if (!(error instanceof SetupError)) throw error;
        throw new SetupError(`${path} did not read back as it was written, and was discarded. Check the disk.`);
      });
      await fs.rename(partial, path);
      await syncFolder(dirname(path));
      return written.size;
    } finally {
      process.off('exit', discard);
      await handle.close();
      discard();
    }
  } catch (error) {
    throw blameFile(error, `${path} cannot be written`);
  }
}
