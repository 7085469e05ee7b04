import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS } from '@shared/rules/requests';
import { firstPageQuery } from '@/lib/admin/query';
import type { RequestOf } from '@/lib/admin/requests';

const RECENT_COUNT = 5;

/** The newest requests of a kind, with their total. */
export function recentQuery(kind: RequestKind): ReturnType<typeof firstPageQuery<RequestOf>> {
  return firstPageQuery<RequestOf>(REQUESTS[kind].path, { limit: RECENT_COUNT });
}
