import { stat } from 'node:fs/promises';
import { BACKUP_TIME } from '@shared/rules/backups';
import { listBackups } from '../../features/backup/folder';
import { inRome } from '../../features/backup/messages';
import { readBackupStatus } from '../../features/backup/status';
import { systemClock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { type Finding, failure, fine, warning } from './finding';
import { nearestExisting, whyUnwritable } from './folder';

const diskOf = async (folder: string): Promise<number> => (await stat(await nearestExisting(folder))).dev;

async function checkFolder({ backupDir, dataDir }: Config): Promise<Finding> {
  const unwritable = await whyUnwritable(backupDir);
  if (unwritable) return failure(unwritable, 'Set BACKUP_DIR to a folder that this user can write in.');
  return (await diskOf(backupDir)) === (await diskOf(dataDir))
    ? warning(`${backupDir} is on the database’s disk.`, 'Set BACKUP_DIR to another disk, or copy it elsewhere daily.')
    : fine(`Backups go to ${backupDir}.`);
}

async function checkDates({ backupDir }: Config): Promise<Finding[]> {
  const { misdated } = await listBackups(backupDir, systemClock.now());
  return misdated.map(({ path }) =>
    warning(
      `${path} is dated in the future: the clock was ahead then, or is behind now.`,
      'Check the clock. If it is right, delete that file, which would outlast the others.',
    ),
  );
}

export async function checkBackups(config: Config): Promise<Finding[]> {
  const { state, lastAt, failure: reason } = await readBackupStatus(config, systemClock.now());
  if (state === 'external') {
    return [
      warning('With DATABASE_URL, backups are not automatic.', 'Schedule the backup command, or your provider’s.'),
    ];
  }
  const last = lastAt ? `The last backup was on ${inRome(lastAt)}.` : 'There is no automatic backup yet.';
  const findings = {
    recent: fine(last),
    waiting: fine(`${last} The first is due at ${BACKUP_TIME}, Rome time.`),
    overdue: failure(
      `A backup is overdue. ${last}`,
      'Keep the server running: it makes up a missed night when it starts.',
    ),
    failed: failure(`The nightly backup failed. ${reason} ${last}`, 'Mend the cause. The next good night clears this.'),
  };
  return [findings[state], ...(await checkDates(config)), await checkFolder(config)];
}
