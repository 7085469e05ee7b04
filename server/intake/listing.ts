import type { AssigneeFilter } from '@shared/rules/assignment';
import { REQUESTS, type RequestKind } from '@shared/rules/requests';
import { isReversed, NEWEST_FIRST, type Sort, sortField } from '@shared/rules/sorts';
import { type Assignment, type ListQuery, REQUEST_TABLES } from '@shared/schema';
import { and, eq, isNull, or, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../platform/context';
import { type Page, readRows } from '../platform/paging';
import { matchesSearch } from '../platform/search';
import { assigneeSql, withAssignees } from './assignees';
import { countRequests } from './counts';
import type { RequestRow } from './requests';

/** Counting the matches of a common word means reading them all, so a quick total counts this far. */
const MAX_COUNTED = 1000;

type Query = ListQuery<string> & { assignee: AssigneeFilter | null };
type Filter = Pick<Query, 'q' | 'status' | 'assignee'>;
type Listed<Kind extends RequestKind> = RequestRow<Kind> & Assignment;

function hasStatus(kind: RequestKind, status: string | null): SQL | undefined {
  if (!status || status === 'spam') return undefined;
  return status === 'imported' ? sql`imported_at is not null` : sql`${REQUEST_TABLES[kind].status} = ${status}`;
}

async function hasAssignee(ctx: Context, kind: RequestKind, { assignee, status }: Filter): Promise<SQL | undefined> {
  if (!assignee) return undefined;
  const table = REQUEST_TABLES[kind];
  const matches = (await assigneeSql(ctx.db, ctx))(table, REQUESTS[kind].area)?.matches[assignee];
  // Only spam can lack its person, and asking this of every list would keep the indexes from being used.
  const mayLackPerson = assignee === 'unassigned' && status === 'spam' && 'personId' in table;
  return mayLackPerson ? or(isNull(table.personId), matches) : matches;
}

/** Spam is left out of every list but the one filtered by the status `spam`. */
async function requestFilter(ctx: Context, kind: RequestKind, filter: Filter): Promise<SQL | undefined> {
  const { q, status } = filter;
  const table = REQUEST_TABLES[kind];
  const found = ctx.features.flatMap(({ search }) => (q && search?.requests?.(kind, q)) || []);
  return and(
    eq(table.isSpam, status === 'spam'),
    hasStatus(kind, status),
    await hasAssignee(ctx, kind, filter),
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
export async function readRequests<Kind extends RequestKind>(
  ctx: Context,
  kind: Kind,
  query: Omit<Query, 'quickTotal'>,
): Promise<Omit<Page<Listed<Kind>>, 'total'>> {
  const sort = cheapestSort(query.sort, query.status);
  const page = await readRows(ctx.db, REQUEST_TABLES[kind], await requestFilter(ctx, kind, query), { ...query, sort });
  return { ...page, rows: await withAssignees<RequestRow<Kind>>(ctx, REQUESTS[kind].area, page.rows) };
}

export async function listRequests<Kind extends RequestKind>(
  ctx: Context,
  kind: Kind,
  query: Query,
): Promise<Page<Listed<Kind>>> {
  const needsCounting = Boolean(query.q || query.assignee) || query.status === 'imported';
  const counted = query.quickTotal ? MAX_COUNTED + 1 : null;
  const matches = sql`(select from ${REQUEST_TABLES[kind]} where ${await requestFilter(ctx, kind, query)} limit ${counted}) as matches`;
  const [page, total] = await Promise.all([
    readRequests(ctx, kind, query),
    needsCounting ? ctx.db.$count(matches) : countRequests(ctx.db, kind, query.status),
  ]);
  if (needsCounting && total === counted) return { ...page, total: MAX_COUNTED, isTotalCapped: true };
  // A list of one page is its own total, which then agrees with it even while requests arrive.
  return { ...page, total: query.cursor || page.nextCursor ? total : page.rows.length };
}
