import { infiniteQueryOptions, keepPreviousData, type QueryClient, queryOptions } from '@tanstack/react-query';
import type { Known, ListPath, RowsPath } from '@/lib/contract';
import { ApiError, api, apiResponse } from '../api';

const MAX_RETRIES = 3;

/** A 4xx: asking again would get the same answer. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status < 500;
}

export const adminKey = (path: string): string[] => ['admin', path];

export const ADMIN_READ = {
  retry: (failures: number, error: Error): boolean => failures < MAX_RETRIES && !isRefusal(error),
  retryDelay: (failures: number): number => 250 * 2 ** failures,
  // Requests arrive while the admin is elsewhere.
  staleTime: 0,
  refetchOnWindowFocus: true,
};

/** Options for reading a path under `/api/admin`. */
export function adminQuery<const Path extends string>(path: Path & Known<'GET', Path>) {
  return queryOptions({ ...ADMIN_READ, queryKey: adminKey(path), queryFn: () => api<Path>(path) });
}

/** One row of a list, which is read at the list's path and its id. */
export function rowQuery<Row>(list: RowsPath<Row>, id: string) {
  const path = `${list}/${encodeURIComponent(id)}`;
  const queryFn = (): Promise<Row> => apiResponse(path).then((response) => response.json());
  return queryOptions({ ...ADMIN_READ, queryKey: adminKey(path), queryFn });
}

export type ListFilter = { q?: string; status?: string; assignee?: string; sort?: string; limit?: number };
type ListPage<Row> = { rows: Row[]; total: number; isTotalCapped: boolean; nextCursor: string | null };

/** A path with those of the parameters that have a value. */
export function withParams<Path extends string>(
  path: Path,
  params: Record<string, string | number | null | undefined>,
): Path | `${Path}?${string}` {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value) search.set(name, String(value));
  return search.size > 0 ? `${path}?${search}` : path;
}

async function readPage<Row>(url: string): Promise<ListPage<Row>> {
  const response = await apiResponse(url);
  // Only the cursor is taken: the link names `PUBLIC_URL`, and the browser may be at another name for it.
  const next = /<([^>]+)>; rel="next"/.exec(response.headers.get('Link') ?? '')?.[1];
  return {
    rows: await response.json(),
    total: Number(response.headers.get('X-Total-Count')),
    isTotalCapped: response.headers.has('X-Total-Capped'),
    nextCursor: next ? new URL(next).searchParams.get('cursor') : null,
  };
}

/** The first page of a list, with its total. */
export function firstPageQuery<Row>(path: ListPath<Row>, filter: ListFilter) {
  const url = withParams(path, filter);
  return queryOptions({ ...ADMIN_READ, queryKey: ['admin', url, 'first'], queryFn: () => readPage<Row>(url) });
}

export function pagesQuery<Row>(path: ListPath<Row>, filter: ListFilter) {
  return infiniteQueryOptions({
    ...ADMIN_READ,
    queryKey: ['admin', withParams(path, filter), 'pages'],
    queryFn: ({ pageParam }) =>
      readPage<Row>(
        withParams(path, {
          ...filter,
          cursor: pageParam,
          quickTotal: filter.q || filter.assignee || filter.status === 'imported' ? 1 : null,
        }),
      ),
    initialPageParam: '',
    getNextPageParam: (page) => page.nextCursor,
    placeholderData: keepPreviousData,
  });
}

/** Re-reads what is on screen, except one path and those below it. The rest is re-read when it is next shown. */
export function refreshAdmin(client: QueryClient, { except }: { except?: string } = {}): Promise<void> {
  const isExcepted = (path: unknown): boolean => except !== undefined && `${path}/`.startsWith(`${except}/`);
  return client.invalidateQueries({ queryKey: ['admin'], predicate: ({ queryKey }) => !isExcepted(queryKey[1]) });
}
