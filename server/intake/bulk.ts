import type { RequestKind } from '@shared/rules/statuses';
import { appointments, type BulkForm, type BulkResult } from '@shared/schema';
import { and, eq, gt, not } from 'drizzle-orm';
import { isAmong } from '../platform/bulk';
import type { Context } from '../platform/context';
import type { Tx } from '../platform/database';
import { AppError } from '../platform/errors';
import { deleteRequests } from './deletion';
import { lockSenders } from './people';

/** Deleting tells nobody, so a call that its customer still expects has to be cancelled first. */
async function expectedCalls(tx: Tx, ids: string[], now: Date): Promise<string[]> {
  const { id, status, endsAt, isSpam, isDemo } = appointments;
  await lockSenders(tx, 'appointment', ids);
  const rows = await tx
    .select({ id })
    .from(appointments)
    .where(and(isAmong(id, ids), eq(status, 'scheduled'), gt(endsAt, now), not(isSpam), not(isDemo)));
  return rows.map((row) => row.id);
}

/** Each mark is its own transaction, as from the drawer, and one that is set already changes nothing. */
export async function changeInBulk(
  { db, clock }: Context,
  kind: RequestKind,
  { action, ids }: BulkForm,
  setSpam: (id: string, isSpam: boolean) => Promise<unknown>,
): Promise<BulkResult> {
  if (action === 'delete') {
    return db.transaction(async (tx) => {
      const kept = kind === 'appointment' ? await expectedCalls(tx, ids, clock.now()) : [];
      const others = ids.filter((id) => !kept.includes(id));
      return { done: (await deleteRequests(tx, kind, others)).length, kept };
    });
  }
  let done = 0;
  for (const id of new Set(ids)) {
    try {
      await setSpam(id, action === 'spam');
      done++;
    } catch (error) {
      if (!(error instanceof AppError && error.code === 'not_found')) throw error;
    }
  }
  return { done, kept: [] };
}
