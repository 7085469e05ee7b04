import type { Language, Localized } from '@shared/rules/language';
import { romeDay } from '@shared/rules/rome-time';
import type { RequestKind } from '@shared/rules/statuses';
import type { ExportQuery } from '@shared/schema';
import type { Download } from '../../../http/answers';
import { readRequests } from '../../../intake/listing';
import type { RequestRow } from '../../../intake/requests';
import type { Context } from '../../../platform/context';
import { csvFile } from '../../../platform/csv';
import { exportColumns } from './columns';

const BATCH_ROWS = 250;

const FILE_NAMES: Record<RequestKind, Localized> = {
  contact: { it: 'contatti', en: 'contacts' },
  quote: { it: 'preventivi', en: 'quote-requests' },
  appointment: { it: 'appuntamenti', en: 'appointments' },
  application: { it: 'candidature', en: 'applications' },
};

/** A list as filtered and sorted, read a batch at a time as the download asks for more. No connection is held in between. */
export async function exportRequests(
  ctx: Context,
  kind: RequestKind,
  query: ExportQuery,
  language: Language,
): Promise<Download> {
  const read = (cursor: string | null) => readRequests(ctx.db, kind, { ...query, cursor, limit: BATCH_ROWS });
  // Read before the answer begins, so that an outage is a 503 and not a broken file.
  let batch = await read(null);

  async function* rows(): AsyncGenerator<RequestRow> {
    yield* batch.rows;
    while (batch.nextCursor) {
      batch = await read(batch.nextCursor);
      yield* batch.rows;
    }
  }
  return csvFile(
    `${FILE_NAMES[kind][language]}-${romeDay(ctx.clock.now())}.csv`,
    exportColumns(kind, language),
    rows(),
  );
}
