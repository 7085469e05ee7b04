import { DAY_MS } from '@shared/rules/days';
import { addMonths } from '@shared/rules/privacy';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import { REQUEST_KINDS, type RequestKind } from '@shared/rules/statuses';
import { offers, outbox, people, type Settings, siteVisits, users } from '@shared/schema';
import { and, eq, isNull, lt, min, ne, type SQL, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { deleteRequests } from '../../intake/deletion';
import { REQUEST_TABLES } from '../../intake/requests';
import { isAmong } from '../../platform/bulk';
import type { Config } from '../../platform/config';
import { type Db, only, type Tx } from '../../platform/database';
import type { Job } from '../../platform/jobs/job';
import { readSettings } from '../../platform/settings';
import type { RetentionRule } from './register/entry';
import { deleteMail } from './register/mail';
import { eraseHeld } from './register/register';
import { findSubject } from './subject';

const BATCH = 200;
const LOOSE_MAIL_DAYS = 30;
const VISITS_STEP_MS = 7 * DAY_MS;

/** The rows of a table that have expired, and how a batch of them goes. */
type Sweep = {
  table: PgTable & { id: PgColumn };
  where: SQL | undefined;
  remove(tx: Tx, ids: string[]): Promise<unknown>;
};

const monthsBefore = (now: Date, months: number): Date => romeInstant(addMonths(romeDay(now), -months));
const daysBefore = (now: Date, days: number): Date => new Date(now.getTime() - days * DAY_MS);

function requests(kind: RequestKind, where: SQL | undefined): Sweep {
  return { table: REQUEST_TABLES[kind], where, remove: (tx, ids) => deleteRequests(tx, kind, ids) };
}

function sweeps(config: Config, periods: Settings['retention'], now: Date): Record<RetentionRule, Sweep[]> {
  const today = romeDay(now);
  const leadsEnd = monthsBefore(now, periods.leadMonths);
  const isLiveOffer = sql`(offers.status = 'sent' and offers.valid_until >= ${today} or offers.updated_at >= ${leadsEnd})`;
  const eraseBy = (key: 'people' | 'offers') => async (tx: Tx, ids: string[]) =>
    eraseHeld({ tx, config, subject: await findSubject(tx, { [key]: ids }) });
  return {
    // From its last change, so that an old request marked by mistake today can still be recovered.
    spam: REQUEST_KINDS.map((kind) => {
      const { isSpam, updatedAt } = REQUEST_TABLES[kind];
      return requests(kind, and(eq(isSpam, true), lt(updatedAt, daysBefore(now, periods.spamDays))));
    }),
    applications: [
      requests('application', lt(REQUEST_TABLES.application.createdAt, monthsBefore(now, periods.applicationMonths))),
    ],
    leads: [
      {
        table: people,
        where: sql`people.last_activity_at < ${leadsEnd}
          and (people.follow_up_date is null or people.follow_up_date < ${today})
          and not exists (select from offers where person_id = people.id and ${isLiveOffer})
          and not exists (select from appointments where person_id = people.id and not is_spam
            and status in ('scheduled', 'completed') and ends_at >= ${leadsEnd})`,
        remove: eraseBy('people'),
      },
    ],
    offers: [
      {
        table: offers,
        where: and(isNull(offers.personId), ne(offers.status, 'won'), sql`not ${isLiveOffer}`),
        remove: eraseBy('offers'),
      },
    ],
    mail: [
      {
        table: outbox,
        where: and(
          isNull(outbox.aboutId),
          isNull(outbox.personId),
          lt(outbox.createdAt, daysBefore(now, LOOSE_MAIL_DAYS)),
        ),
        remove: (tx, ids) => deleteMail(tx, isAmong(outbox.id, ids)),
      },
    ],
    accounts: [
      {
        table: users,
        where: and(ne(users.email, config.adminEmail), lt(users.updatedAt, leadsEnd)),
        remove: (tx, ids) => tx.delete(users).where(isAmong(users.id, ids)),
      },
    ],
  };
}

/** A row that someone is working on is skipped, and looked at again the next night. */
function removeBatch(db: Db, { table, where, remove }: Sweep): Promise<number> {
  return db.transaction(async (tx) => {
    const rows = await tx
      .select({ id: table.id })
      .from(table)
      .where(where)
      .limit(BATCH)
      .for('update', { skipLocked: true });
    const ids = rows.map(({ id }) => String(id));
    if (ids.length > 0) await remove(tx, ids);
    return ids.length;
  });
}

type DeleteVisits = (db: Db, before: Date) => Promise<number>;

/** A week at a time, from the oldest view. */
async function removeVisits(db: Db, deleteBefore: DeleteVisits, end: Date, signal: AbortSignal): Promise<number> {
  for (let count = 0; ; ) {
    signal.throwIfAborted();
    const { oldest } = only(await db.select({ oldest: min(siteVisits.timestamp) }).from(siteVisits));
    const before = Math.min((oldest ?? end).getTime() + VISITS_STEP_MS, end.getTime());
    count += await deleteBefore(db, new Date(before));
    if (before === end.getTime()) return count;
  }
}

/** Applies the periods that the privacy page prints. Each batch commits by itself, so a stop loses no work. */
export function applyRetention(deleteVisitsBefore: DeleteVisits): Job {
  return {
    name: 'apply-retention',
    schedule: { dailyAt: '03:15' },
    deletesByDate: true,
    async run({ db, config, clock, log }, _payload, signal) {
      const now = clock.now();
      const { retention } = await readSettings(db);
      const removed: Record<string, number> = {};
      for (const [rule, ruleSweeps] of Object.entries(sweeps(config, retention, now))) {
        for (const sweep of ruleSweeps) {
          for (let count = BATCH; count === BATCH; ) {
            signal.throwIfAborted();
            count = await removeBatch(db, sweep);
            removed[rule] = (removed[rule] ?? 0) + count;
          }
        }
      }
      removed.pageViews = await removeVisits(db, deleteVisitsBefore, monthsBefore(now, retention.visitMonths), signal);
      log.info({ removed }, 'retention applied');
    },
  };
}
