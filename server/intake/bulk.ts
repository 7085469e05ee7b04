import type { Language } from '@shared/rules/language';
import type { RequestKind } from '@shared/rules/requests';
import type { BulkResult } from '@shared/schema';
import { idsOf } from '../platform/bulk';
import type { Context } from '../platform/context';
import type { Tx } from '../platform/database';
import { transaction } from '../platform/database';
import { AppError } from '../platform/errors';
import { emit } from '../platform/events';
import { deleteRequests } from './deletion';

/** Answers those of the requests that must not be deleted as they stand. */
export type FindKept = (tx: Tx, ids: string[], now: Date) => Promise<string[]>;

export function deleteInBulk(ctx: Context, kind: RequestKind, ids: string[], findKept?: FindKept): Promise<BulkResult> {
  return transaction(ctx.db, async (tx) => {
    const kept = (await findKept?.(tx, ids, ctx.clock.now())) ?? [];
    const others = ids.filter((id) => !kept.includes(id));
    const gone = await deleteRequests(tx, ctx, kind, others);
    if (gone.length > 0) await emit(tx, ctx, 'requests.deleted', { kind, ids: gone, at: ctx.clock.now() });
    return { done: gone.length, kept };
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
