import { type Breakdown, percent } from '@shared/rules/analytics';
import { sourceName } from '@shared/rules/sources';
import type { BreakdownRow } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/database';
import type { Dimension } from '../store/tally';
import { dayIn, type ReportRange } from './range';
import { requestedVisits } from './requested-visits';

type Label = Record<'key' | 'source', string>;
type Sums = Label & Record<'visits' | 'oneViewVisits' | 'views' | 'timedViews' | 'seconds', number>;

const textOf = ({ key, source }: Label): string => `${key}\t${source}`;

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
export async function sumTraffic(db: Db, range: ReportRange, dimension: Dimension, limit?: number): Promise<Sums[]> {
  const { rows } = await db.execute<Sums>(sql`
    select key, source, sum(visits)::float8 as visits, sum(one_view_visits)::float8 as "oneViewVisits",
      sum(views)::float8 as views, sum(timed_views)::float8 as "timedViews", sum(seconds::float8) as seconds
    from daily_traffic where dimension = ${dimension} and ${dayIn(range)}
    group by key, source having sum(visits) > 0 or sum(views) > 0
    order by views desc, visits desc, key, source limit ${limit ?? null}`);
  return rows;
}

/** `merged` shows the aliases of a source as one row. */
export type ReportOptions = { limit?: number; merged?: boolean };

/** Adds up the rows whose sources have one name. A visit has one source, so no visit is counted twice. */
function mergeSources<Row extends Label>(rows: Row[], by: Breakdown): Row[] {
  const merged = new Map<string, Row>();
  for (const { key, source, ...counts } of rows) {
    const label = { key: by === 'source' ? sourceName(key) : key, source: sourceName(source) };
    const earlier: Record<string, unknown> = merged.get(textOf(label)) ?? {};
    const sums = Object.entries(counts).map(([name, count]) => [name, Number(count) + Number(earlier[name] ?? 0)]);
    merged.set(textOf(label), { ...label, ...Object.fromEntries(sums) });
  }
  return [...merged.values()];
}

export async function readBreakdown(
  db: Db,
  range: ReportRange,
  by: Breakdown,
  { limit, merged }: ReportOptions = {},
): Promise<BreakdownRow[]> {
  const isMerged = merged && (by === 'source' || by === 'campaign');
  // The limit comes after merging: a small alias still counts towards its source.
  const stored = await sumTraffic(db, range, by, isMerged ? undefined : limit);
  const sums = isMerged
    ? mergeSources(stored, by)
        .sort((a, b) => b.visits - a.visits || textOf(a).localeCompare(textOf(b)))
        .slice(0, limit)
    : stored;
  const { rows } = await db.execute<Label & { converted: number; oneView: number }>(sql`
      select key, source, sum(is_converted::int)::int as converted, sum((views = 1)::int)::int as "oneView"
      from (select ${LABELS[by]}, is_converted, views from ${requestedVisits(range)}) as labelled (key, source)
      group by key, source`);
  const requested = new Map((isMerged ? mergeSources(rows, by) : rows).map((row) => [textOf(row), row]));
  return sums.map(({ key, source, visits, oneViewVisits, views, timedViews, seconds }) => {
    const { converted = 0, oneView = 0 } = requested.get(textOf({ key, source })) ?? {};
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
