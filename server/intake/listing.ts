import type { RequestKind } from '@shared/rules/statuses';
import type { ListQuery } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Db } from '../platform/database';
import { type Page, readRows } from '../platform/paging';
import { countRequests } from './counts';
import { REQUEST_TABLES, type RequestRow, requestFilter } from './requests';

/** Counting the matches of a common word means reading them all, so a search counts this far. */
const MAX_COUNTED = 1000;

export async function listRequests<Kind extends RequestKind>(
  db: Db,
  kind: Kind,
  query: ListQuery<string>,
): Promise<Page<RequestRow<Kind>>> {
  const table = REQUEST_TABLES[kind];
  const filter = requestFilter(kind, query);
  const page = await readRows(db, table, filter, query);
  if (!query.cursor && !page.nextCursor) return { ...page, total: page.rows.length };
  if (!query.q) return { ...page, total: await countRequests(db, kind, query.status) };

  const matches = await db.$count(sql`(select from ${table} where ${filter} limit ${MAX_COUNTED + 1}) as matches`);
  return { ...page, total: Math.min(matches, MAX_COUNTED), isTotalCapped: matches > MAX_COUNTED };
}
