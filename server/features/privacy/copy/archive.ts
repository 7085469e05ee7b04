import { PassThrough, Readable } from 'node:stream';
import type { Language } from '@shared/rules/language';
import { romeDay } from '@shared/rules/rome-time';
import { cvFiles, offerFiles, type Settings } from '@shared/schema';
import { eq } from 'drizzle-orm';
import yazl from 'yazl';
import type { Download } from '../../../http/answers';
import { type Db, only } from '../../../platform/database';
import type { HeldRow } from '../register/entry';
import type { Held } from '../register/register';
import { machineReadableData } from './data';
import { entryName } from './file-name';
import { readablePage } from './page';
import { COPY_WORDS } from './words';

export type Copy = {
  email: string;
  name: string | null;
  language: Language;
  held: Held;
  settings: Settings;
  publicUrl: string;
  now: Date;
};

function inFolder(folder: string, rows: HeldRow[]): (HeldRow & { fileName: string })[] {
  return rows.map((row, index) => ({ ...row, fileName: `${folder}/${entryName(String(row.fileName), index + 1)}` }));
}

/** The copy as a ZIP. Each file is read or written as the download reaches it, so one that is abandoned costs no more. */
export function archive(db: Db, copy: Copy): Download {
  const { language, now } = copy;
  const words = COPY_WORDS[language];
  const cvs = inFolder('cv', copy.held.cvs);
  const pdfs = inFolder(words.offers, copy.held.offerFiles);
  const held = { ...copy.held, cvs, offerFiles: pdfs };
  const files = [
    ...cvs.map(({ fileName, applicationId }) => ({
      fileName,
      read: () =>
        db
          .select()
          .from(cvFiles)
          .where(eq(cvFiles.applicationId, String(applicationId))),
    })),
    ...pdfs.map(({ fileName, offerId }) => ({
      fileName,
      read: () =>
        db
          .select()
          .from(offerFiles)
          .where(eq(offerFiles.offerId, String(offerId))),
    })),
  ];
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
        .then((rows) => give(null, Readable.from(only<{ content: Buffer }>(rows).content)))
        .catch(fail);
    });
  }
  zip.end();
  return { name: `${words.archive}-${romeDay(now)}.zip`, contentType: 'application/zip', content };
}
