import { MAX_UNPACKED_BYTES, MIB } from '@shared/rules/limits';
import yauzl from 'yauzl';
import { fieldError } from './errors';

const MAX_ENTRIES = 10_000;

function readDirectory(content: Buffer): Promise<yauzl.Entry[] | null> {
  return new Promise((resolve) => {
    yauzl.fromBuffer(content, { lazyEntries: true }, (error, zip) => {
      if (error || zip.entryCount > MAX_ENTRIES) return resolve(null);
      const entries: yauzl.Entry[] = [];
      zip.on('entry', (entry: yauzl.Entry) => {
        entries.push(entry);
        zip.readEntry();
      });
      zip.on('end', () => resolve(entries));
      zip.on('error', () => resolve(null));
      zip.readEntry();
    });
  });
}

/**
 * The names inside an uploaded DOCX or XLSX, read from its directory without unpacking anything. Null when it is no
 * ZIP, and a refusal of `field` when it would unpack past the limit.
 */
export async function zipEntryNames(content: Buffer, field: string): Promise<string[] | null> {
  const entries = await readDirectory(content);
  if (!entries) return null;
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES) {
    throw fieldError('too_large', field, {
      it: `una volta aperto, il file supera il limite di ${MAX_UNPACKED_BYTES / MIB} MB`,
      en: `once unpacked, the file is over the ${MAX_UNPACKED_BYTES / MIB} MB limit`,
    });
  }
  return entries.map((entry) => entry.fileName);
}
