import type { RequestKind } from '@shared/rules/requests';
import { isReversed, NEWEST_FIRST, type Sort, sortField } from '@shared/rules/sorts';
import { type ListQuery, REQUEST_TABLES } from '@shared/schema';
import { and, eq, or, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../platform/context';
import { type Page, readRows } from '../platform/paging';
import { matchesSearch } from '../platform/search';
import { countRequests } from './counts';
import type { RequestRow } from './requests';

/** Counting the matches of a common word means reading them all, so a quick total counts this far. */
const MAX_COUNTED = 1000;

type Filter = Pick<ListQuery<string>, 'q' | 'status'>;

function hasStatus(kind: RequestKind, status: string | null): SQL | undefined {
  if (!status || status === 'spam') return undefined;
  return status === 'imported' ? sql`imported_at is not null` : sql`${REQUEST_TABLES[kind].status} = ${status}`;
}

/** Spam is left out of every list but the one filtered by the status `spam`. */
function requestFilter({ features }: Context, kind: RequestKind, { q, status }: Filter): SQL | undefined {
  const table = REQUEST_TABLES[kind];
  const found = features.flatMap(({ search }) => (q && search?.requests?.(kind, q)) || []);
  return and(
    eq(table.isSpam, status === 'spam'),
    hasStatus(kind, status),
    // Under an `or`, an array keeps the primary key's index in use, where `in (select …)` would read every request.
    or(matchesSearch(table.searchText, q), ...found.map((ids) => sql`${table.id} = any(array(${ids}))`)),
  );
}

/** Rows of one status are in order of date when sorted by status, and asking for that finds them at once. */
function cheapestSort(sort: Sort, status: string | null): Sort {
  const isOneStatus = status !== null && status !== 'spam' && status !== 'imported';
  if (!isOneStatus || sortField(sort) !== 'status') return sort;
  return isReversed(sort) ? 'createdAt' : NEWEST_FIRST;
}

/** One page of a list, without its total. */
export function readRequests<Kind extends RequestKind>(
  ctx: Context,
  kind: Kind,
  query: Omit<ListQuery<string>, 'quickTotal'>,
): Promise<Omit<Page<RequestRow<Kind>>, 'total'>> {
  const sort = cheapestSort(query.sort, query.status);
  return readRows(ctx.db, REQUEST_TABLES[kind], requestFilter(ctx, kind, query), { ...query, sort });
}

export async function listRequests<Kind extends RequestKind>(
  ctx: Context,
  kind: Kind,
  query: ListQuery<string>,
): Promise<Page<RequestRow<Kind>>> {
  const needsCounting = Boolean(query.q) || query.status === 'imported';
  const counted = query.quickTotal ? MAX_COUNTED + 1 : null;
  const matches = sql`(select from ${REQUEST_TABLES[kind]} where ${requestFilter(ctx, kind, query)} limit ${counted}) as matches`;
  const [page, total] = await Promise.all([
    readRequests(ctx, kind, query),
    needsCounting ? ctx.db.$count(matches) : countRequests(ctx.db, kind, query.status),
  ]);
  if (needsCounting && total === counted) return { ...page, total: MAX_COUNTED, isTotalCapped: true };
  // A list of one page is its own total, which then agrees with it even while requests arrive.
  return { ...page, total: query.cursor || page.nextCursor ? total : page.rows.length };
}
