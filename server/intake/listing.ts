import { isReversed, NEWEST_FIRST, type Sort, sortField } from '@shared/rules/sorts';
import type { RequestKind } from '@shared/rules/statuses';
import { contactRequests, type ListQuery, offers } from '@shared/schema';
import { searchForm } from '@shared/tables/columns';
import { and, eq, isNotNull, or, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../platform/database';
import { type Page, readRows } from '../platform/paging';
import { matchesSearch } from '../platform/search';
import { countRequests } from './counts';
import { REQUEST_TABLES, type RequestRow } from './requests';

/** Counting the matches of a common word means reading them all, so a quick total counts this far. */
const MAX_COUNTED = 1000;
/** Words that are in more offers than this name no company in particular. */
const MAX_OFFERS_SEARCHED = 100;

const OFFER_LINKS = { contact: offers.contactId, quote: offers.socQuoteId, appointment: offers.appointmentId };

type Filter = Pick<ListQuery<string>, 'q' | 'status'>;

/** Matches the requests from which an offer was made to a recipient of this name, address or company. */
function matchesOffer(kind: RequestKind, q: string): SQL | undefined {
  if (kind === 'application') return undefined;
  const link = OFFER_LINKS[kind];
  const { firstName, lastName, email, company, searchText, createdAt } = offers;
  // Under an `or`, an array keeps the primary key's index in use, where `in (select …)` would read every request.
  return sql`${REQUEST_TABLES[kind].id} = any(array(
    select request_id from (
      select ${link} as request_id, concat_ws(' ', ${firstName}, ${lastName}, ${email}, ${company}) as recipient
      from ${offers} where ${link} is not null and ${matchesSearch(searchText, q)}
      order by ${createdAt} desc limit ${MAX_OFFERS_SEARCHED}
    ) as matching_offers where ${matchesSearch(searchForm(sql`recipient`), q)}))`;
}

function hasStatus(kind: RequestKind, status: string | null): SQL | undefined {
  if (!status || status === 'spam') return undefined;
  return status === 'imported'
    ? isNotNull(contactRequests.importedAt)
    : sql`${REQUEST_TABLES[kind].status} = ${status}`;
}

/** Spam is left out of every list but the one filtered by the status `spam`. */
function requestFilter(kind: RequestKind, { q, status }: Filter): SQL | undefined {
  const table = REQUEST_TABLES[kind];
  return and(
    eq(table.isSpam, status === 'spam'),
    hasStatus(kind, status),
    q ? or(matchesSearch(table.searchText, q), matchesOffer(kind, q)) : undefined,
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
  db: Db,
  kind: Kind,
  query: Omit<ListQuery<string>, 'quickTotal'>,
): Promise<Omit<Page<RequestRow<Kind>>, 'total'>> {
  const sort = cheapestSort(query.sort, query.status);
  return readRows(db, REQUEST_TABLES[kind], requestFilter(kind, query), { ...query, sort });
}

export async function listRequests<Kind extends RequestKind>(
  db: Db,
  kind: Kind,
  query: ListQuery<string>,
): Promise<Page<RequestRow<Kind>>> {
  const needsCounting = Boolean(query.q) || query.status === 'imported';
  const counted = query.quickTotal ? MAX_COUNTED + 1 : null;
  const matches = sql`(select from ${REQUEST_TABLES[kind]} where ${requestFilter(kind, query)} limit ${counted}) as matches`;
  const [page, total] = await Promise.all([
    readRequests(db, kind, query),
    needsCounting ? db.$count(matches) : countRequests(db, kind, query.status),
  ]);
  if (needsCounting && total === counted) return { ...page, total: MAX_COUNTED, isTotalCapped: true };
  // A list of one page is its own total, which then agrees with it even while requests arrive.
  return { ...page, total: query.cursor || page.nextCursor ? total : page.rows.length };
}
