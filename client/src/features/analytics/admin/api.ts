import type { Breakdown } from '@shared/rules/analytics';
import type { DayRange } from '@shared/rules/day-range';
import type { Audience, BreakdownRow, Conversions, Realtime, Revenue, Summary, Timeline } from '@shared/schema';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { adminQuery, withParams } from '@/lib/admin/query';

export const ANALYTICS_PATH = '/api/admin/analytics';
const REALTIME_REFRESH_MS = 30_000;

type Reports = {
  '': Summary;
  '/advanced': Audience;
  '/conversions': Conversions;
  '/timeline': Timeline;
  '/revenue': Revenue;
  '/breakdown': BreakdownRow[];
};

/** The figures on screen stay while those of another period load. Without a range, the last 30 days. */
export function useReport<Name extends keyof Reports>(
  name: Name,
  range?: DayRange,
  by?: Breakdown,
): UseQueryResult<Reports[Name]> {
  const merged = name === '/breakdown' || name === '/revenue' ? 1 : undefined;
  const query = adminQuery<Reports[Name]>(withParams(ANALYTICS_PATH + name, { ...range, by, merged }));
  return useQuery({ ...query, placeholderData: keepPreviousData });
}

export function useRealtime(): UseQueryResult<Realtime> {
  return useQuery({ ...adminQuery<Realtime>(`${ANALYTICS_PATH}/realtime`), refetchInterval: REALTIME_REFRESH_MS });
}
