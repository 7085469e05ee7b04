import { BACKUP_TIME } from '@shared/rules/backups';
import type pg from 'pg';
import type { Job } from '../../platform/jobs/job';
import { warnOwners } from './mail';
import { backUpEverywhere, makeUpCopy, tidyFolder } from './routine';
import { readBackupStatus } from './status';

export const nightlyBackup: Job = {
  name: 'nightly-backup',
  schedule: { dailyAt: BACKUP_TIME },
  async run(ctx, _payload, signal) {
    if (!ctx.config.backsUpNightly) return;
    const outcome = await backUpEverywhere(ctx, { occasion: 'nightly', now: ctx.clock.now(), signal });
    for (const result of Object.values(outcome)) {
      if (result instanceof Error) ctx.log.error({ err: result }, 'backup failed');
      else if (result) ctx.log.info({ path: result }, 'backup written');
    }
    // Running again would repeat the half that worked, so that is only for a night with no backup at all.
    if (outcome.folder instanceof Error && typeof outcome.store !== 'string') throw outcome.folder;
  },
};

/** Not one that has hung for hours, which the owners should hear of. */
async function isBackingUp(pool: pg.Pool): Promise<boolean> {
  const { rowCount } = await pool.query(
    `select from graphile_worker.jobs
     where task_identifier = $1 and (attempts < max_attempts or locked_at is not null)
       and coalesce(locked_at, run_at) > now() - interval '3 hours'`,
    [nightlyBackup.name],
  );
  return Boolean(rowCount);
}

export const watchBackups: Job = {
  name: 'watch-backups',
  schedule: { everyMinutes: 60 },
  async run(ctx, _payload, signal) {
    if (!ctx.config.backsUpNightly || (await isBackingUp(ctx.pool))) return;
    const now = ctx.clock.now();
    await tidyFolder(ctx, now).catch((err: unknown) => ctx.log.warn({ err }, 'old backups not removed'));
    await makeUpCopy(ctx, now, signal).catch((err: unknown) => ctx.log.warn({ err }, 'backup not copied'));
    signal.throwIfAborted();
    await warnOwners(ctx, await readBackupStatus(ctx.config, now));
  },
};
