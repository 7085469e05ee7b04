import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { SetupError } from '../../platform/setup-error';
import { AGE_SIGNATURE, decrypt, type Key } from './encryption';
import { type Bytes, CHECKSUM_BYTES, FORMAT, SIGNATURE } from './format';
import { damaged, fromNewer } from './messages';

export const CHUNK_BYTES = 65_536;
const HEADING_BYTES = `${SIGNATURE}${FORMAT}\n`.length;

/** A backup as it is kept, in a file or in the store. It can be read more than once. */
export type Source = { name: string; size: number; read(): Bytes };

export async function fileSource(file: FileHandle, name: string): Promise<Source> {
  async function* read(): AsyncGenerator<Buffer> {
    for (let position = 0; ; ) {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(CHUNK_BYTES), 0, CHUNK_BYTES, position);
      if (bytesRead === 0) return;
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  }
  return { name, size: (await file.stat()).size, read };
}

/** The first bytes as text, and the whole stream again. */
async function peek(stream: Bytes): Promise<{ start: string; bytes: Bytes }> {
  const rest = stream[Symbol.asyncIterator]();
  const { value: first = new Uint8Array() } = await rest.next();
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield first;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { start: Buffer.from(first.subarray(0, 32)).toString('latin1'), bytes: bytes() };
}

/** What lies between heading and checksum, decrypted if need be. Throws at the end unless the whole was intact. */
export async function* readBody(
  { name, size, read }: Source,
  keys: Key[],
  onProgress: (fraction: number) => void = () => {},
): AsyncGenerator<Buffer> {
  async function* counted(): AsyncGenerator<Uint8Array> {
    let done = 0;
    for await (const chunk of read()) {
      onProgress(done / size);
      done += chunk.length;
      yield chunk;
    }
  }
  const kept = await peek(counted());
  const { start, bytes } = kept.start.startsWith(AGE_SIGNATURE) ? await peek(decrypt(kept.bytes, keys, name)) : kept;
  if (!start.startsWith(SIGNATURE)) throw new SetupError(`${name} is not a Bastione backup.`);
  if (Number(/^\D+(\d+)\n/.exec(start)?.[1]) > FORMAT) throw fromNewer(name, 'a newer release');

  const checksum = createHash('sha256');
  let toSkip = HEADING_BYTES;
  // Any 32 bytes may turn out to be the last, so they wait for the next chunk.
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of bytes) {
    const joined = Buffer.concat([held, chunk]);
    const passed = joined.subarray(0, Math.max(joined.length - CHECKSUM_BYTES, 0));
    held = joined.subarray(passed.length);
    checksum.update(passed);
    yield passed.subarray(toSkip);
    toSkip = Math.max(toSkip - passed.length, 0);
  }
  if (!checksum.digest().equals(held)) throw damaged(name);
}

export async function requireIntact(...reading: Parameters<typeof readBody>): Promise<void> {
  for await (const _ of readBody(...reading));
}
