import { ASSIGNEE } from '@shared/rules/assignment';
import type { Language } from '@shared/rules/language';
import { type RequestKind, requestWords } from '@shared/rules/requests';
import { romeDay } from '@shared/rules/rome-time';
import type { Assignment, ExportQuery } from '@shared/schema';
import type { Download } from '../../http/responses';
import { readRequests } from '../../intake/listing';
import type { Context } from '../../platform/context';
import { csvFile } from '../../platform/csv';
import { transaction } from '../../platform/database';
import type { ExportColumn, RequestExport } from '../../platform/declarations/declaration';
import { emit } from '../../platform/events';
import { listMembers } from '../../platform/members';
import { streamRows } from '../../platform/paging';

declare module '../../platform/events' {
  interface Events {
    'requests.exported': { kind: RequestKind };
  }
}

/** Comes last, and only for a team, so that every other column keeps its place. */
async function assigneeColumn({ db, config }: Context): Promise<ExportColumn<Assignment>[]> {
  const names = new Map((await listMembers(db, config)).map(({ id, name }) => [id, name]));
  return names.size > 1 ? [[ASSIGNEE, ({ assigneeId }) => names.get(assigneeId ?? '') ?? null]] : [];
}

/** A list as filtered and sorted. */
export async function exportRequests(
  ctx: Context,
  { kind, columns }: RequestExport,
  query: ExportQuery,
  language: Language,
): Promise<Download> {
  const rows = await streamRows(({ cursor, limit }) => readRequests(ctx, kind, { ...query, cursor, limit }));
  await transaction(ctx.db, (tx) => emit(tx, ctx, 'requests.exported', { kind, at: ctx.clock.now() }));
  return csvFile(
    `${requestWords(kind, language).fileName}-${romeDay(ctx.clock.now())}.csv`,
    [...columns, ...(await assigneeColumn(ctx))].map(([heading, cell]) => ({
      heading: heading[language],
      cell: (row) => cell(row as never, language),
    })),
    rows,
  );
}
