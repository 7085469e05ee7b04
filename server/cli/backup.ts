import { dirname, resolve } from 'node:path';
import { inMebibytes } from '../features/backup/messages';
import { reserveIn } from '../features/backup/room';
import { backUpEverywhere } from '../features/backup/routine';
import { withOwnConnection, writeBackup } from '../features/backup/snapshot';
import { systemClock } from '../platform/clock';
import type { Config } from '../platform/config';
import { SetupError } from '../platform/setup-error';
import { readConfig } from './environment';
import { describeFailure } from './failure';
import { report } from './progress';
import { withDatabase } from './runtime';
import { showWriting } from './safety-backup';

async function backUpToFile(config: Config, path: string): Promise<void> {
  const recipients = config.backupRecipients;
  const writing = { ...showWriting(), recipients, reserve: await reserveIn(config, dirname(path)) };
  const { rows, tables, bytes } = await withDatabase(config, { create: false }, ({ pool }) => {
    report('Backing up…');
    return withOwnConnection(pool, (client) => writeBackup(client, path, systemClock.now(), writing));
  });
  const encrypted = recipients.length > 0 ? ', encrypted' : '';
  console.log(`Wrote ${path}: ${rows} rows of ${tables} tables, ${inMebibytes(bytes)}${encrypted}.`);
}

async function backUpAsAtNight(config: Config): Promise<void> {
  if (!config.backsUpNightly) throw new SetupError('Name the file to write, or set BACKUP_DIR or BACKUP_S3_URL.');
  const { folder, store } = await withDatabase(config, { create: false }, ({ pool }, log) => {
    report(config.backupStoreUrl ? 'Backing up, and then copying to the store…' : 'Backing up…');
    return backUpEverywhere({ config, pool, log }, { occasion: 'manual', now: systemClock.now(), ...showWriting() });
  });
  if (typeof folder === 'string') console.log(`Wrote ${folder}`);
  if (typeof store === 'string') console.log(`Copied to ${store}`);
  const failures = new Set([folder, store].filter((result) => result instanceof Error).map(describeFailure));
  if (failures.size > 0) throw new SetupError([...failures].join('\n'));
}

export function backup(file?: string): Promise<void> {
  const config = readConfig();
  return file === undefined ? backUpAsAtNight(config) : backUpToFile(config, resolve(file));
}
