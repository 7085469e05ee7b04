import { OTHER } from '@shared/rules/analytics';
import type { Day } from '@shared/rules/days';
import { LANGUAGES, localizedPath } from '@shared/rules/language';
import { ROUTES } from '@shared/rules/routes';
import { dailyTraffic } from '@shared/schema';
import { and, ne } from 'drizzle-orm';
import { isAmong } from '../../../platform/bulk';
import type { Tx } from '../../../platform/database';
import type { ViewEvent } from './events';
import { dayOf, sourceOf } from './visit';

/** How many different ones a day keeps apart. Anyone can send any text, and the daily figures are kept for good. */
export const DAILY_LIMITS = { page: 200, source: 100, campaign: 100 } as const;
type Limited = keyof typeof DAILY_LIMITS;

/** How many of each a network address may be the first to name in a day, so that it can't use up the day's limit. */
export const ADDRESS_LIMIT = 20;
const MAX_SHARES = 10_000;

/** The labels that each address brought in, by day, dimension and hashed address. In memory, so for this process only. */
export type Shares = Map<string, Set<string>>;

export type LabelRules = { sitePages: Set<string>; shares: Shares };

/** The site's own pages as views name them, in both languages. */
export function sitePages(itemPaths: string[]): Set<string> {
  const paths = [...ROUTES.map(({ path }) => path).filter((path) => !path.includes(':slug')), ...itemPaths];
  return new Set(LANGUAGES.flatMap((language) => paths.map((path) => localizedPath(path, language))));
}

/** False once the share is full. A label counts once, as a batch may be tried again. */
function takeShare(shares: Shares, owner: string, label: string): boolean {
  if (shares.size >= MAX_SHARES) shares.clear();
  const share = shares.get(owner) ?? new Set();
  shares.set(owner, share);
  if (share.size < ADDRESS_LIMIT) share.add(label);
  return share.has(label);
}

/** The views, with the pages, sources and campaigns past a limit renamed to `OTHER`. The site's own pages never are. */
export async function limitLabels(
  tx: Tx,
  views: ViewEvent[],
  rules: LabelRules,
  hash: (address: string) => string,
): Promise<ViewEvent[]> {
  const seen = new Map<string, Set<string>>();
  function labels(day: Day, dimension: string): Set<string> {
    const known = seen.get(day + dimension) ?? new Set();
    seen.set(day + dimension, known);
    return known;
  }
  function admits({ timestamp, address }: ViewEvent, dimension: Limited, key: string, source = ''): boolean {
    const day = dayOf(timestamp);
    const known = labels(day, dimension);
    const label = `${key}\t${source}`;
    if (key === '' || known.has(label)) return true;
    if (known.size >= DAILY_LIMITS[dimension]) return false;
    if (address && !takeShare(rules.shares, day + dimension + hash(address), label)) return false;
    known.add(label);
    return true;
  }

  const days = new Set(views.map(({ timestamp }) => dayOf(timestamp)));
  const { day, dimension, key, source } = dailyTraffic;
  const kept = await tx
    .select({ day, dimension, key, source })
    .from(dailyTraffic)
    .where(and(isAmong(dimension, Object.keys(DAILY_LIMITS)), isAmong(day, days), ne(key, OTHER)));
  for (const row of kept) labels(row.day, row.dimension).add(`${row.key}\t${row.source}`);

  return views.map((sent) => {
    let view = rules.sitePages.has(sent.page) || admits(sent, 'page', sent.page) ? sent : { ...sent, page: OTHER };
    if (!admits(view, 'source', sourceOf(view))) view = { ...view, utmSource: OTHER };
    const isKept = !view.utmCampaign || admits(view, 'campaign', view.utmCampaign, sourceOf(view));
    return isKept ? view : { ...view, utmCampaign: OTHER };
  });
}
