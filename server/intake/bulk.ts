import type { Language } from '@shared/rules/language';
import type { RequestKind } from '@shared/rules/statuses';
import { appointments, type BulkResult } from '@shared/schema';
import { and, eq, gt, not } from 'drizzle-orm';
import { idsOf, isAmong } from '../platform/bulk';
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

export function deleteInBulk({ db, clock }: Context, kind: RequestKind, ids: string[]): Promise<BulkResult> {
  return db.transaction(async (tx) => {
    const kept = kind === 'appointment' ? await expectedCalls(tx, ids, clock.now()) : [];
    const others = ids.filter((id) => !kept.includes(id));
    return { done: (await deleteRequests(tx, kind, others)).length, kept };
  });
}

/**
 * Each change is its own transaction, as from the drawer, so a refused one stops no other, and one that was made
 * already changes nothing. A request that no longer exists is passed over.
 */
export async function changeInBulk(
  ids: string[],
  language: Language,
  change: (id: string) => Promise<unknown>,
): Promise<BulkResult> {
  const refused: NonNullable<BulkResult['refused']> = [];
  let done = 0;
  for (const id of new Set(ids)) {
    try {
      await change(id);
      done++;
    } catch (error) {
      if (!(error instanceof AppError && error.status < 500)) throw error;
      if (error.code !== 'not_found') refused.push({ id, code: error.code, message: error.text[language] });
    }
  }
  return { done, kept: idsOf(refused), refused: refused.length > 0 ? refused : undefined };
}
