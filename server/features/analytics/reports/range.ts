import { DEFAULT_RANGE_DAYS, MAX_RANGE_DAYS } from '@shared/rules/analytics';
import { type DayRange, daysEnding, lengthOf } from '@shared/rules/day-range';
import { addDays } from '@shared/rules/days';
import type { RequestKind } from '@shared/rules/requests';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import type { RangeQuery } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import { fieldError } from '../../../platform/errors';

/** The days of a report, and the kinds of request that its reader may not know of, which it counts as never sent. */
export type ReportRange = DayRange & { hidden?: RequestKind[] };

/** The conversions that count in a report. */
export function isCounted({ hidden = [] }: ReportRange): SQL {
  return sql`not is_spam and conversion_type <> all(${sql.param(hidden)}::text[])`;
}

export function resolveRange(query: RangeQuery, now: Date): DayRange {
  const to = query.to ?? romeDay(now);
  const range = query.from ? { from: query.from, to } : daysEnding(to, DEFAULT_RANGE_DAYS);
  if (range.from > to) {
    throw fieldError('invalid', 'from', { it: 'viene dopo la fine del periodo', en: 'is after the end of the period' });
  }
  if (lengthOf(range) > MAX_RANGE_DAYS) {
    throw fieldError('invalid', 'from', {
      it: `il periodo supera il limite di ${MAX_RANGE_DAYS} giorni`,
      en: `the period is over the limit of ${MAX_RANGE_DAYS} days`,
    });
  }
  return range;
}

export function dayIn({ from, to }: DayRange): SQL {
  return sql`day between ${from} and ${to}`;
}

export function instantIn(column: SQL, { from, to }: DayRange): SQL {
  return sql`${column} >= ${romeInstant(from)} and ${column} < ${romeInstant(addDays(to, 1))}`;
}

export function createdIn(range: DayRange): SQL {
  return instantIn(sql`created_at`, range);
}
