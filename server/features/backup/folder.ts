import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import type pg from 'pg';
import type { Config } from '../../platform/config';
import { freeSpace } from '../../platform/disk';
import { blameFile } from './messages';
import { byPlausibility, expired, type Named, nameFor, type Occasion, ours } from './names';
import type { Watcher } from './pack';
import { reserveIn } from './room';
import { writeBackup } from './snapshot';

type Kept = Named & { path: string };
export type Making = { occasion: Occasion; now: Date } & Watcher;

/** How much larger than the last backup the next is expected to be, at most. */
const GROWTH = 1.2;

async function ownFiles(folder: string): Promise<Kept[]> {
  const entries = await fs.readdir(folder, { withFileTypes: true }).catch(() => []);
  return ours(entries.filter((entry) => entry.isFile()).map(({ name }) => ({ name, path: join(folder, name) })));
}

/** Newest first. */
export async function listBackups(folder: string, now: Date): Promise<{ dated: Kept[]; misdated: Kept[] }> {
  return byPlausibility(await ownFiles(folder), now);
}

/** Writes a backup in BACKUP_DIR, and answers its path. */
export async function backUpInto(
  config: Config,
  client: pg.ClientBase,
  { occasion, now, ...watcher }: Making,
): Promise<string> {
  const { backupDir: folder, backupRecipients: recipients } = config;
  await fs.mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw blameFile(error, `${folder} cannot be created`);
  });
  const path = join(folder, nameFor(occasion, now, recipients.length > 0));
  await writeBackup(client, path, now, { ...watcher, recipients, reserve: await reserveIn(config, folder) });
  return path;
}

export async function removeOldBackups(folder: string, now: Date): Promise<void> {
  for (const { path } of expired(await ownFiles(folder), now)) await fs.rm(path, { force: true });
}

/**
 * On the database's disk, removes the oldest backups until the next one fits above the reserve. The newest always
 * stays. Answers the names of those that went.
 */
export async function makeRoom(config: Config, now: Date): Promise<string[]> {
  const reserve = await reserveIn(config, config.backupDir);
  const [newest, ...older] = (await listBackups(config.backupDir, now)).dated;
  if (!reserve || !newest) return [];
  const needed = reserve + GROWTH * (await fs.stat(newest.path)).size;
  // Counted rather than measured again, since some file systems are slow to show what a deletion frees.
  let { free } = await freeSpace(config.backupDir);
  const removed: string[] = [];
  for (const { path, name } of older.reverse()) {
    if (free >= needed) break;
    free += (await fs.stat(path)).size;
    await fs.rm(path, { force: true });
    removed.push(name);
  }
  return removed;
}
