import { DAY_MS, MINUTE_MS } from './days';
import type { RequestKind } from './requests';

/** A visit ends this long after its last page view. It is also how long a visitor counts as active. */
export const VISIT_IDLE_MS = 30 * MINUTE_MS;

/** A form can take longer than a visit lasts, so a request or a funnel step joins a visit up to this old. */
export const VISIT_REACH_MS = DAY_MS;

export const DEFAULT_RANGE_DAYS = 30;
export const MAX_RANGE_DAYS = 3660;

/** Stands for the pages, sources or campaigns past the number that a day keeps apart. */
export const OTHER = '(other)';

/** What the daily figures are split by. */
export const BREAKDOWNS = ['page', 'entry', 'exit', 'source', 'campaign', 'device', 'browser', 'country'] as const;
export type Breakdown = (typeof BREAKDOWNS)[number];

/** What can be saved as CSV. */
export const EXPORTS = ['day', ...BREAKDOWNS, 'revenue-source', 'revenue-campaign'] as const;
export type Export = (typeof EXPORTS)[number];

/** Each of these is named after the request that ends it. The browser reports the steps before that one. */
export const FORM_FUNNELS = ['appointment', 'quote'] as const satisfies RequestKind[];
export type FormFunnel = (typeof FORM_FUNNELS)[number];

/** In a self-check, `opened` is beginning it and `chosen` is seeing a result. Any later sales request ends it. */
export const CHECK_FUNNELS = ['nis2', 'email-check'] as const;
export type CheckFunnel = (typeof CHECK_FUNNELS)[number];

export const FUNNELS = [...FORM_FUNNELS, ...CHECK_FUNNELS] as const;
export type Funnel = (typeof FUNNELS)[number];

export const FUNNEL_STEPS = ['opened', 'chosen'] as const;
export type FunnelStep = (typeof FUNNEL_STEPS)[number];

/** The admin's own pages, in either language. */
export function isAdminPage(path: string): boolean {
  return /^(\/en)?\/(admin|login)(\/|$)/i.test(path);
}

/** A percentage with at most two decimals, and 0 of nothing. */
export function percent(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((part / whole) * 10_000) / 100;
}
