import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR_MS } from '@shared/rules/days';
import type { BackupStatus } from '@shared/schema';
import type { Config } from '../../platform/config';
import { listBackups } from './folder';

/** A day, the hour that the clocks go back, and an hour for the backup itself. */
const OVERDUE_MS = 26 * HOUR_MS;

// Beside the cluster and not in it: a restore must not bring back the state of another day's backups.
const failurePath = ({ dataDir }: Config): string => join(dataDir, 'backup-failure.txt');

/** Null says that the last try worked. On a full disk this fails too, and the backup then shows as overdue. */
export async function recordFailure(config: Config, reason: string | null): Promise<void> {
  const path = failurePath(config);
  await (reason ? fs.writeFile(path, reason, { mode: 0o600 }) : fs.rm(path, { force: true })).catch(() => {});
}

export async function readBackupStatus(config: Config, now: Date): Promise<BackupStatus> {
  if (config.databaseUrl) return { state: 'external', folder: null, lastAt: null, failure: null };
  const lastAt = (await listBackups(config.backupDir, now)).dated[0]?.madeAt ?? null;
  const failure = await fs.readFile(failurePath(config), 'utf8').catch(() => null);
  const cluster = await fs.stat(join(config.dataDir, 'postgres', 'PG_VERSION')).catch(() => null);
  const isOverdue = now.getTime() - (lastAt ?? cluster?.mtime ?? now).getTime() > OVERDUE_MS;
  const quiet = lastAt ? 'recent' : 'waiting';
  const state = failure !== null ? 'failed' : isOverdue ? 'overdue' : quiet;
  return { state, folder: config.backupDir, lastAt, failure };
}
