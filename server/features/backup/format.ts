// The file is a released format, described in docs/running/backups.md: every later release has to read each version of it.
import * as z from 'zod';

export const FORMAT = 1;
export const SIGNATURE = 'BASTIONE BACKUP ';
export const CHECKSUM_BYTES = 32;
const LENGTH_BYTES = 4;

export type Bytes = AsyncIterable<Uint8Array>;

export const manifestSchema = z.object({
  release: z.string(),
  createdAt: z.coerce.date(),
  migrations: z.number().array(),
  tables: z.object({ name: z.string(), columns: z.string().array() }).array(),
  sequences: z.object({ name: z.string(), value: z.string() }).array(),
});
export type Manifest = z.output<typeof manifestSchema>;

/** A section's bytes as frames, each after its length. An empty frame ends the section. */
export async function* toFrames(section: AsyncIterable<Buffer> | Buffer[]): AsyncGenerator<Buffer> {
  for await (const chunk of section) {
    if (chunk.length === 0) continue;
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUInt32BE(chunk.length);
    yield Buffer.concat([length, chunk]);
  }
  yield Buffer.alloc(LENGTH_BYTES);
}

async function* fromFrames(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer, undefined> {
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of bytes) {
    held = Buffer.concat([held, chunk]);
    while (held.length >= LENGTH_BYTES && held.length >= LENGTH_BYTES + held.readUInt32BE()) {
      const end = LENGTH_BYTES + held.readUInt32BE();
      yield held.subarray(LENGTH_BYTES, end);
      held = held.subarray(end);
    }
  }
}

/** Each call gives the next section, which must be read to its end before the one after. */
export function sectionsOf(bytes: AsyncIterable<Buffer>): () => AsyncGenerator<Buffer> {
  const frames = fromFrames(bytes);
  return async function* nextSection() {
    for (;;) {
      const { value: frame } = await frames.next();
      if (!frame) throw new Error('The backup ends in the middle of a section');
      if (frame.length === 0) return;
      yield frame;
    }
  };
}
