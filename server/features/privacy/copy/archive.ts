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
import { withoutSecrets } from './describe';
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

/** The copy as a ZIP. Each file is read when its turn comes, so that memory holds about one at a time. */
export function archive(db: Db, copy: Copy): Download {
  const { email, language, now } = copy;
  const words = COPY_WORDS[language];
  const cvs = inFolder('cv', copy.held.cvs);
  const pdfs = inFolder(words.offers, copy.held.offerFiles);
  const held = { ...copy.held, cvs, offerFiles: pdfs };
  const files = [
    ...cvs.map(({ fileName, applicationId }) => ({
      fileName,
      query: db
        .select()
        .from(cvFiles)
        .where(eq(cvFiles.applicationId, String(applicationId))),
    })),
    ...pdfs.map(({ fileName, offerId }) => ({
      fileName,
      query: db
        .select()
        .from(offerFiles)
        .where(eq(offerFiles.offerId, String(offerId))),
    })),
  ];
  const paths = files.map(({ fileName }) => fileName);
  const data = withoutSecrets(JSON.stringify({ email, exportedAt: now, ...held }, null, 2));

  const zip = new yazl.ZipFile();
  const content = zip.outputStream.pipe(new PassThrough());
  // A file that can't be read breaks the download, instead of leaving a copy that looks whole.
  const fail = (error: Error): void => void content.destroy(error);
  zip.on('error', fail);
  zip.addBuffer(Buffer.from(readablePage({ ...copy, held }, paths)), words.page, { mtime: now });
  zip.addBuffer(Buffer.from(data), words.data, { mtime: now });
  for (const { fileName, query } of files) {
    zip.addReadStreamLazy(fileName, { mtime: now, compress: false }, (give) => {
      query
        .execute()
        .then((rows) => give(null, Readable.from(only<{ content: Buffer }>(rows).content)))
        .catch(fail);
    });
  }
  zip.end();
  return { name: `${words.archive}-${romeDay(now)}.zip`, contentType: 'application/zip', content };
}
