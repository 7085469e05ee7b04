import { createHash } from 'node:crypto';
import { type FileHandle, open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { json } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { knownMigrations } from '../../platform/migrate';
import { SetupError } from '../../platform/setup-error';
import { CHECKSUM_BYTES, FORMAT, type Manifest, manifestSchema, SIGNATURE, sectionsOf } from './format';
import { blameFile } from './messages';

const CHUNK_BYTES = 262_144;

export type Backup = {
  manifest: Manifest;
  /** The tables' rows in the manifest's order, and then the queued jobs. */
  nextSection(): AsyncGenerator<Buffer>;
  close(): Promise<void>;
};

export type OnRead = (stage: 'Checking' | 'Restoring', fraction: number) => void;

async function readAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

async function* readRange(
  file: FileHandle,
  [start, end]: [number, number],
  onProgress: (fraction: number) => void,
): AsyncGenerator<Buffer> {
  for (let position = start; position < end; position += CHUNK_BYTES) {
    onProgress(position / end);
    yield await readAt(file, position, Math.min(CHUNK_BYTES, end - position));
  }
}

async function check(file: FileHandle, path: string, onRead: OnRead): Promise<Backup> {
  const fromNewer = (release: string): SetupError =>
    new SetupError(`${path} was written by ${release} of Bastione. Upgrade Bastione, then restore it.`);

  const start = (await readAt(file, 0, 32)).toString('latin1');
  if (!start.startsWith(SIGNATURE)) throw new SetupError(`${path} is not a Bastione backup.`);
  const [heading = '', format] = /^\D+(\d+)\n/.exec(start) ?? [];
  if (Number(format) > FORMAT) throw fromNewer('a newer release');

  const end = Math.max((await file.stat()).size - CHECKSUM_BYTES, 0);
  const checksum = createHash('sha256');
  for await (const chunk of readRange(file, [0, end], (part) => onRead('Checking', part))) checksum.update(chunk);
  if (!checksum.digest().equals(await readAt(file, end, CHECKSUM_BYTES))) {
    throw new SetupError(`${path} is truncated or damaged: its checksum is wrong. Copy it again, or use another.`);
  }

  const body = readRange(file, [heading.length, end], (part) => onRead('Restoring', part));
  // An error also reaches whoever is reading the last stream.
  const nextSection = sectionsOf(pipeline(body, createGunzip({ chunkSize: 65_536 }), () => {}));
  const manifest = manifestSchema.parse(await json(nextSection()));
  const known = knownMigrations();
  if (manifest.migrations.some((migration, index) => migration !== known[index])) {
    const isNewer = manifest.migrations.length > known.length;
    throw fromNewer(`${isNewer ? 'a newer release' : 'a different build'} (${manifest.release})`);
  }
  return { manifest, nextSection, close: () => file.close() };
}

/** Reads the whole file once, and refuses it unless it is intact and this release can restore it. */
export async function openBackup(path: string, onRead: OnRead = () => {}): Promise<Backup> {
  let file: FileHandle | undefined;
  try {
    file = await open(path);
    return await check(file, path, onRead);
  } catch (error) {
    await file?.close();
    throw blameFile(error, `${path} cannot be read`);
  }
}
