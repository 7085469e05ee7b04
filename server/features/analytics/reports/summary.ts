import type { DayRange } from '@shared/rules/day-range';
import { TIME_ZONE } from '@shared/rules/days';
import type { Audience, Summary } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import type { Db } from '../../../platform/database';
import { sumTraffic } from './breakdown';
import { createdIn, type ReportRange } from './range';
import { readPeriod } from './timeline';

const TOP_PAGES = 50;
const TREND_MONTHS = 12;

const total = (rows: { count: number }[]): number => rows.reduce((sum, { count }) => sum + count, 0);

async function countRequests<Row extends { count: number }>(
  db: Db,
  table: SQL,
  by: SQL,
  range: ReportRange,
): Promise<Row[]> {
  const { rows } = await db.execute(sql`
    select ${by}, count(*)::int from ${table} where not is_spam and ${createdIn(range)} group by 1 order by 2 desc, 1`);
  return rows as Row[];
}

/** The twelve months up to the one in which the range ends. */
async function contactTrends(db: Db, { to }: DayRange): Promise<Summary['contactTrends']> {
  const { rows } = await db.execute<{ month: string; count: number }>(sql`
    select to_char(first_day, 'YYYY-MM') as month, (
      select count(*)::int from contact_requests
      where not is_spam and created_at >= first_day at time zone ${TIME_ZONE}
        and created_at < (first_day + interval '1 month') at time zone ${TIME_ZONE}
    )
    from generate_series(${1 - TREND_MONTHS}::int, 0) as back,
      lateral (select date_trunc('month', ${to}::timestamp) + make_interval(months => back) as first_day) as months
    order by back`);
  return rows;
}

export async function readSummary({ db, settings }: Context, range: ReportRange): Promise<Summary> {
  const { pageViews, conversionRate } = await readPeriod(db, range);
  const pages = await sumTraffic(db, range, 'page', TOP_PAGES);
  const contactsByService = await countRequests<Summary['contactsByService'][number]>(
    db,
    sql`contact_requests`,
    sql`service`,
    range,
  );
  const quotesByStatus = await countRequests<Summary['quotesByStatus'][number]>(
    db,
    sql`soc_quotes`,
    sql`status`,
    range,
  );
  return {
    totals: { pageViews, contacts: total(contactsByService), quotes: total(quotesByStatus), conversionRate },
    pageViews: pages.filter(({ views }) => views > 0).map(({ key, views }) => ({ page: key, visits: views })),
    contactsByService,
    quotesByStatus,
    contactTrends: await contactTrends(db, range),
    estimates: (await settings.get()).estimates,
  };
}

export async function readAudience(db: Db, range: ReportRange): Promise<Audience> {
  const { visits, visitors, bounceRate } = await readPeriod(db, range);
  const devices = await sumTraffic(db, range, 'device');
  const browsers = await sumTraffic(db, range, 'browser');
  return {
    totalVisits: visits,
    uniqueVisitors: visitors,
    bounceRate,
    deviceBreakdown: devices.map((row) => ({ device: row.key || 'unknown', count: row.visits })),
    browserBreakdown: browsers.map((row) => ({ browser: row.key || 'unknown', count: row.visits })),
  };
}
