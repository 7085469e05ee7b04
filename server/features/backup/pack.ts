import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { encrypt, type Key } from './encryption';
import { type Bytes, FORMAT, SIGNATURE } from './format';

export type Watcher = { onBytes?(written: number): void; signal?: AbortSignal };
/** With no recipients, the backup is not encrypted. */
export type Packing = Watcher & { recipients?: string[] };

/** Turns frames into a backup's bytes, for `save`. That also gets the keys with which it can read them back. */
export async function pack<Result>(
  frames: AsyncIterable<Buffer>,
  { recipients = [], onBytes, signal }: Packing,
  save: (bytes: Bytes, keys: Key[]) => Promise<Result>,
): Promise<Result> {
  async function* seal(compressed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    const heading = Buffer.from(`${SIGNATURE}${FORMAT}\n`);
    const checksum = createHash('sha256').update(heading);
    let size = 0;
    yield heading;
    for await (const chunk of compressed) {
      checksum.update(chunk);
      size += chunk.length;
      onBytes?.(size);
      yield chunk;
    }
    yield checksum.digest();
  }

  const compress = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 65_536 });
  // A failure here, or the signal, reaches `save` through the stream that it reads.
  pipeline(frames, compress, { signal }).catch(() => {});
  try {
    if (recipients.length === 0) return await save(seal(compress), []);
    const { bytes, key } = await encrypt(seal(compress), recipients);
    return await save(bytes, [key]);
  } finally {
    compress.destroy();
  }
}
