import { romeInstant } from '@shared/rules/rome-time';
import { type SQL, sql } from 'drizzle-orm';
import { dayIn, isCounted, type ReportRange } from './range';

const LABELS = ['entry_page', 'exit_page', 'source', 'campaign', 'device', 'browser', 'country'];

/**
 * The visits of these days that led to a request other than spam, with `kinds` (of their requests), `is_converted`
 * (one of them is a sales request) and `converted_at` (the last of those). They are few, and the admin can mark a request
 * as spam at any time, so they are read for each report and not rolled up.
 */
export function requestedVisits(range: ReportRange): SQL {
  return sql`(
    select * from (
      select (visit->>'day')::date as day, (visit->'views')::int as views, visit->'pages' as pages, visit->'steps' as steps,
        ${sql.raw(LABELS.map((label) => `visit->>'${label}' as ${label}`).join(', '))}, kinds, is_converted,
        converted_at, visit->'result_times' as result_times
      from (
        select (array_agg(visit))[1] as visit, array_agg(conversion_type) as kinds,
          bool_or(conversion_type <> 'application') as is_converted,
          max(created_at) filter (where conversion_type <> 'application') as converted_at
        from conversions
        where source_visit is not null and ${isCounted(range)} and created_at >= ${romeInstant(range.from)}
        group by source_visit
      ) as requests
    ) as visit
    where ${dayIn(range)}
  ) as requested`;
}
