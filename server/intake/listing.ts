import type { AssigneeFilter } from '@shared/rules/assignment';
import { REQUESTS, type RequestKind } from '@shared/rules/requests';
import { AWAITING_STATUSES } from '@shared/rules/screening';
import { isReversed, NEWEST_FIRST, type Sort, sortField } from '@shared/rules/sorts';
import { type Assignment, type ListQuery, REQUEST_TABLES, type ScreeningQuery } from '@shared/schema';
import { and, eq, isNull, or, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../platform/context';
import { type Page, readRows } from '../platform/paging';
import { matchesSearch } from '../platform/search';
import { assigneeSql, withAssignees } from './assignees';
import { countRequests } from './counts';
import type { RequestRow } from './requests';
import { screeningFilter } from './screening-filter';

/** Counting the matches of a common word means reading them all, so a quick total counts this far. */
const MAX_COUNTED = 1000;

type Query = ListQuery<string> & Partial<ScreeningQuery> & { assignee: AssigneeFilter | null };
type Filter = Pick<Query, 'q' | 'status' | 'assignee' | keyof ScreeningQuery>;
type Listed<Kind extends RequestKind> = RequestRow<Kind> & Assignment;

function hasStatus(kind: RequestKind, status: string | null): SQL | undefined {
  if (!status || status === 'spam') return undefined;
  if (status === 'awaiting') return sql`${REQUEST_TABLES[kind].status} in ${AWAITING_STATUSES}`;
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
export async function requestFilter(ctx: Context, kind: RequestKind, filter: Filter): Promise<SQL | undefined> {
  const { q, status } = filter;
  const table = REQUEST_TABLES[kind];
  const found = ctx.features.flatMap(({ search }) => (q && search?.requests?.(kind, q)) || []);
  const matched = ctx.features.flatMap(({ search }) => (q && search?.matches?.(kind, q)) || []);
  return and(
    eq(table.isSpam, status === 'spam'),
    hasStatus(kind, status),
    await hasAssignee(ctx, kind, filter),
    screeningFilter(ctx.actor, filter),
    // Under an `or`, an array keeps the primary key's index in use, where `in (select …)` would read every request.
    or(matchesSearch(table.searchText, q), ...matched, ...found.map((ids) => sql`${table.id} = any(array(${ids}))`)),
  );
}

/** Rows of one status are in order of date when sorted by status, and asking for that finds them at once. */
function cheapestSort(kind: RequestKind, sort: Sort, status: string | null): Sort {
  const isOneStatus = REQUESTS[kind].statuses.some((each) => each === status);
  if (!isOneStatus || sortField(sort) !== 'status') return sort;
  return isReversed(sort) ? 'createdAt' : NEWEST_FIRST;
}

/** One page of a list, without its total. */
export async function readRequests<Kind extends RequestKind>(
  ctx: Context,
  kind: Kind,
  query: Omit<Query, 'quickTotal'>,
): Promise<Omit<Page<Listed<Kind>>, 'total'>> {
  const sort = cheapestSort(kind, query.sort, query.status);
  const page = await readRows(ctx.db, REQUEST_TABLES[kind], await requestFilter(ctx, kind, query), { ...query, sort });
  return { ...page, rows: await withAssignees<RequestRow<Kind>>(ctx, REQUESTS[kind].area, page.rows) };
}

export async function listRequests<Kind extends RequestKind>(
  ctx: Context,
  kind: Kind,
  query: Query,
): Promise<Page<Listed<Kind>>> {
  const { q, assignee, position, experience, opinion, status } = query;
  const needsCounting =
    [q, assignee, position, experience, opinion].some(Boolean) || status === 'imported' || status === 'awaiting';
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
