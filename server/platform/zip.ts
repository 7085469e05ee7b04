import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { MAX_UNPACKED_BYTES, MIB } from '@shared/rules/limits';
import yauzl from 'yauzl';
import { fieldError } from './errors';

const MAX_ENTRIES = 10_000;

/** The entries of a ZIP, each passed through `visit` first. Null when it is no ZIP, or a visit fails. */
function readEntries(
  content: Buffer,
  visit?: (zip: yauzl.ZipFile, entry: yauzl.Entry) => Promise<void>,
): Promise<yauzl.Entry[] | null> {
  return new Promise((resolve) => {
    yauzl.fromBuffer(content, { lazyEntries: true }, (error, zip) => {
      if (error || zip.entryCount > MAX_ENTRIES) return resolve(null);
      const entries: yauzl.Entry[] = [];
      zip.on('entry', (entry: yauzl.Entry) => {
        entries.push(entry);
        Promise.resolve(visit?.(zip, entry)).then(
          () => zip.readEntry(),
          () => resolve(null),
        );
      });
      zip.on('end', () => resolve(entries));
      zip.on('error', () => resolve(null));
      zip.readEntry();
    });
  });
}

/** Unpacks into nothing, stopping at the first entry that outgrows its declared size. Call it before unpacking for real. */
export async function unpacksAsDeclared(content: Buffer): Promise<boolean> {
  const drain = (zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<void> =>
    new Promise((resolve, reject) => {
      zip.openReadStream(entry, (error, stream) =>
        error ? reject(error) : stream.on('error', reject).on('end', resolve).resume(),
      );
    });
  return (await readEntries(content, drain)) !== null;
}

/** The wanted files of a ZIP, by name. Null when it is no ZIP, or one of them is damaged or outgrows its declared size. */
export async function readZipFiles(
  content: Buffer,
  isWanted: (name: string) => boolean,
): Promise<Map<string, Buffer> | null> {
  const files = new Map<string, Buffer>();
  const entries = await readEntries(content, async (zip, entry) => {
    if (!isWanted(entry.fileName)) return;
    const open = promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip));
    files.set(entry.fileName, await buffer(await open(entry)));
  });
  return entries && files;
}

/**
 * The names inside an uploaded DOCX or XLSX, read from its directory without unpacking anything. Null when it is no
 * ZIP, and a refusal of `field` when it would unpack past the limit.
 */
export async function zipEntryNames(content: Buffer, field: string): Promise<string[] | null> {
  const entries = await readEntries(content);
  if (!entries) return null;
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES) {
    throw fieldError('too_large', field, {
      it: `una volta aperto, il file supera il limite di ${MAX_UNPACKED_BYTES / MIB} MB`,
      en: `once unpacked, the file is over the ${MAX_UNPACKED_BYTES / MIB} MB limit`,
    });
  }
  return entries.map((entry) => entry.fileName);
}
