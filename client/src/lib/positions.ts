import type { Json } from '@shared/forms/api';
import type { Position } from '@shared/schema';
import { ApiError } from './api';
import { type ApiQuery, apiQuery } from './query';

export const positionsQuery = apiQuery('/api/job-positions');

/** One position, or why there is none. The server prerenders its page with the same three answers. */
export function positionQuery(slug: string): ApiQuery<Json<Position> | 'closed' | 'missing'> {
  const query = apiQuery(`/api/job-positions/${slug}`);
  return {
    ...query,
    queryFn: () =>
      query.queryFn().catch((error: unknown) => {
        if (error instanceof ApiError && error.status === 410) return 'closed';
        if (error instanceof ApiError && error.status === 404) return 'missing';
        throw error;
      }),
  };
}
