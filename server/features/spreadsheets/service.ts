import { ASSIGNEE } from '@shared/rules/assignment';
import type { Language } from '@shared/rules/language';
import { type RequestKind, requestWords } from '@shared/rules/requests';
import { romeDay } from '@shared/rules/rome-time';
import type { Assignment, ExportQuery } from '@shared/schema';
import type { Download } from '../../http/responses';
import { readRequests } from '../../intake/listing';
import type { RequestRow } from '../../intake/requests';
import type { Context } from '../../platform/context';
import { csvFile } from '../../platform/csv';
import { transaction } from '../../platform/database';
import type { ExportColumn, RequestExport } from '../../platform/declarations/declaration';
import { emit } from '../../platform/events';
import { listMembers } from '../../platform/members';

declare module '../../platform/events' {
  interface Events {
    'requests.exported': { kind: RequestKind };
  }
}

const BATCH_ROWS = 250;

/** Comes last, and only for a team, so that every other column keeps its place. */
async function assigneeColumn({ db, config }: Context): Promise<ExportColumn<Assignment>[]> {
  const names = new Map((await listMembers(db, config)).map(({ id, name }) => [id, name]));
  return names.size > 1 ? [[ASSIGNEE, ({ assigneeId }) => names.get(assigneeId ?? '') ?? null]] : [];
}

/** A list as filtered and sorted, read a batch at a time as the download asks for more. No connection is held in between. */
export async function exportRequests(
  ctx: Context,
  { kind, columns }: RequestExport,
  query: ExportQuery,
  language: Language,
): Promise<Download> {
  const read = (cursor: string | null) => readRequests(ctx, kind, { ...query, cursor, limit: BATCH_ROWS });
  // Read before the answer begins, so that an outage is a 503 and not a broken file.
  let batch = await read(null);
  await transaction(ctx.db, (tx) => emit(tx, ctx, 'requests.exported', { kind, at: ctx.clock.now() }));

  async function* rows(): AsyncGenerator<RequestRow> {
    yield* batch.rows;
    while (batch.nextCursor) {
      batch = await read(batch.nextCursor);
      yield* batch.rows;
    }
  }
  return csvFile(
    `${requestWords(kind, language).fileName}-${romeDay(ctx.clock.now())}.csv`,
    [...columns, ...(await assigneeColumn(ctx))].map(([heading, cell]) => ({
      heading: heading[language],
      cell: (row) => cell(row as never, language),
    })),
    rows(),
  );
}
