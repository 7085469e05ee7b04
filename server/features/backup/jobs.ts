import { BACKUP_TIME } from '@shared/rules/backups';
import type { Job } from '../../platform/jobs/job';
import { SetupError } from '../../platform/setup-error';
import { backUpInto, removeOldBackups } from './folder';
import { withOwnConnection } from './snapshot';
import { recordFailure } from './status';

export const nightlyBackup: Job = {
  name: 'nightly-backup',
  schedule: { dailyAt: BACKUP_TIME },
  async run({ config, pool, clock, log }, _payload, signal) {
    if (config.databaseUrl) return;
    const now = clock.now();
    try {
      // First, so that a disk full of old backups has room for the new one.
      await removeOldBackups(config.backupDir, now);
      const path = await withOwnConnection(pool, (client) =>
        backUpInto(config.backupDir, client, { occasion: 'nightly', now, signal }),
      );
      await removeOldBackups(config.backupDir, now);
      await recordFailure(config, null);
      log.info({ path }, 'backup written');
    } catch (error) {
      const reason = error instanceof SetupError ? error.message : 'The server’s log has the cause.';
      if (!signal.aborted) await recordFailure(config, reason);
      throw error;
    }
  },
};
