import { MAX_IMPORT_BYTES } from '@shared/rules/imports';
import {
  APPLICATION_STATUSES,
  APPOINTMENT_STATUSES,
  CONTACT_STATUSES,
  QUOTE_STATUSES,
  type RequestKind,
} from '@shared/rules/statuses';
import { exportQuery, importOptions, importQuery } from '@shared/schema';
import { download } from '../../http/answers';
import { disconnectSignal } from '../../http/disconnect';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { CSV_TYPE } from '../../platform/csv';
import { exportRequests } from './export/service';
import { importAnswer } from './import/answer';
import { importLeads } from './import/service';

function exportRoute(ctx: Context, kind: RequestKind, list: string, statuses: readonly string[]): Route {
  return route({
    method: 'get',
    path: `/api/admin/${list}/export`,
    summary: `Export the ${kind} requests, as filtered and sorted, to CSV`,
    query: exportQuery(kind, statuses),
    answer: download(CSV_TYPE),
    handle: ({ query, caller }) => exportRequests(ctx, kind, query, query.language ?? caller.language),
  });
}

/** These come before the lists' own routes, which would take "export" for an id. */
export function spreadsheetRoutes(ctx: Context): Route[] {
  return [
    exportRoute(ctx, 'contact', 'contacts', CONTACT_STATUSES),
    exportRoute(ctx, 'quote', 'soc-quotes', QUOTE_STATUSES),
    exportRoute(ctx, 'appointment', 'appointments', APPOINTMENT_STATUSES),
    exportRoute(ctx, 'application', 'job-applications', APPLICATION_STATUSES),
    route({
      method: 'post',
      path: '/api/admin/contacts/import',
      summary: 'Import leads from CSV or XLSX or, with dryRun, only preview them',
      query: importQuery,
      body: importOptions,
      upload: { field: 'file', maxBytes: MAX_IMPORT_BYTES },
      answer: importAnswer,
      handle: ({ file, body, query, caller, res }) =>
        importLeads(ctx, { file, options: body, ...query, language: caller.language, signal: disconnectSignal(res) }),
    }),
  ];
}
