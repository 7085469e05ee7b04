import { PassThrough, Readable } from 'node:stream';
import { romeDay } from '@shared/rules/rome-time';
import yazl from 'yazl';
import type { Download } from '../../../http/responses';
import type { Db } from '../../../platform/database';
import type { HeldRow } from '../../../platform/declarations/tables';
import type { Copy } from './copy';
import { machineReadableData } from './data';
import { entryName } from './file-name';
import { readablePage } from './page';
import { COPY_WORDS } from './words';

function inFolder(folder: string, rows: HeldRow[]): (HeldRow & { fileName: string })[] {
  return rows.map((row, index) => ({ ...row, fileName: `${folder}/${entryName(String(row.fileName), index + 1)}` }));
}

/** The copy as a ZIP. Each file is read or written as the download reaches it, so one that is abandoned costs no more. */
export function archive(db: Db, copy: Copy): Download {
  const { language, now } = copy;
  const words = COPY_WORDS[language];
  const held = { ...copy.held };
  const files = copy.parts.flatMap(({ section, file }) => {
    if (!file) return [];
    const rows = inFolder(file.folder[language], held[section]);
    held[section] = rows;
    return rows.map((row) => ({ fileName: row.fileName, read: () => file.read(db, row) }));
  });
  const paths = new Set(files.map(({ fileName }) => fileName));
  const texts = {
    [words.page]: readablePage({ ...copy, held }, paths),
    [words.data]: machineReadableData({ ...copy, held }),
  };

  const zip = new yazl.ZipFile();
  const content = zip.outputStream.pipe(new PassThrough());
  // A file that can't be read breaks the download, instead of leaving a copy that looks whole.
  const fail = (error: Error): void => void content.destroy(error);
  zip.on('error', fail);
  for (const [name, text] of Object.entries(texts)) {
    zip.addReadStream(Readable.from(text, { objectMode: false }).on('error', fail), name, { mtime: now });
  }
  for (const { fileName, read } of files) {
    zip.addReadStreamLazy(fileName, { mtime: now, compress: false }, (give) => {
      read()
        .then((content) => give(null, Readable.from(content)))
        .catch(fail);
    });
  }
  zip.end();
  return { name: `${words.archive}-${romeDay(now)}.zip`, contentType: 'application/zip', content };
}
