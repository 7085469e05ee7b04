import { siteVisits, visits } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { ViewEvent } from '../../features/analytics/store/events';
import { Tally } from '../../features/analytics/store/tally';
import { joinVisits, takeStep, visitOf } from '../../features/analytics/store/visit';
import { asRows } from '../../platform/bulk';
import type { Db } from '../../platform/database';
import type { DemoVisit } from './traffic';

/**
 * Stores whole sessions by the rules of real traffic, but without its look-ups, which would find nothing here and
 * take most of the time. All is worked out before the first statement, so one batch can be stored as the next is made.
 */
export function prepareBatch(db: Db, sessions: DemoVisit[]): () => Promise<void> {
  const views = sessions.flatMap((session) => session.views);
  const whole = sessions.flatMap((session) => {
    const joined = joinVisits(session.views.map(visitOf));
    for (const step of session.steps) takeStep(joined, step);
    return joined;
  });
  const tally = new Tally();
  for (const visit of whole) tally.countVisit(visit, 1);
  for (const view of views) tally.countView(view, 1);

  const exits = new Set(whole.map(({ lastViewId }) => lastViewId));
  const viewRows = asRows(siteVisits, views, { ipHash: () => null, exitPage: ({ id }: ViewEvent) => exits.has(id) });
  const visitRows = asRows(visits, whole, {});
  return async () => {
    await Promise.all([db.insert(siteVisits).select(viewRows), db.insert(visits).select(visitRows), tally.save(db)]);
  };
}

/** A visitor's sessions of one day can be in different batches, so visitors are counted when all are in. */
export async function countVisitors(db: Db): Promise<void> {
  await db.execute(sql`
    update daily_traffic set visitors = counted.visitors
    from (select day, count(distinct visitor_id) as visitors from visits group by day) as counted
    where dimension = 'total' and daily_traffic.day = counted.day`);
}
