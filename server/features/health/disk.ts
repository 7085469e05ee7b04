import { join } from 'node:path';
import { DAY_MS } from '@shared/rules/days';
import { isRunningLow, lowDiskWords, type Space } from '@shared/rules/disk';
import { outbox } from '@shared/schema';
import { and, eq, gt, lte } from 'drizzle-orm';
import { latestPlausible } from '../../platform/clock';
import type { Config } from '../../platform/config';
import type { Context } from '../../platform/context';
import { advisoryLock, transaction } from '../../platform/database';
import { freeSpace } from '../../platform/disk';
import type { Job } from '../../platform/jobs/job';
import { heading, paragraph } from '../../platform/mail/blocks';
import { mailMembers } from '../../platform/mail/staff';
import { listMembers } from '../../platform/members';

const LOW_DISK_MAIL = 'low_disk';

/** The private cluster's disk. PostgreSQL can't be asked for its free space, so with DATABASE_URL there is no figure. */
export async function readDisk({ databaseUrl, dataDir }: Config): Promise<{ space: Space | null; isLow: boolean }> {
  if (databaseUrl) return { space: null, isLow: false };
  const space = await freeSpace(join(dataDir, 'postgres'));
  return { space, isLow: isRunningLow(space) };
}

/** Writes to the owners, at most once a day. */
export function warnOfLowDisk(ctx: Context, space: Space): Promise<void> {
  const now = ctx.clock.now();
  return transaction(ctx.db, async (tx) => {
    await advisoryLock(tx, LOW_DISK_MAIL);
    const isRecent = and(gt(outbox.createdAt, new Date(+now - DAY_MS)), lte(outbox.createdAt, latestPlausible(now)));
    if (await tx.$count(outbox, and(eq(outbox.kind, LOW_DISK_MAIL), isRecent))) return;

    await mailMembers(tx, ctx, await listMembers(tx, ctx.config, 'owner'), 'owner', ({ language }) => {
      const { title, text } = lowDiskWords(space, language);
      return {
        kind: LOW_DISK_MAIL,
        subject: title,
        blocks: [heading(title), paragraph(text)],
        about: null,
        expiresAt: new Date(+now + DAY_MS),
      };
    });
  });
}

export const watchDisk: Job = {
  name: 'watch-disk',
  schedule: { everyMinutes: 5 },
  atStart: true,
  async run(ctx) {
    const { space, isLow } = await readDisk(ctx.config);
    if (!space || !isLow) return;
    ctx.log.warn(space, 'the database’s disk is running low');
    await warnOfLowDisk(ctx, space);
  },
};
