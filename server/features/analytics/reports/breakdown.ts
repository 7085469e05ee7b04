import { type Breakdown, percent } from '@shared/rules/analytics';
import type { DayRange } from '@shared/rules/day-range';
import type { BreakdownRow } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/database';
import type { Dimension } from '../store/tally';
import { dayIn } from './range';
import { requestedVisits } from './requested-visits';

type Sums = Record<'visits' | 'oneViewVisits' | 'views' | 'timedViews' | 'seconds', number> &
  Record<'key' | 'source', string>;

/** The key and source under which a visit was tallied. */
const LABELS: Record<Breakdown, SQL> = {
  page: sql`jsonb_array_elements_text(pages), ''`,
  entry: sql`entry_page, ''`,
  exit: sql`exit_page, ''`,
  source: sql`source, ''`,
  campaign: sql`campaign, source`,
  device: sql`device, ''`,
  browser: sql`browser, ''`,
  country: sql`country, ''`,
};

/** The daily figures of one dimension, added up over the range, largest first. */
export async function sumTraffic(db: Db, range: DayRange, dimension: Dimension, limit?: number): Promise<Sums[]> {
  const { rows } = await db.execute<Sums>(sql`
    select key, source, sum(visits)::float8 as visits, sum(one_view_visits)::float8 as "oneViewVisits",
      sum(views)::float8 as views, sum(timed_views)::float8 as "timedViews", sum(seconds::float8) as seconds
    from daily_traffic where dimension = ${dimension} and ${dayIn(range)}
    group by key, source having sum(visits) > 0 or sum(views) > 0
    order by views desc, visits desc, key, source limit ${limit ?? null}`);
  return rows;
}

export async function readBreakdown(db: Db, range: DayRange, by: Breakdown, limit?: number): Promise<BreakdownRow[]> {
  const sums = await sumTraffic(db, range, by, limit);
  const { rows } = await db.execute<{ label: string; converted: number; oneView: number }>(sql`
      select key || '\t' || source as label, sum(is_converted::int)::int as converted, sum((views = 1)::int)::int as "oneView"
      from (select ${LABELS[by]}, is_converted, views from ${requestedVisits(range)}) as labelled (key, source)
      group by label`);
  const requested = new Map(rows.map((row) => [row.label, row]));
  return sums.map(({ key, source, visits, oneViewVisits, views, timedViews, seconds }) => {
    const { converted = 0, oneView = 0 } = requested.get(`${key}\t${source}`) ?? {};
    return {
      key,
      source,
      visits,
      bounceRate: percent(oneViewVisits - oneView, visits),
      convertedVisits: converted,
      conversionRate: percent(converted, visits),
      pageViews: by === 'page' ? views : null,
      secondsPerView: timedViews > 0 ? Math.round(seconds / timedViews) : null,
    };
  });
}
