import type { DayRange } from '@shared/rules/day-range';
import { romeInstant } from '@shared/rules/rome-time';
import { type SQL, sql } from 'drizzle-orm';
import { dayIn } from './range';

/**
 * The visits of these days that led to a request other than spam, with `kinds` (of their requests) and `is_converted`
 * (one of them is a sales request). They are few, and the admin can mark a request as spam at any time, so they are read
 * for each report and not rolled up. `limit 1` holds the planner to one look-up each, however many visits there are.
 */
export function requestedVisits(range: DayRange): SQL {
  return sql`(
    select visit.*, kinds, is_converted
    from (
      select source_visit, array_agg(conversion_type) as kinds, bool_or(conversion_type <> 'application') as is_converted
      from conversions
      where source_visit is not null and not is_spam and created_at >= ${romeInstant(range.from)}
      group by source_visit
    ) as requests, lateral (select * from visits where id = source_visit limit 1) as visit
    where ${dayIn(range)}
  ) as requested`;
}
