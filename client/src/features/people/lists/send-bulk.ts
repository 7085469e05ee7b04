import type { Decision } from '@shared/forms/decisions';
import { MAX_BULK_IDS } from '@shared/rules/bulk';
import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS } from '@shared/rules/requests';
import type { QuoteOutcome } from '@shared/rules/statuses';
import type { BulkForm, BulkResult } from '@shared/schema';
import { type ListedRequest, stateOf } from '@/lib/admin/requests';
import { api } from '@/lib/api';
import type { BodyOf } from '@/lib/contract';

export type BulkOrder = Omit<BulkForm, 'ids'> & Decision & { outcome?: QuoteOutcome };

/** The server counts a row that needed no change as done. */
function isAsOrdered(row: ListedRequest, { action, status, outcome, assigneeId }: BulkOrder): boolean {
  if (action === 'assign') return row.assigneeId === assigneeId;
  return action === 'status' && row.status === status && (!outcome || ('outcome' in row && row.outcome === outcome));
}

/** `done` counts the rows that changed, and `already` those that had no need to. */
type Outcome = Required<BulkResult> & { already: number };

/** One sender's rows stay in one call, which writes to them once. */
function batchesOf(rows: ListedRequest[]): ListedRequest[][] {
  const senderOf = ({ email }: ListedRequest): string | undefined => email?.toLowerCase();
  const batches: ListedRequest[][] = [];
  for (const sender of new Set(rows.map(senderOf))) {
    const theirs = rows.filter((row) => senderOf(row) === sender);
    const last = batches.at(-1);
    if (last && last.length + theirs.length <= MAX_BULK_IDS) last.push(...theirs);
    else while (theirs.length > 0) batches.push(theirs.splice(0, MAX_BULK_IDS));
  }
  return batches;
}

/** A selection of any length, in as many calls as it takes. */
export async function sendBulk(kind: RequestKind, order: BulkOrder, rows: ListedRequest[]): Promise<Outcome> {
  const total: Outcome = { done: 0, already: 0, kept: [], refused: [] };
  for (const batch of batchesOf(rows)) {
    const ids = batch.map(({ id }) => id);
    const expectedById = Object.fromEntries(
      batch.map((row) => [row.id, { ...stateOf(row), assigneeId: row.assigneeId }]),
    );
    const body = { ...order, ids, expectedById } as BodyOf<'POST', `${(typeof REQUESTS)[RequestKind]['path']}/bulk`>;
    const part = await api(`${REQUESTS[kind].path}/bulk`, { body });
    const already = batch.filter((row) => isAsOrdered(row, order) && !part.kept.includes(row.id)).length;
    total.already += already;
    total.done += Math.max(part.done - already, 0);
    total.kept.push(...part.kept);
    total.refused.push(...(part.refused ?? []));
  }
  return total;
}
