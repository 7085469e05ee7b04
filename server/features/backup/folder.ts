import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_DAYS, BACKUPS_ALWAYS_KEPT } from '@shared/rules/backups';
import { DAY_MS } from '@shared/rules/days';
import type pg from 'pg';
import { latestPlausible } from '../../platform/clock';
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

/** Newest first. Those that are dated in the future were made under a wrong clock, so their real age is unknown. */
export async function listBackups(folder: string, now: Date): Promise<{ dated: Kept[]; misdated: Kept[] }> {
  const whole = (await ownFiles(folder)).filter(({ isWhole }) => isWhole);
  const isMisdated = ({ madeAt }: Kept): boolean => madeAt > latestPlausible(now);
  return { dated: whole.filter((file) => !isMisdated(file)), misdated: whole.filter(isMisdated) };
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

/** Removes the backups that have had their days, except the newest few, and what a killed process left half written. */
export async function removeOldBackups(folder: string, now: Date): Promise<void> {
  const newest = (await listBackups(folder, now)).dated.slice(0, BACKUPS_ALWAYS_KEPT).map(({ path }) => path);
  for (const file of await ownFiles(folder)) {
    const isOld = now.getTime() - file.madeAt.getTime() >= (file.isWhole ? BACKUP_DAYS : 1) * DAY_MS;
    if (isOld && !newest.includes(file.path)) await fs.rm(file.path, { force: true });
  }
}
