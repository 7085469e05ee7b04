import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR_MS } from '@shared/rules/days';
import type { BackupStatus } from '@shared/schema';
import type { Config } from '../../platform/config';
import { listCopies } from './copies';
import { readFailure } from './failures';
import { listBackups } from './folder';
import { byPlausibility } from './names';
import { isOnClusterDisk } from './room';
import { openStore } from './store';

type CopyStatus = NonNullable<BackupStatus['copy']>;

/** A day, the hour that the clocks go back, and an hour for the backup itself. */
const OVERDUE_MS = 26 * HOUR_MS;
/** Somebody is waiting at a screen. */
export const QUICKLY = { timeoutMs: 5000, attempts: 1 };

function stateOf(
  lastAt: Date | null,
  failure: string | null,
  now: Date,
  since = now,
): Exclude<CopyStatus['state'], 'unreachable'> {
  if (failure !== null) return 'failed';
  if (now.getTime() - (lastAt ?? since).getTime() > OVERDUE_MS) return 'overdue';
  return lastAt ? 'recent' : 'waiting';
}

/** Asks the store itself, so that a copy which was lost there is missed here too. */
async function readCopyStatus(config: Config, url: string, now: Date): Promise<CopyStatus> {
  const store = openStore(url, QUICKLY);
  const copies = await listCopies(store).catch((error: Error) => error);
  const lastAt = copies instanceof Error ? null : (byPlausibility(copies, now).dated[0]?.madeAt ?? null);
  const failure = await readFailure(config, 'store', lastAt);
  if (copies instanceof Error && !failure) {
    return { state: 'unreachable', store: store.name, lastAt, failure: copies.message };
  }
  return { state: stateOf(lastAt, failure, now), store: store.name, lastAt, failure };
}

export async function readBackupStatus(config: Config, now: Date): Promise<BackupStatus> {
  const { backupDir: folder, backupStoreUrl, databaseUrl } = config;
  const encrypted = config.backupRecipients.length > 0;
  if (!config.backsUpNightly) {
    return { state: 'external', folder: null, lastAt: null, failure: null, encrypted, sharesDisk: false, copy: null };
  }
  const copy = backupStoreUrl ? await readCopyStatus(config, backupStoreUrl, now) : null;
  const here = (await listBackups(folder, now)).dated[0]?.madeAt ?? null;
  // With DATABASE_URL, last night's may have been made on another machine, or on a disk that a deployment replaced.
  const lastAt = databaseUrl && copy?.lastAt && (!here || copy.lastAt > here) ? copy.lastAt : here;
  const failure = await readFailure(config, 'folder', lastAt);
  const cluster = databaseUrl ? null : await stat(join(config.dataDir, 'postgres', 'PG_VERSION')).catch(() => null);
  const state = stateOf(lastAt, failure, now, cluster?.mtime);
  return { state, folder, lastAt, failure, encrypted, sharesDisk: await isOnClusterDisk(config, folder), copy };
}
