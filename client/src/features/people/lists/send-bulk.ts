import type { CandidateMessage } from '@shared/forms/application';
import { MAX_BULK_IDS } from '@shared/rules/bulk';
import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS } from '@shared/rules/requests';
import type { QuoteOutcome } from '@shared/rules/statuses';
import type { BulkForm, BulkResult } from '@shared/schema';
import { type RequestOf, stateOf } from '@/lib/admin/requests';
import { api } from '@/lib/api';
import type { BodyOf } from '@/lib/contract';

export type BulkOrder = Omit<BulkForm, 'ids'> & { outcome?: QuoteOutcome; message?: CandidateMessage };

/** A selection of any length, in as many calls as it takes. */
export async function sendBulk(kind: RequestKind, order: BulkOrder, rows: RequestOf[]): Promise<Required<BulkResult>> {
  const total: Required<BulkResult> = { done: 0, kept: [], refused: [] };
  for (let start = 0; start < rows.length; start += MAX_BULK_IDS) {
    const batch = rows.slice(start, start + MAX_BULK_IDS);
    const ids = batch.map(({ id }) => id);
    const expectedById = Object.fromEntries(batch.map((row) => [row.id, stateOf(row)]));
    const body = { ...order, ids, expectedById } as BodyOf<'POST', `${(typeof REQUESTS)[RequestKind]['path']}/bulk`>;
    const part = await api(`${REQUESTS[kind].path}/bulk`, { body });
    total.done += part.done;
    total.kept.push(...part.kept);
    total.refused.push(...(part.refused ?? []));
  }
  return total;
}
