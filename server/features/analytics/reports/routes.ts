import type { DayRange } from '@shared/rules/day-range';
import {
  audienceView,
  breakdownQuery,
  breakdownView,
  conversionsView,
  type RangeQuery,
  rangeQuery,
  realtimeView,
  reportExportQuery,
  revenueView,
  sourcesQuery,
  summaryView,
  timelineView,
} from '@shared/schema';
import { download, json } from '../../../http/responses';
import { route } from '../../../http/route';
import type { Context } from '../../../platform/context';
import { CSV_TYPE } from '../../../platform/csv';
import type { EventBuffer } from '../collect/buffer';
import { attributeLateConversions } from '../store/late-conversions';
import { readBreakdown } from './breakdown';
import { readConversions } from './conversions';
import { exportReport } from './export';
import { resolveRange } from './range';
import { readRealtime } from './realtime';
import { readRevenue } from './revenue';
import { readAudience, readSummary } from './summary';
import { readTimeline } from './timeline';

const BREAKDOWN_ROWS = 100;

/** A report's queries run one after another: each takes less time than opening another connection for it would. */
export function reportRoutes({ db, clock }: Context, buffer: EventBuffer) {
  /** The days asked for, once the views that this process holds are stored and tied to their requests. */
  async function storedRange(query: RangeQuery): Promise<DayRange> {
    const range = resolveRange(query, clock.now());
    await buffer.flush();
    await attributeLateConversions(db);
    return range;
  }

  return [
    route({
      method: 'get',
      path: '/api/admin/analytics',
      access: 'sales',
      summary: 'Page views, contacts and quote requests in a period',
      query: rangeQuery,
      response: json(summaryView),
      handle: async ({ ctx, query }) => readSummary(ctx, await storedRange(query)),
    }),
    route({
      method: 'get',
      path: '/api/admin/analytics/advanced',
      access: 'traffic',
      summary: 'Visits, visitors, bounces, devices and browsers in a period',
      query: rangeQuery,
      response: json(audienceView),
      handle: async ({ query }) => readAudience(db, await storedRange(query)),
    }),
    route({
      method: 'get',
      path: '/api/admin/analytics/conversions',
      access: 'sales',
      summary: 'Requests, the conversion rate and the funnels in a period',
      query: rangeQuery,
      response: json(conversionsView),
      handle: async ({ query }) => readConversions(db, await storedRange(query)),
    }),
    route({
      method: 'get',
      path: '/api/admin/analytics/realtime',
      access: 'traffic',
      summary: 'Visitors and pages of the last 30 minutes',
      quiet: true,
      response: json(realtimeView),
      handle: ({ ctx }) => buffer.flush().then(() => readRealtime(ctx)),
    }),
    route({
      method: 'get',
      path: '/api/admin/analytics/timeline',
      access: 'traffic',
      summary: 'A period day by day, with its totals and those of the period before',
      query: rangeQuery,
      response: json(timelineView),
      handle: async ({ query }) => readTimeline(db, await storedRange(query)),
    }),
    route({
      method: 'get',
      path: '/api/admin/analytics/breakdown',
      access: 'traffic',
      summary: `The top ${BREAKDOWN_ROWS} pages, sources or campaigns of a period, with their conversions`,
      query: breakdownQuery,
      response: json(breakdownView),
      handle: async ({ query }) =>
        readBreakdown(db, await storedRange(query), query.by, { limit: BREAKDOWN_ROWS, merged: query.merged }),
    }),
    route({
      method: 'get',
      path: '/api/admin/analytics/revenue',
      access: 'sales',
      summary: 'Visits, requests, calls held, offers and won euros of a period, by source and by campaign',
      query: sourcesQuery,
      response: json(revenueView),
      handle: async ({ ctx, query }) =>
        readRevenue(ctx, await storedRange(query), { limit: BREAKDOWN_ROWS, merged: query.merged }),
    }),
    route({
      method: 'get',
      path: '/api/admin/analytics/export',
      access: 'sales',
      summary: 'A period as CSV, by day, by any breakdown, or from source to euros',
      query: reportExportQuery,
      response: download(CSV_TYPE),
      handle: async ({ ctx, query, caller }) => exportReport(ctx, await storedRange(query), query, caller.language),
    }),
  ];
}
