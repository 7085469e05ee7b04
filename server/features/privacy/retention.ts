import { DAY_MS } from '@shared/rules/days';
import { addMonths } from '@shared/rules/privacy';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import type { Settings } from '@shared/schema';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { transaction } from '../../platform/database';
import type { Retention } from '../../platform/declarations/tables';
import { personalTables, tableName } from '../../platform/declarations/tables';
import type { Job } from '../../platform/jobs/job';
import { readSettings } from '../../platform/settings';
import { eraseHeld } from './held';
import { findSubject } from './subject';

const BATCH = 200;

function retentionAt(ctx: Context, periods: Settings['retention'], signal: AbortSignal): Retention {
  const now = ctx.clock.now();
  const today = romeDay(now);
  return {
    periods,
    today,
    signal,
    daysAgo: (days) => new Date(now.getTime() - days * DAY_MS),
    monthsAgo: (months) => romeInstant(addMonths(today, -months)),
    async remove(table, where, how): Promise<number> {
      const erase = async (tx: Tx, ids: string[]): Promise<void> =>
        eraseHeld({ tx, ctx, subject: await findSubject(tx, ctx, { table, ids }) });
      for (let total = 0; ; ) {
        signal.throwIfAborted();
        const count = await transaction(ctx.db, async (tx) => {
          // A row that someone is working on is skipped, and looked at again the next night.
          const rows = await tx
            .select({ id: table.id })
            .from(table)
            .where(where)
            .limit(BATCH)
            .for('update', { skipLocked: true });
          if (rows.length > 0)
            await (how ?? erase)(
              tx,
              rows.map(({ id }) => String(id)),
            );
          return rows.length;
        });
        total += count;
        if (count < BATCH) return total;
      }
    },
  };
}

/** Applies the periods that the privacy page prints. Each batch commits by itself, so a stop loses no work. */
export const applyRetention: Job = {
  name: 'apply-retention',
  schedule: { dailyAt: '03:15' },
  deletesByDate: true,
  async run(ctx, _payload, signal) {
    const retention = retentionAt(ctx, (await readSettings(ctx.db)).retention, signal);
    const removed: Record<string, number> = {};
    for (const declared of personalTables(ctx)) {
      if (typeof declared.expire !== 'string') removed[tableName(declared)] = await declared.expire(ctx, retention);
    }
    ctx.log.info({ removed }, 'retention applied');
  },
};
