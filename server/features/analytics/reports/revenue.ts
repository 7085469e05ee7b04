import { OTHER } from '@shared/rules/analytics';
import type { DayRange } from '@shared/rules/day-range';
import { romeDay } from '@shared/rules/rome-time';
import { sourceName } from '@shared/rules/sources';
import type { Revenue, RevenueFigures, RevenueRow } from '@shared/schema';
import type { Context } from '../../../platform/context';
import { type ReportOptions, sumTraffic } from './breakdown';
import { readSales } from './sales';

/** In the order by which rows are ranked. */
const FIGURES = ['wonCents', 'openCents', 'wonOffers', 'offers', 'callsHeld', 'requests', 'visits'] as const;

type Part = Pick<RevenueRow, 'key' | 'source'> & Partial<RevenueFigures>;

function sum(parts: Partial<RevenueFigures>[]): RevenueFigures {
  const sums = FIGURES.map((figure) => [figure, parts.reduce((total, part) => total + (part[figure] ?? 0), 0)]);
  return Object.fromEntries(sums) as RevenueFigures;
}

function byRank(a: RevenueRow, b: RevenueRow): number {
  const decisive = FIGURES.find((figure) => a[figure] !== b[figure]);
  return decisive ? b[decisive] - a[decisive] : `${a.key} ${a.source}`.localeCompare(`${b.key} ${b.source}`);
}

/** One row for each label, best first. */
function merge(parts: Part[]): RevenueRow[] {
  const rows = new Map<string, RevenueRow>();
  for (const { key, source, ...figures } of parts) {
    const label = JSON.stringify([key, source]);
    rows.set(label, { key, source, ...sum([rows.get(label) ?? {}, figures]) });
  }
  return [...rows.values()].filter((row) => FIGURES.some((figure) => row[figure] > 0)).sort(byRank);
}

/** The best rows, then the rest as one, then those that name nothing: `lastKeys`. */
function arrange(parts: Part[], lastKeys: (string | null)[], limit: number): RevenueRow[] {
  const rows = merge(parts);
  const named = rows.filter(({ key }) => key !== OTHER && !lastKeys.includes(key));
  const rest = [...named.slice(limit), ...rows.filter(({ key }) => key === OTHER)];
  return [
    ...named.slice(0, limit),
    ...merge([{ key: OTHER, source: '', ...sum(rest) }]),
    ...lastKeys.flatMap((last) => rows.filter(({ key }) => key === last)),
  ];
}

export async function readRevenue(
  { db, clock }: Context,
  range: DayRange,
  { limit = Infinity, merged }: ReportOptions = {},
): Promise<Revenue> {
  const [sales, sources, campaigns] = await Promise.all([
    readSales(db, range, romeDay(clock.now())),
    sumTraffic(db, range, 'source'),
    sumTraffic(db, range, 'campaign'),
  ]);
  const bySource: Part[] = [...sources, ...sales.map((row) => ({ ...row, key: row.source, source: '' }))];
  const byCampaign: Part[] = [
    ...campaigns,
    { key: '', source: '', visits: sum(sources).visits - sum(campaigns).visits },
    ...sales.map((row) => ({ ...row, key: row.campaign, source: (row.campaign && row.source) || '' })),
  ];
  const nameOf = (source: string): string => (merged ? sourceName(source) : source);
  return {
    totals: sum(bySource),
    source: arrange(
      bySource.map((part) => ({ ...part, key: part.key && nameOf(part.key) })),
      [null],
      limit,
    ),
    campaign: arrange(
      byCampaign.map((part) => ({ ...part, source: nameOf(part.source) })),
      ['', null],
      limit,
    ),
  };
}
