import * as z from 'zod';
import { BREAKDOWNS, CHECK_FUNNELS, EXPORTS, FORM_FUNNELS, FUNNEL_STEPS, FUNNELS } from '../rules/analytics';
import { MAX_LENGTH } from '../rules/limits';
import { REQUEST_KINDS } from '../rules/requests';
import { SERVICES } from '../rules/services';
import { QUOTE_STATUSES } from '../rules/statuses';
import { day, optional } from './fields';
import { problem } from './issues';

const randomId = z.guid().toLowerCase();
const address = z.string().max(MAX_LENGTH.url);

export const pageViewForm = z.object({
  sessionId: randomId,
  visitorId: randomId,
  /** Lets the browser report the time on this page later. */
  viewId: randomId.optional(),
  page: address.refine(
    (page) => page.startsWith('/'),
    problem({ it: 'scrivi un percorso che inizia con /', en: 'give a path that starts with /' }),
  ),
  referrer: address.nullish(),
});
export type PageViewForm = z.output<typeof pageViewForm>;

export const timeOnPageForm = z.object({ viewId: randomId, seconds: z.number().int().min(0) });
export type TimeOnPageForm = z.output<typeof timeOnPageForm>;

export const funnelStepForm = z.object({ sessionId: randomId, funnel: z.enum(FUNNELS), step: z.enum(FUNNEL_STEPS) });
export type FunnelStepForm = z.output<typeof funnelStepForm>;

export const consentForm = z.object({
  consentId: randomId,
  analytics: z.boolean(),
  marketing: z.boolean(),
  policyVersion: z.number().int().min(1).max(10_000),
});
export type ConsentForm = z.output<typeof consentForm>;

export const rangeQuery = z.object({ from: optional(day), to: optional(day) });
export type RangeQuery = z.output<typeof rangeQuery>;

/** With `merged`, the aliases of a source are one row. */
export const sourcesQuery = rangeQuery.extend({ merged: z.stringbool().default(false) });
export const breakdownQuery = sourcesQuery.extend({ by: z.enum(BREAKDOWNS) });
export const reportExportQuery = sourcesQuery.extend({ by: z.enum(EXPORTS).default('day') });

const number = z.number();
const pageList = z.array(z.object({ page: z.string(), visits: number }));

export const summaryView = z.object({
  totals: z.object({ pageViews: number, contacts: number, quotes: number, conversionRate: number }),
  pageViews: pageList,
  contactsByService: z.array(z.object({ service: z.enum(SERVICES), count: number })),
  quotesByStatus: z.array(z.object({ status: z.enum(QUOTE_STATUSES), count: number })),
  contactTrends: z.array(z.object({ month: z.string(), count: number })),
  estimates: z.object({ contactCents: number, quoteCents: number }),
});
export type Summary = z.output<typeof summaryView>;

export const audienceView = z.object({
  totalVisits: number,
  uniqueVisitors: number,
  bounceRate: number,
  deviceBreakdown: z.array(z.object({ device: z.string(), count: number })),
  browserBreakdown: z.array(z.object({ browser: z.string(), count: number })),
});
export type Audience = z.output<typeof audienceView>;

export const conversionsView = z.object({
  totalConversions: number,
  conversionRate: number,
  convertedVisits: number,
  byType: z.array(z.object({ type: z.enum(REQUEST_KINDS), count: number })),
  funnels: z.array(z.object({ funnel: z.enum(FORM_FUNNELS), opened: number, chosen: number, sent: number })),
  checkFunnels: z.array(z.object({ funnel: z.enum(CHECK_FUNNELS), opened: number, chosen: number, sent: number })),
});
export type Conversions = z.output<typeof conversionsView>;

export const realtimeView = z.object({ activeUsers: number, livePageViews: pageList, peakUsers: number });
export type Realtime = z.output<typeof realtimeView>;

const dayFigures = z.object({
  day: z.string(),
  visits: number,
  visitors: number,
  pageViews: number,
  bounces: number,
  convertedVisits: number,
  requests: number,
  seconds: number,
});
export type DayFigures = z.output<typeof dayFigures>;

const periodFigures = z.object({
  from: z.string(),
  to: z.string(),
  visits: number,
  visitors: number,
  pageViews: number,
  requests: number,
  bounceRate: number,
  conversionRate: number,
  secondsPerVisit: number,
});
export type PeriodFigures = z.output<typeof periodFigures>;

export type Timeline = { current: PeriodFigures; previous: PeriodFigures; days: DayFigures[] };

/** Here and in a breakdown, what tells of requests is left out for a role that has only the traffic figures. */
const periodView = periodFigures.partial({ requests: true, conversionRate: true });
export const timelineView = z.object({
  current: periodView,
  previous: periodView,
  days: z.array(dayFigures.partial({ requests: true, convertedVisits: true })),
});
export type TimelineView = z.output<typeof timelineView>;

const breakdownRow = z.object({
  /** Empty for a direct visit, and for what is unknown. */
  key: z.string(),
  source: z.string(),
  visits: number,
  bounceRate: number,
  convertedVisits: number,
  conversionRate: number,
  /** This and the next are for pages only. */
  pageViews: number.nullable(),
  secondsPerView: number.nullable(),
});
export type BreakdownRow = z.output<typeof breakdownRow>;

export const breakdownView = z.array(breakdownRow.partial({ convertedVisits: true, conversionRate: true }));
export type BreakdownView = z.output<typeof breakdownView>;

const revenueFigures = z.object({
  visits: number,
  requests: number,
  callsHeld: number,
  offers: number,
  wonOffers: number,
  /** The first year, before IVA. */
  wonCents: number,
  /** Of the offers that are open today, whatever the period. */
  openCents: number,
});
export type RevenueFigures = z.output<typeof revenueFigures>;

const revenueRow = revenueFigures.extend({
  /** The source or campaign. Empty for a direct visit or no campaign, and null when the origin is unknown. */
  key: z.string().nullable(),
  /** A campaign's source. */
  source: z.string(),
});
export type RevenueRow = z.output<typeof revenueRow>;

/** `title` is null once the page and its requests have all been deleted. Requests and euros are for the sales area. */
export const campaignPagesView = z.array(
  z.object({
    id: z.string(),
    title: z.string().nullable(),
    views: number,
    requests: number.optional(),
    wonCents: number.optional(),
  }),
);
export type CampaignPages = z.output<typeof campaignPagesView>;

/** Each list adds up to the totals. */
export const revenueView = z.object({
  totals: revenueFigures,
  source: z.array(revenueRow),
  campaign: z.array(revenueRow),
});
export type Revenue = z.output<typeof revenueView>;
