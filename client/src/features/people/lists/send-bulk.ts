import { MAX_BULK_IDS } from '@shared/rules/bulk';
import type { RequestKind } from '@shared/rules/statuses';
import type { BulkForm, BulkResult } from '@shared/schema';
import { INBOXES, type RequestOf, stateOf } from '@/lib/admin/requests';
import { api } from '@/lib/api';

export type BulkOrder = Omit<BulkForm, 'ids'> &
  Pick<BulkForm<'quote'>, 'outcome'> &
  Pick<BulkForm<'application'>, 'message'>;

/** A selection of any length, in as many calls as it takes. */
export async function sendBulk(kind: RequestKind, order: BulkOrder, rows: RequestOf[]): Promise<Required<BulkResult>> {
  const total: Required<BulkResult> = { done: 0, kept: [], refused: [] };
  for (let start = 0; start < rows.length; start += MAX_BULK_IDS) {
    const batch = rows.slice(start, start + MAX_BULK_IDS);
    const ids = batch.map(({ id }) => id);
    const expectedById = Object.fromEntries(batch.map((row) => [row.id, stateOf(row)]));
    const part = await api<BulkResult>(`${INBOXES[kind].path}/bulk`, { body: { ...order, ids, expectedById } });
    total.done += part.done;
    total.kept.push(...part.kept);
    total.refused.push(...(part.refused ?? []));
  }
  return total;
}
