import type { RequestKind } from '@shared/rules/statuses';
import { firstPageQuery } from '@/lib/admin/query';
import { INBOXES, type RequestOf } from '@/lib/admin/requests';

const RECENT_COUNT = 5;

/** The newest requests of a kind, with their total. */
export function recentQuery(kind: RequestKind): ReturnType<typeof firstPageQuery<RequestOf>> {
  return firstPageQuery<RequestOf>(INBOXES[kind].path, { limit: RECENT_COUNT });
}
