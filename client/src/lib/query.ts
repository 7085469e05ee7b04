import type { PageData } from '@shared/rules/pages';
import { type DataTag, QueryClient } from '@tanstack/react-query';
import { ApiError, api } from './api';
import type { Known, ResponseOf } from './contract';

export function createQueryClient(data: PageData): QueryClient {
  const client = new QueryClient({
    defaultOptions: {
      // Offline, a call should fail and say so, not wait in silence.
      queries: { retry: false, refetchOnWindowFocus: false, staleTime: Infinity, networkMode: 'always' },
      mutations: { retry: false, networkMode: 'always' },
    },
  });
  for (const [path, answer] of Object.entries(data)) client.setQueryData([path], answer);
  return client;
}

export type ApiQuery<T> = { queryKey: DataTag<[string], T, Error>; queryFn(): Promise<T> };

/** Options for reading a path, which is also the query's key. With `on401: 'null'`, being signed out reads as null. */
export function apiQuery<const Path extends string, On401 extends 'throw' | 'null' = 'throw'>(
  path: Path & Known<'GET', Path>,
  { on401 }: { on401?: On401 } = {},
): ApiQuery<ResponseOf<'GET', Path> | (On401 extends 'null' ? null : never)> {
  const read = (): Promise<unknown> =>
    api<Path>(path).catch((error: unknown) => {
      if (on401 === 'null' && error instanceof ApiError && error.status === 401) return null;
      throw error;
    });
  return { queryKey: [path], queryFn: read } as never;
}

/** For the data of a page that may not exist: 404 reads as `'missing'`, and 410 as `'closed'`. */
export function pageQuery<const Path extends string>(
  path: Path & Known<'GET', Path>,
): ApiQuery<ResponseOf<'GET', Path> | 'missing' | 'closed'> {
  const read = (): Promise<unknown> =>
    api<Path>(path).catch((error: unknown) => {
      if (error instanceof ApiError && error.status === 404) return 'missing';
      if (error instanceof ApiError && error.status === 410) return 'closed';
      throw error;
    });
  return { queryKey: [path], queryFn: read } as never;
}
