import type { Breakdown } from '@shared/rules/analytics';
import type { DayRange } from '@shared/rules/day-range';
import type { Realtime } from '@shared/schema';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { adminQuery, withParams } from '@/lib/admin/query';
import type { ResponseOf } from '@/lib/contract';

export const ANALYTICS_PATH = '/api/admin/analytics';
const REALTIME_REFRESH_MS = 30_000;

type ReportName = '' | '/advanced' | '/conversions' | '/timeline' | '/revenue' | '/breakdown' | '/campaign-pages';

/** The figures on screen stay while those of another period load. Without a range, the last 30 days. */
export function useReport<Name extends ReportName>(
  name: Name,
  range?: DayRange,
  by?: Breakdown,
): UseQueryResult<ResponseOf<'GET', `${typeof ANALYTICS_PATH}${Name}`>> {
  const merged = name === '/breakdown' || name === '/revenue' ? 1 : undefined;
  const query = adminQuery(withParams(`${ANALYTICS_PATH}${name as ReportName}`, { ...range, by, merged }));
  return useQuery({ ...query, placeholderData: keepPreviousData }) as never;
}

export function useRealtime(): UseQueryResult<Realtime> {
  return useQuery({ ...adminQuery(`${ANALYTICS_PATH}/realtime`), refetchInterval: REALTIME_REFRESH_MS });
}
