import { createHash, randomBytes } from 'node:crypto';
import { createReadStream, rmSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { SetupError } from '../../platform/setup-error';
import { FORMAT, SIGNATURE } from './format';
import { blameFile } from './messages';

export type Watcher = { onBytes?(written: number): void; signal?: AbortSignal };

/** A mistyped name must not cost someone another file. */
async function requireReplaceable(path: string): Promise<void> {
  const stats = await fs.stat(path).catch(() => null);
  if (!stats) return;
  if (!stats.isFile()) throw new SetupError(`${path} is not a file. Give the name of the file to write.`);
  if (stats.size > 0 && (await text(createReadStream(path, { end: SIGNATURE.length - 1 }))) !== SIGNATURE) {
    throw new SetupError(`${path} exists and is not a Bastione backup, so it was left alone. Choose another name.`);
  }
}

/** Makes a rename survive a power cut. Some network file systems can't, which is no reason to fail. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await fs.open(folder).catch(() => null);
  await handle?.sync().catch(() => {});
  await handle?.close();
}

/** Writes beside `path` and then renames, so that the name only ever holds a whole backup. Answers its size. */
export async function writeBackupFile(
  path: string,
  frames: AsyncIterable<Buffer>,
  { onBytes, signal }: Watcher,
): Promise<number> {
  let size = 0;
  async function* seal(compressed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    const heading = Buffer.from(`${SIGNATURE}${FORMAT}\n`);
    const checksum = createHash('sha256').update(heading);
    yield heading;
    for await (const chunk of compressed) {
      checksum.update(chunk);
      size += chunk.length;
      onBytes?.(size);
      yield chunk;
    }
    yield checksum.digest();
  }

  const partial = `${path}.${randomBytes(4).toString('hex')}.partial`;
  const discard = (): void => rmSync(partial, { force: true });
  try {
    await requireReplaceable(path);
    const handle = await fs.open(partial, 'wx', 0o600);
    process.once('exit', discard);
    try {
      const compress = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 65_536 });
      await pipeline(frames, compress, seal, (sealed) => fs.writeFile(handle, sealed), { signal });
      await handle.sync();
      const written = (await handle.stat()).size;
      await fs.rename(partial, path);
      await syncFolder(dirname(path));
      return written;
    } finally {
      process.off('exit', discard);
      await handle.close();
      discard();
    }
  } catch (error) {
    throw blameFile(error, `${path} cannot be written`);
  }
}
