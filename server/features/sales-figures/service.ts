import { addDays, type Day } from '@shared/rules/days';
import { type OpenStage, STAGE_WEIGHTS } from '@shared/rules/deals';
import { romeInstant } from '@shared/rules/rome-time';
import type { SalesFigures } from '@shared/rules/sales-figures';
import { contractYearlyCents, isContractRenewing, isContractRunning } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import type { Queryable } from '../../platform/database';

const OUTCOME_DAYS = 365;

type Total = SalesFigures['open'];
type LostTotal = SalesFigures['outcomes']['lostReasons'][number];

type Totals = Record<'wonThisMonth' | 'wonThisYear' | 'wonRecently' | 'recurring' | 'renewals', Total> & {
  stages: (Total & { stage: OpenStage })[];
  lostReasons: LostTotal[];
};

const sum = <Row>(rows: Row[], value: (row: Row) => number): number =>
  rows.reduce((total, row) => total + value(row), 0);

/** One statement, so that all the figures are of the same instant. */
export async function readSalesFigures(db: Queryable, today: Day, { withDemo = true } = {}): Promise<SalesFigures> {
  const monthStart = `${today.slice(0, 7)}-01`;
  const yearStart = `${today.slice(0, 4)}-01-01`;
  const outcomesStart = addDays(today, 1 - OUTCOME_DAYS);

  const isCounted = withDemo ? sql`true` : sql`not is_demo`;
  const dealTotal = sql`count(*) as count, coalesce(sum(value_cents), 0) as cents
    from deals where dropped_at is null and ${isCounted}`;
  const closedSince = (stage: 'won' | 'lost', day: Day): SQL =>
    sql`${dealTotal} and stage = ${stage}
      and closed_at >= ${romeInstant(day)} and closed_at < ${romeInstant(addDays(today, 1))}`;
  const contractTotal = (where: SQL): SQL =>
    sql`count(*) as count, coalesce(sum(${contractYearlyCents(today)}), 0) as cents
      from contracts where ${where} and ${isCounted}`;
  const one = (select: SQL): SQL => sql`(select to_json(total) from (select ${select}) as total)`;
  const many = (select: SQL): SQL => sql`(select coalesce(json_agg(total), '[]') from (select ${select}) as total)`;

  const { rows } = await db.execute<Totals>(sql`select
    ${many(sql`stage, ${dealTotal} and closed_at is null and not is_dormant group by stage`)} as stages,
    ${one(closedSince('won', monthStart))} as "wonThisMonth",
    ${one(closedSince('won', yearStart))} as "wonThisYear",
    ${one(closedSince('won', outcomesStart))} as "wonRecently",
    ${many(sql`coalesce(lost_reason, 'unknown') as reason, ${closedSince('lost', outcomesStart)}
      group by lost_reason order by count desc, cents desc, reason`)} as "lostReasons",
    ${one(contractTotal(isContractRunning(today)))} as recurring,
    ${one(contractTotal(isContractRenewing(today)))} as renewals`);
  const { stages, wonThisMonth, wonThisYear, wonRecently, lostReasons, recurring, renewals } = rows[0] as Totals;

  const won = wonRecently.count;
  const lost = sum(lostReasons, ({ count }) => count);
  const winPercent = won + lost > 0 ? Math.round((100 * won) / (won + lost)) : null;
  return {
    today,
    open: { count: sum(stages, ({ count }) => count), cents: sum(stages, ({ cents }) => cents) },
    weightedCents: Math.round(sum(stages, ({ stage, cents }) => cents * STAGE_WEIGHTS[stage]) / 100),
    wonThisMonth: { ...wonThisMonth, from: monthStart },
    wonThisYear: { ...wonThisYear, from: yearStart },
    recurring,
    renewals,
    outcomes: { from: outcomesStart, won, lost, winPercent, lostReasons },
  };
}
