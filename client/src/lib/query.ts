import type { PageData } from '@shared/rules/pages';
import { type DataTag, QueryClient } from '@tanstack/react-query';
import { ApiError, api } from './api';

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

/** Options for reading a path, which is also the query's key. With `on401: 'null'`, put null in `T`. */
export function apiQuery<T>(path: string, { on401 = 'throw' }: { on401?: 'throw' | 'null' } = {}): ApiQuery<T> {
  return {
    queryKey: [path] as ApiQuery<T>['queryKey'],
    queryFn: () =>
      api<T>(path).catch((error: unknown) => {
        if (on401 === 'null' && error instanceof ApiError && error.status === 401) return null as T;
        throw error;
      }),
  };
}
