import { OTHER } from '@shared/rules/analytics';
import type { Day } from '@shared/rules/days';
import { dailyTraffic } from '@shared/schema';
import { and } from 'drizzle-orm';
import { isAmong } from '../../../platform/bulk';
import type { Tx } from '../../../platform/database';
import type { ViewEvent } from './events';
import { dayOf, sourceOf } from './visit';

/** How many different ones a day keeps apart. Anyone can send any text, and the daily figures are kept for good. */
export const DAILY_LIMITS = { page: 200, source: 100, campaign: 100 } as const;
type Limited = keyof typeof DAILY_LIMITS;

/** The views, with the pages, sources and campaigns past their day's limit renamed to `OTHER`. */
export async function limitLabels(tx: Tx, views: ViewEvent[]): Promise<ViewEvent[]> {
  const seen = new Map<string, Set<string>>();
  function labels(day: Day, dimension: string): Set<string> {
    const known = seen.get(day + dimension) ?? new Set();
    seen.set(day + dimension, known);
    return known;
  }
  function admits(day: Day, dimension: Limited, key: string, source = ''): boolean {
    const known = labels(day, dimension);
    if (known.size < DAILY_LIMITS[dimension]) known.add(`${key}\t${source}`);
    return key === '' || known.has(`${key}\t${source}`);
  }

  const days = new Set(views.map(({ timestamp }) => dayOf(timestamp)));
  const { day, dimension, key, source } = dailyTraffic;
  const kept = await tx
    .select({ day, dimension, key, source })
    .from(dailyTraffic)
    .where(and(isAmong(dimension, Object.keys(DAILY_LIMITS)), isAmong(day, days)));
  for (const row of kept) labels(row.day, row.dimension).add(`${row.key}\t${row.source}`);

  return views.map((sent) => {
    const viewDay = dayOf(sent.timestamp);
    let view = admits(viewDay, 'page', sent.page) ? sent : { ...sent, page: OTHER };
    if (!admits(viewDay, 'source', sourceOf(view))) view = { ...view, utmSource: OTHER };
    const isKept = !view.utmCampaign || admits(viewDay, 'campaign', view.utmCampaign, sourceOf(view));
    return isKept ? view : { ...view, utmCampaign: OTHER };
  });
}
