import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import type pg from 'pg';
import type { Config } from '../../platform/config';
import type { Logger } from '../../platform/logger';
import { listCopies, removeOldCopies } from './copies';
import { recording } from './failures';
import { backUpInto, listBackups, type Making, makeRoom, removeOldBackups } from './folder';
import { byPlausibility, nameFor } from './names';
import { pack } from './pack';
import { takeSnapshot, withOwnConnection } from './snapshot';
import { openStore, type Store } from './store';
import { upload } from './upload';

type Site = { config: Config; pool: pg.Pool; log: Logger };

/** For each destination, where the backup now is, or why it isn't there. */
type Outcome = { folder: string | Error; store: string | Error | null };

export async function tidyFolder({ config, log }: Site, now: Date): Promise<void> {
  await removeOldBackups(config.backupDir, now);
  const removed = await makeRoom(config, now);
  if (removed.length > 0) log.warn({ removed }, 'backups removed early, to leave the database room');
}

async function writeInFolder(site: Site, making: Making): Promise<string> {
  // First, so that a disk full of old backups has room for the new one.
  await tidyFolder(site, making.now);
  const path = await withOwnConnection(site.pool, (client) => backUpInto(site.config, client, making));
  await removeOldBackups(site.config.backupDir, making.now);
  return path;
}

async function copyFile(store: Store, path: string): Promise<void> {
  await upload(store, basename(path), createReadStream(path));
}

/** With no file to copy, the database is read again and sent as it comes: a full disk is when a copy matters most. */
async function writeInStore(site: Site, store: Store, file: string | Error, making: Making): Promise<string> {
  const name = nameFor(making.occasion, making.now, true);
  if (typeof file === 'string') await copyFile(store, file);
  else {
    const packing = { ...making, recipients: site.config.backupRecipients };
    await withOwnConnection(site.pool, (client) =>
      takeSnapshot(client, making.now, (frames) => pack(frames, packing, (bytes) => upload(store, name, bytes))),
    );
  }
  // A store may forbid deleting on purpose, and the copy is no worse for that. `doctor` names what is left.
  await removeOldCopies(store, making.now).catch((err: unknown) => site.log.warn({ err }, 'old copies not removed'));
  return `${store.name}/${name}`;
}

/** One backup in BACKUP_DIR and one in the store. Neither's failure stops the other. */
export async function backUpEverywhere(site: Site, making: Making): Promise<Outcome> {
  const { config } = site;
  const folder = await recording(config, 'folder', making, () => writeInFolder(site, making));
  if (!config.backupStoreUrl) return { folder, store: null };
  const store = openStore(config.backupStoreUrl, { signal: making.signal });
  return { folder, store: await recording(config, 'store', making, () => writeInStore(site, store, folder, making)) };
}

/** Copies the newest backup if the store has none as new. One made before a restore is of data that was given up. */
export async function makeUpCopy({ config }: Site, now: Date, signal: AbortSignal): Promise<void> {
  const newest = (await listBackups(config.backupDir, now)).dated.find(
    ({ isEncrypted, occasion }) => isEncrypted && !occasion.startsWith('before-'),
  );
  if (!config.backupStoreUrl || !newest) return;
  const store = openStore(config.backupStoreUrl, { signal });
  const [copied] = byPlausibility(await listCopies(store), now).dated;
  if (copied && copied.madeAt >= newest.madeAt) return;
  const failure = await recording(config, 'store', { now, signal }, () => copyFile(store, newest.path));
  if (failure) throw failure;
}
