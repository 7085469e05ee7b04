import { auditEntryView, auditQuery } from '@shared/schema';
import { paged } from '../../http/responses';
import { route } from '../../http/route';
import { listEntries } from './service';

export const auditRoutes = [
  route({
    method: 'get',
    path: '/api/admin/audit',
    access: 'owner',
    summary: 'List the audit log, by kind or by the name or address of the member who acted',
    query: auditQuery,
    response: paged(auditEntryView),
    handle: ({ ctx, query }) => listEntries(ctx, query),
  }),
];
