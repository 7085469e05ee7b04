import { siteVisits } from '@shared/schema';
import { sql } from 'drizzle-orm';
import { isAmong } from '../../../platform/bulk';
import type { Tx } from '../../../platform/database';
import type { TimeEvent } from './events';
import type { Tally } from './tally';

/** A browser reports a running total, so the longest stands. Answers the reports whose view isn't stored. */
export async function storeTimes(tx: Tx, tally: Tally, times: TimeEvent[]): Promise<TimeEvent[]> {
  if (times.length === 0) return [];
  const longest = new Map<string, number>();
  for (const { viewId, seconds } of times) longest.set(viewId, Math.max(seconds, longest.get(viewId) ?? 0));

  const { id, page, timestamp, timeOnPage } = siteVisits;
  const views = await tx
    .select({ id, page, timestamp, timeOnPage })
    .from(siteVisits)
    .where(isAmong(id, longest.keys()));
  const timed = views.map((view) => ({
    ...view,
    timeOnPage: Math.max(view.timeOnPage ?? 0, longest.get(view.id) ?? 0),
  }));
  for (const view of views) tally.countView(view, -1);
  for (const view of timed) tally.countView(view, 1);

  const ids = timed.map((view) => view.id);
  await tx.execute(sql`
    update site_visits set time_on_page = timed.seconds
    from unnest(${sql.param(ids)}::uuid[], ${sql.param(timed.map((view) => view.timeOnPage))}::int[]) as timed (id, seconds)
    where site_visits.id = timed.id and ${isAmong(id, ids)}`);
  const found = new Set(ids);
  return times.filter(({ viewId }) => !found.has(viewId));
}
