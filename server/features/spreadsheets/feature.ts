import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS } from '@shared/rules/requests';
import type { RequestDefinition } from '@shared/rules/requests/definition';
import { exportQuery } from '@shared/schema';
import type { AppParts, Feature } from '../../http/feature';
import { download } from '../../http/responses';
import { route } from '../../http/route';
import { CSV_TYPE } from '../../platform/csv';
import type { RequestExport } from '../../platform/declarations/declaration';
import { exportRequests } from './service';

function exportRoute(list: RequestExport) {
  const { path, area }: RequestDefinition = REQUESTS[list.kind];
  return route({
    method: 'get',
    path: `${path}/export` as `${(typeof REQUESTS)[RequestKind]['path']}/export`,
    access: area,
    summary: `Export the ${list.kind} requests, as filtered and sorted, to CSV`,
    query: exportQuery(list.kind),
    response: download(CSV_TYPE),
    handle: ({ ctx, query, caller }) => exportRequests(ctx, list, query, query.language ?? caller.language),
  });
}

export const spreadsheetsFeature = {
  routes: ({ ctx }: AppParts) =>
    ctx.features.flatMap((feature) => (feature.export ? [exportRoute(feature.export)] : [])),
} satisfies Feature;
