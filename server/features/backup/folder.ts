import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_DAYS } from '@shared/rules/backups';
import { DAY_MS } from '@shared/rules/days';
import type pg from 'pg';
import { blameFile } from './messages';
import { writeBackup } from './snapshot';
import type { Watcher } from './write-file';

export type Occasion = 'nightly' | 'before-migration' | 'before-restore';
type Kept = { path: string; madeAt: Date; isWhole: boolean };

const OWN_NAME =
  /^bastione-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z-(?:nightly|before-migration|before-restore)\.backup(\.\w{8}\.partial)?$/;

/** The files that Bastione itself has put in BACKUP_DIR, newest first. The name has the date, since copying changes a file's. */
async function ownFiles(folder: string): Promise<Kept[]> {
  const entries = await fs.readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries
    .flatMap((entry) => {
      const [, day, hours, minutes, seconds, partial] = OWN_NAME.exec(entry.name) ?? [];
      const madeAt = new Date(`${day}T${hours}:${minutes}:${seconds}Z`);
      const isOwn = entry.isFile() && day && !Number.isNaN(madeAt.getTime());
      return isOwn ? [{ path: join(folder, entry.name), madeAt, isWhole: !partial }] : [];
    })
    .sort((a, b) => b.madeAt.getTime() - a.madeAt.getTime());
}

export async function lastBackup(folder: string): Promise<Kept | undefined> {
  return (await ownFiles(folder)).find(({ isWhole }) => isWhole);
}

/** Answers the new file's path. */
export async function backUpInto(
  folder: string,
  client: pg.ClientBase,
  { occasion, now, ...watcher }: { occasion: Occasion; now: Date } & Watcher,
): Promise<string> {
  await fs.mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw blameFile(error, `${folder} cannot be created`);
  });
  const path = join(folder, `bastione-${now.toISOString().replace(/:|\.\d+/g, '')}-${occasion}.backup`);
  await writeBackup(client, path, now, watcher);
  return path;
}

/** Removes the backups that have had their days, except the newest, and what a killed process left half written. */
export async function removeOldBackups(folder: string, now: Date): Promise<void> {
  const files = await ownFiles(folder);
  const newest = files.find(({ isWhole }) => isWhole);
  for (const file of files) {
    const isOld = now.getTime() - file.madeAt.getTime() >= (file.isWhole ? BACKUP_DAYS : 1) * DAY_MS;
    if (isOld && file !== newest) await fs.rm(file.path, { force: true });
  }
}
