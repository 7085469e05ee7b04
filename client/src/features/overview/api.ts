import type { RequestKind } from '@shared/rules/requests';
import { REQUEST_KINDS, REQUESTS } from '@shared/rules/requests';
import { firstPageQuery } from '@/lib/admin/query';
import type { RequestOf } from '@/lib/admin/requests';
import { useMay } from '@/lib/admin/team';

const RECENT_COUNT = 5;

/** The kinds of request that whoever is signed in may see. */
export function useOwnKinds(): RequestKind[] {
  const may = useMay();
  return REQUEST_KINDS.filter((kind) => may(REQUESTS[kind].area));
}

/** The newest requests of a kind, with their total. */
export function recentQuery(kind: RequestKind): ReturnType<typeof firstPageQuery<RequestOf>> {
  return firstPageQuery<RequestOf>(REQUESTS[kind].path, { limit: RECENT_COUNT });
}
