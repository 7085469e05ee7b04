import { REQUEST_KINDS, REQUESTS } from '@shared/rules/requests';
import {
  audienceView,
  breakdownQuery,
  breakdownView,
  campaignPagesView,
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
import { may } from '../../../platform/actor';
import type { Context } from '../../../platform/context';
import { CSV_TYPE } from '../../../platform/csv';
import type { EventBuffer } from '../collect/buffer';
import { attributeLateConversions } from '../store/late-conversions';
import { readBreakdown } from './breakdown';
import { readCampaignPages } from './campaign-pages';
import { readConversions } from './conversions';
import { exportReport } from './export';
import { type ReportRange, resolveRange } from './range';
import { readRealtime } from './realtime';
import { readRevenue } from './revenue';
import { readAudience, readSummary } from './summary';
import { readTimeline } from './timeline';

const BREAKDOWN_ROWS = 100;

const NO_REQUESTS = { requests: undefined, convertedVisits: undefined, conversionRate: undefined };

/** Leaves out the figures about requests for whoever may not see them, since a zero would be untrue. */
function shownTo<Figures extends object>(
  { actor }: Context,
  figures: Figures,
): Omit<Figures, keyof typeof NO_REQUESTS> {
  return may(actor, 'sales') ? figures : { ...figures, ...NO_REQUESTS };
}

/** A report's queries run one after another: each takes less time than opening another connection for it would. */
export function reportRoutes({ db, clock }: Context, buffer: EventBuffer) {
  /** The days asked for, once the views that this process holds are stored and their requests attributed. */
  async function storedRange({ actor }: Context, query: RangeQuery): Promise<ReportRange> {
    const range = resolveRange(query, clock.now());
    await buffer.flush();
    await attributeLateConversions(db);
    return { ...range, hidden: REQUEST_KINDS.filter((kind) => !may(actor, REQUESTS[kind].area)) };
  }

  return [
    route({
      method: 'get',
      path: '/api/admin/analytics',
      access: 'sales',
      summary: 'Page views, contacts and quote requests in a period',
      query: rangeQuery,
      response: json(summaryView),
      handle: async ({ ctx, query }) => readSummary(ctx, await storedRange(ctx, query)),
    }),
    route({
      method: 'get',
      path: '/api/admin/analytics/advanced',
      access: 'traffic',
      summary: 'Visits, visitors, bounces, devices and browsers in a period',
      query: rangeQuery,
      response: json(audienceView),
      handle: async ({ ctx, query }) => readAudience(db, await storedRange(ctx, query)),
    }),
    route({
      method: 'get',
      path: '/api/admin/analytics/conversions',
      access: 'sales',
      summary: 'Requests, the conversion rate and the funnels in a period',
      query: rangeQuery,
      response: json(conversionsView),
      handle: async ({ ctx, query }) => readConversions(db, await storedRange(ctx, query)),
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
      async handle({ ctx, query }) {
        const { current, previous, days } = await readTimeline(db, await storedRange(ctx, query));
        return {
          current: shownTo(ctx, current),
          previous: shownTo(ctx, previous),
          days: days.map((day) => shownTo(ctx, day)),
        };
      },
    }),
    route({
      method: 'get',
      path: '/api/admin/analytics/breakdown',
      access: 'traffic',
      summary: `The top ${BREAKDOWN_ROWS} pages, sources or campaigns of a period, with their conversions`,
      query: breakdownQuery,
      response: json(breakdownView),
      async handle({ ctx, query }) {
        const options = { limit: BREAKDOWN_ROWS, merged: query.merged };
        const rows = await readBreakdown(db, await storedRange(ctx, query), query.by, options);
        return rows.map((row) => shownTo(ctx, row));
      },
    }),
    route({
      method: 'get',
      path: '/api/admin/analytics/revenue',
      access: 'sales',
      summary: 'Visits, requests, calls held, offers and won euros of a period, by source and by campaign',
      query: sourcesQuery,
      response: json(revenueView),
      handle: async ({ ctx, query }) =>
        readRevenue(ctx, await storedRange(ctx, query), { limit: BREAKDOWN_ROWS, merged: query.merged }),
    }),
    route({
      method: 'get',
      path: '/api/admin/analytics/campaign-pages',
      access: 'traffic',
      summary: `Views, requests and won euros of the top ${BREAKDOWN_ROWS} campaign pages of a period`,
      query: rangeQuery,
      response: json(campaignPagesView),
      handle: async ({ ctx, query }) => readCampaignPages(ctx, await storedRange(ctx, query), BREAKDOWN_ROWS),
    }),
    route({
      method: 'get',
      path: '/api/admin/analytics/export',
      access: 'traffic',
      summary: 'A period as CSV, by day, by any breakdown, or from source to euros',
      query: reportExportQuery,
      response: download(CSV_TYPE),
      handle: async ({ ctx, query, caller }) =>
        exportReport(ctx, await storedRange(ctx, query), query, caller.language),
    }),
  ];
}
