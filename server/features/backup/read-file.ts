import { type FileHandle, open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { json } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { knownMigrations } from '../../platform/migrate';
import { type Manifest, manifestSchema, sectionsOf } from './format';
import { blameFile, fromNewer } from './messages';
import { fileSource, readBody, requireIntact, type Source } from './source';

export type Backup = {
  manifest: Manifest;
  /** The tables' rows in the manifest's order, and then the queued jobs. */
  nextSection(): AsyncGenerator<Buffer>;
  close(): Promise<void>;
};

export type Reading = {
  /** Secret keys, for an encrypted backup. */
  identities?: string[];
  onRead?(stage: 'Checking' | 'Restoring', fraction: number): void;
};

/** Reads the whole backup once, and refuses it unless it is intact and this release can restore it. */
export async function openSource(source: Source, { identities = [], onRead }: Reading): Promise<Backup> {
  await requireIntact(source, identities, (part) => onRead?.('Checking', part));

  const body = readBody(source, identities, (part) => onRead?.('Restoring', part));
  // An error also reaches whoever is reading the last stream.
  const unzipped = pipeline(body, createGunzip({ chunkSize: 65_536 }), () => {});
  const nextSection = sectionsOf(unzipped);
  const manifest = manifestSchema.parse(await json(nextSection()));
  const known = knownMigrations();
  if (manifest.migrations.some((migration, index) => migration !== known[index])) {
    const isNewer = manifest.migrations.length > known.length;
    throw fromNewer(source.name, `${isNewer ? 'a newer release' : 'a different build'} (${manifest.release})`);
  }
  return { manifest, nextSection, close: async () => void unzipped.destroy() };
}

export async function openBackup(path: string, reading: Reading = {}): Promise<Backup> {
  let opened: FileHandle | undefined;
  try {
    const file = await open(path);
    opened = file;
    const backup = await openSource(await fileSource(file, path), reading);
    return { ...backup, close: () => backup.close().then(() => file.close()) };
  } catch (error) {
    await opened?.close();
    throw blameFile(error, `${path} cannot be read`);
  }
}
