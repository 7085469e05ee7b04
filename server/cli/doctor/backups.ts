import { BACKUP_DAYS, BACKUP_TIME } from '@shared/rules/backups';
import { DAY_MS } from '@shared/rules/days';
import type { BackupStatus } from '@shared/schema';
import { listCopies } from '../../features/backup/copies';
import { listBackups } from '../../features/backup/folder';
import { inRome } from '../../features/backup/messages';
import { expired } from '../../features/backup/names';
import { QUICKLY, readBackupStatus } from '../../features/backup/status';
import { openStore } from '../../features/backup/store';
import { systemClock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { type Finding, failure, fine, warning } from './finding';
import { whyUnwritable } from './folder';

const TRY_AGAIN = 'Mend the cause, and then run the backup command with no file name.';
const KEEP_RUNNING = 'Keep the server running: it makes up a missed night when it starts.';

function checkLast({ state, lastAt, failure: reason }: BackupStatus): Finding {
  const last = lastAt ? `The last backup was on ${inRome(lastAt)}.` : 'There is no automatic backup yet.';
  if (state === 'failed') return failure(`The nightly backup failed. ${reason} ${last}`, TRY_AGAIN);
  if (state === 'overdue') return failure(`A backup is overdue. ${last}`, KEEP_RUNNING);
  return fine(lastAt ? last : `${last} The first is due at ${BACKUP_TIME}, Rome time.`);
}

function checkLastCopy({ state, store, lastAt, failure: reason }: NonNullable<BackupStatus['copy']>): Finding {
  const last = lastAt ? `The newest copy in ${store} is of ${inRome(lastAt)}.` : '';
  return {
    recent: fine(last),
    waiting: warning(`${store} holds no copy yet.`, 'Run the backup command with no file name, or wait for tonight.'),
    overdue: failure(`A copy is overdue. ${last}`, KEEP_RUNNING),
    failed: failure(`${reason} ${last}`.trim(), TRY_AGAIN),
    unreachable: failure(`${reason}`, 'Check BACKUP_S3_URL, and that this machine can reach the store.'),
  }[state];
}

async function checkPruning(url: string, now: Date): Promise<Finding[]> {
  const copies = await listCopies(openStore(url, QUICKLY)).catch(() => []);
  // Copies are removed once a night, so one may be a day over and nothing be wrong.
  const left = expired(copies, now).filter(
    ({ madeAt }) => now.getTime() - madeAt.getTime() > (BACKUP_DAYS + 2) * DAY_MS,
  );
  const text = `The store still has copies (${left.length}) older than the ${BACKUP_DAYS} days on the privacy page.`;
  return left.length > 0 ? [warning(text, 'Let the key delete, or give the bucket a rule that expires them.')] : [];
}

async function checkFolder({ backupDir }: Config, { sharesDisk, copy }: BackupStatus): Promise<Finding> {
  const unwritable = await whyUnwritable(backupDir);
  if (unwritable) return failure(unwritable, 'Set BACKUP_DIR to a folder that this user can write in.');
  return sharesDisk && !copy
    ? warning(`${backupDir} is on the database’s disk.`, 'Set BACKUP_S3_URL, or BACKUP_DIR to another disk.')
    : fine(`Backups go to ${backupDir}.`);
}

async function checkFiles({ backupDir }: Config, { encrypted }: BackupStatus, now: Date): Promise<Finding[]> {
  const { dated, misdated } = await listBackups(backupDir, now);
  const dates = misdated.map(({ path }) =>
    warning(
      `${path} is dated in the future: the clock was ahead then, or is behind now.`,
      'Check the clock. If it is right, delete that file, which would outlast the others.',
    ),
  );
  if (!encrypted)
    return [...dates, warning('Backups are not encrypted.', 'Put an age public key in BACKUP_RECIPIENTS.')];
  const plain = dated.filter(({ isEncrypted }) => !isEncrypted).length;
  if (plain === 0) return [...dates, fine('Backups are encrypted.')];
  const text = `New backups are encrypted, but earlier ones (${plain}) are not.`;
  return [...dates, warning(text, `Delete those that don’t end in .age, or wait ${BACKUP_DAYS} days for them to go.`)];
}

export async function checkBackups(config: Config): Promise<Finding[]> {
  const now = systemClock.now();
  const status = await readBackupStatus(config, now);
  if (status.state === 'external') {
    const mend = 'Set BACKUP_S3_URL or BACKUP_DIR, unless your provider’s backups are enough.';
    return [warning('With DATABASE_URL, backups are not automatic until they have somewhere to go.', mend)];
  }
  return [
    checkLast(status),
    await checkFolder(config, status),
    ...(await checkFiles(config, status, now)),
    ...(status.copy ? [checkLastCopy(status.copy)] : []),
    ...(config.backupStoreUrl && status.copy?.lastAt ? await checkPruning(config.backupStoreUrl, now) : []),
  ];
}
