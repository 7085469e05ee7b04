import { AUDIT_KINDS } from '@shared/rules/audit';
import { auditEntryView, listQuery } from '@shared/schema';
import { paged } from '../../http/responses';
import { route } from '../../http/route';
import { listEntries } from './service';

export const auditRoutes = [
  route({
    method: 'get',
    path: '/api/admin/audit',
    access: 'owner',
    summary: 'List the audit log, by kind (status) or by the member who acted (q)',
    query: listQuery(AUDIT_KINDS),
    response: paged(auditEntryView),
    handle: ({ ctx, query }) => listEntries(ctx, query),
  }),
];
