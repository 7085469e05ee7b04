import type { Day } from '@shared/rules/days';
import { dailyTraffic } from '@shared/schema';
import { sql } from 'drizzle-orm';
import { asRows } from '../../../platform/bulk';
import type { Queryable } from '../../../platform/database';
import { dayOf, type Visit } from './visit';

type Row = typeof dailyTraffic.$inferSelect;
export type Dimension = Row['dimension'];
type Label = [dimension: Dimension, key: string, source?: string];

const ZERO = { visits: 0, oneViewVisits: 0, visitors: 0, views: 0, timedViews: 0, seconds: 0 };
const COUNTS = Object.keys(ZERO) as (keyof typeof ZERO)[];

/** The daily rows that a visit counts in. */
function labelsOf(visit: Visit): Label[] {
  const labels: Label[] = [
    ['total', ''],
    ['entry', visit.entryPage],
    ['exit', visit.exitPage],
    ['source', visit.source],
    ['device', visit.device],
    ['browser', visit.browser],
    ['country', visit.country],
  ];
  if (visit.campaign) labels.push(['campaign', visit.campaign, visit.source]);
  for (const page of visit.pages) labels.push(['page', page]);
  for (const step of visit.steps) labels.push(['step', step]);
  return labels;
}

/** The changes that a batch makes to the daily figures. A row that changes is taken out as it was, and put back as it is. */
export class Tally {
  private readonly rows: Row[] = [];
  /** By day, dimension and key. Joining the three into one text for each look-up would take most of the time. */
  private readonly index = new Map<Day, Partial<Record<Dimension, Map<string, Row>>>>();

  countVisit(visit: Visit, sign: 1 | -1): void {
    for (const label of labelsOf(visit)) {
      const row = this.row(visit.day, label);
      row.visits += sign;
      if (visit.views === 1) row.oneViewVisits += sign;
    }
  }

  countView(view: { page: string; timestamp: Date; timeOnPage: number | null }, sign: 1 | -1): void {
    const day = dayOf(view.timestamp);
    for (const row of [this.row(day, ['total', '']), this.row(day, ['page', view.page])]) {
      row.views += sign;
      if (view.timeOnPage === null) continue;
      row.timedViews += sign;
      row.seconds += sign * view.timeOnPage;
    }
  }

  countVisitors(day: Day, count: number): void {
    this.row(day, ['total', '']).visitors += count;
  }

  async save(db: Queryable): Promise<void> {
    const changed = this.rows.filter((row) => COUNTS.some((count) => row[count] !== 0));
    if (changed.length === 0) return;
    await db.execute(sql`
      insert into daily_traffic as kept (dimension, day, key, source, visits, one_view_visits, visitors, views, timed_views, seconds)
      ${asRows(dailyTraffic, changed, {})}
      on conflict (dimension, day, key, source) do update set
        visits = kept.visits + excluded.visits,
        one_view_visits = kept.one_view_visits + excluded.one_view_visits,
        visitors = kept.visitors + excluded.visitors,
        views = kept.views + excluded.views,
        timed_views = kept.timed_views + excluded.timed_views,
        seconds = kept.seconds + excluded.seconds`);
  }

  private row(day: Day, [dimension, key, source = '']: Label): Row {
    const ofDay = this.index.get(day) ?? {};
    ofDay[dimension] ??= new Map();
    const name = source ? `${key}\t${source}` : key;
    const known = ofDay[dimension].get(name);
    if (known) return known;

    const row = { dimension, day, key, source, ...ZERO };
    this.rows.push(row);
    ofDay[dimension].set(name, row);
    this.index.set(day, ofDay);
    return row;
  }
}
