import type { RequestKind } from '@shared/rules/statuses';
import type { ListQuery } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Db } from '../platform/database';
import { type Page, readRows } from '../platform/paging';
import { countRequests } from './counts';
import { REQUEST_TABLES, type RequestRow, requestFilter } from './requests';

/** Counting the matches of a common word means reading them all, so a quick total counts this far. */
const MAX_COUNTED = 1000;

export async function listRequests<Kind extends RequestKind>(
  db: Db,
  kind: Kind,
  query: ListQuery<string>,
): Promise<Page<RequestRow<Kind>>> {
  const table = REQUEST_TABLES[kind];
  const filter = requestFilter(kind, query);
  const counted = query.quickTotal ? MAX_COUNTED + 1 : null;
  const matches = sql`(select from ${table} where ${filter} limit ${counted}) as matches`;
  const [page, total] = await Promise.all([
    readRows(db, table, filter, query),
    query.q ? db.$count(matches) : countRequests(db, kind, query.status),
  ]);
  if (query.q && total === counted) return { ...page, total: MAX_COUNTED, isTotalCapped: true };
  // A list of one page is its own total, which then agrees with it even while requests arrive.
  return { ...page, total: query.cursor || page.nextCursor ? total : page.rows.length };
}
