import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Copy, copySource, listCopies } from '../features/backup/copies';
import { inMebibytes } from '../features/backup/messages';
import { byPlausibility, ours } from '../features/backup/names';
import { type Backup, openBackup, openSource, type Reading } from '../features/backup/read-file';
import { openStore } from '../features/backup/store';
import { systemClock } from '../platform/clock';
import type { Config } from '../platform/config';
import { SetupError } from '../platform/setup-error';
import { report } from './progress';

const listed = (copies: Copy[]): string =>
  copies.map(({ name, bytes }) => `  ${name}  ${inMebibytes(bytes)}`).join('\n');

async function openCopy(url: string, wanted: string | undefined, reading: Reading): Promise<Backup> {
  const store = openStore(url);
  const { dated, misdated } = byPlausibility(await listCopies(store), systemClock.now());
  const copies = [...dated, ...misdated];
  if (copies.length === 0) {
    throw new SetupError(`${store.name} holds no backup. Check the bucket and the prefix in BACKUP_S3_URL.`);
  }
  const copy = copies.find(({ name }) => !wanted || name === wanted);
  if (!copy) throw new SetupError(`${wanted} is neither here nor in the store, which has:\n${listed(copies)}`);

  // A server that restarts on a lost disk makes a new, empty database, and that night copies it to the store.
  if (!wanted && dated.slice(1, 8).some(({ bytes }) => bytes > 2 * copy.bytes)) {
    throw new SetupError(
      `The newest backup is less than half the size of one before it, so it may be of a site that had already lost its data. Give restore the name of the one that you want:\n${listed(copies)}`,
    );
  }
  report(`Checking ${copy.name} (${inMebibytes(copy.bytes)}) in ${store.name}…`);
  if (!wanted && copies.length > 1) report(`To restore an earlier one, give its name:\n${listed(copies.slice(1, 4))}`);
  return openSource(copySource(store, copy), reading);
}

/** The file, or else the copy of that name in the store. With no name, the newest there. */
export function chooseBackup({ backupStoreUrl }: Config, file: string | undefined, reading: Reading): Promise<Backup> {
  const isElsewhere = file === undefined || (ours([{ name: file }]).length > 0 && !existsSync(file));
  if (backupStoreUrl && isElsewhere) return openCopy(backupStoreUrl, file, reading);
  if (file === undefined)
    throw new SetupError('Name the file to restore, or set BACKUP_S3_URL for the store’s newest.');
  report('Checking the file…');
  return openBackup(resolve(file), reading);
}
