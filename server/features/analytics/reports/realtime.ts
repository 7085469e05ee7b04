import { percent, VISIT_IDLE_MS } from '@shared/rules/analytics';
import { DAY_MS } from '@shared/rules/days';
import { type Realtime, realTimeMetrics } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import { only } from '../../../platform/database';

const TOP_PAGES = 10;

export async function readRealtime({ db, clock }: Context): Promise<Realtime> {
  const now = clock.now().getTime();
  const { rows } = await db.execute<Realtime>(sql`
    with live as (select visitor_id, page from site_visits where timestamp > ${new Date(now - VISIT_IDLE_MS)})
    select "activeUsers",
      (
        select coalesce(json_agg(top), '[]')
        from (select page, count(*) as visits from live group by page order by 2 desc, 1 limit ${TOP_PAGES}) as top
      ) as "livePageViews",
      greatest("activeUsers", (select max(active_users) from real_time_metrics where timestamp > ${new Date(now - DAY_MS)})) as "peakUsers"
    from (select count(distinct visitor_id)::int as "activeUsers" from live) as active`);
  return only(rows);
}

/** Keeps the figures of the visits that are under way. With nobody on the site, nothing is written. */
export async function sampleRealtime(ctx: Context): Promise<void> {
  const { activeUsers, livePageViews } = await readRealtime(ctx);
  if (activeUsers === 0) return;
  const now = ctx.clock.now();
  const since = new Date(now.getTime() - VISIT_IDLE_MS);
  const { rows } = await ctx.db.execute<{ open: number; bounces: number; seconds: number | null }>(sql`
    select count(*)::int as open,
      count(*) filter (where views = 1 and id not in (
        select source_visit from conversions where source_visit is not null and not is_spam and created_at > ${since}
      ))::int as bounces,
      extract(epoch from avg(last_view_at - started_at))::int as seconds
    from visits
    where last_view_at > ${since} and session_id in (select session_id from site_visits where timestamp > ${since})`);
  const { open, bounces, seconds } = only(rows);
  await ctx.db.insert(realTimeMetrics).values({
    activeUsers,
    topPages: livePageViews,
    bounceRate: percent(bounces, open),
    avgSessionDuration: seconds,
    timestamp: now,
  });
}
