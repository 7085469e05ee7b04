import { percent } from '@shared/rules/analytics';
import { rangeBefore } from '@shared/rules/day-range';
import { TIME_ZONE } from '@shared/rules/days';
import type { DayFigures, PeriodFigures, Timeline } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import { type Db, only } from '../../../platform/database';
import { createdIn, dayIn, isCounted, type ReportRange } from './range';
import { requestedVisits } from './requested-visits';

type Totals = Omit<DayFigures, 'day'>;

function dailyFigures(range: ReportRange): SQL {
  return sql`
    select day, visits, visitors, views, seconds, one_view_visits as bounces, 0 as converted, 0 as requests
    from daily_traffic where dimension = 'total' and ${dayIn(range)}
    union all
    select day, 0, 0, 0, 0, -(views = 1)::int, is_converted::int, 0 from ${requestedVisits(range)}
    union all
    select (created_at at time zone ${TIME_ZONE})::date, 0, 0, 0, 0, 0, 0, 1
    from conversions where ${isCounted(range)} and conversion_type <> 'application' and ${createdIn(range)}`;
}

const SUMS = sql`
  coalesce(sum(visits), 0)::float8 as visits, coalesce(sum(visitors), 0)::float8 as visitors,
  coalesce(sum(views), 0)::float8 as "pageViews", coalesce(sum(seconds), 0)::float8 as seconds,
  coalesce(sum(bounces), 0)::float8 as bounces, coalesce(sum(converted), 0)::float8 as "convertedVisits",
  coalesce(sum(requests), 0)::float8 as requests`;

/** Every day of the range, the empty ones too. */
export async function readDays(db: Db, range: ReportRange): Promise<DayFigures[]> {
  const { rows } = await db.execute<DayFigures>(sql`
    select day::text, ${SUMS}
    from (select ${range.from}::date + generate_series(0, ${range.to}::date - ${range.from}::date) as day) as days
      left join (${dailyFigures(range)}) as figures using (day)
    group by days.day order by days.day`);
  return rows;
}

function periodOf({ from, to }: ReportRange, totals: Totals): PeriodFigures & Totals {
  return {
    from,
    to,
    ...totals,
    bounceRate: percent(totals.bounces, totals.visits),
    conversionRate: percent(totals.convertedVisits, totals.visits),
    secondsPerVisit: totals.visits && Math.round(totals.seconds / totals.visits),
  };
}

export async function readPeriod(db: Db, range: ReportRange): Promise<PeriodFigures & Totals> {
  const { rows } = await db.execute<Totals>(sql`select ${SUMS} from (${dailyFigures(range)}) as figures`);
  return periodOf(range, only(rows));
}

export async function readTimeline(db: Db, range: ReportRange): Promise<Timeline> {
  const days = await readDays(db, range);
  const totals = { visits: 0, visitors: 0, pageViews: 0, bounces: 0, convertedVisits: 0, requests: 0, seconds: 0 };
  for (const name of Object.keys(totals) as (keyof Totals)[])
    totals[name] = days.reduce((sum, day) => sum + day[name], 0);
  return {
    current: periodOf(range, totals),
    previous: await readPeriod(db, { ...range, ...rangeBefore(range) }),
    days,
  };
}
