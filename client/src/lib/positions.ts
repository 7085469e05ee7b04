import type { Json } from '@shared/forms/api';
import type { Position } from '@shared/schema';
import { type ApiQuery, apiQuery, pageQuery } from './query';

export const positionsQuery = apiQuery('/api/job-positions');

/** One position, or why there is none. The server prerenders its page with the same three answers. */
export function positionQuery(slug: string): ApiQuery<Json<Position> | 'closed' | 'missing'> {
  return pageQuery(`/api/job-positions/${slug}`);
}
