import type { RequestKind } from '@shared/rules/requests';
import { people, REQUEST_TABLES } from '@shared/schema';
import { and, not, sql } from 'drizzle-orm';
import { idsOf, isAmong } from '../platform/bulk';
import type { Context } from '../platform/context';
import type { Tx } from '../platform/database';
import { emit } from '../platform/events';
import { deletePeople, lockSenders } from './people';
import { hasRecord } from './prospects';
import type { RequestTable } from './requests';
/** Deletes those of these people who have no request and no offer left, with their notes, history and mail. */
export async function deleteEmptyPeople(tx: Tx, ctx: Context, ids: string[]): Promise<void> {
  const gone = await deletePeople(tx, and(isAmong(people.id, ids), not(hasRecord(ctx, sql`people.id`))));
  if (gone.length > 0) await emit(tx, ctx, 'records.deleted', { ids: gone, at: ctx.clock.now() });
}

/**
 * Deletes requests with all that is about them, and whoever is left with nothing. Answers the ids that existed.
 * Offers keep their own copy, and a conversion stays as a count that leads to nobody. Nobody is told.
 */
export async function deleteRequests(tx: Tx, ctx: Context, kind: RequestKind, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const senders = await lockSenders(tx, kind, ids);
  const table: RequestTable = REQUEST_TABLES[kind];
  const gone = idsOf(await tx.delete(table).where(isAmong(table.id, ids)).returning({ id: table.id }));
  await emit(tx, ctx, 'records.deleted', { ids: gone, at: ctx.clock.now() });
  await deleteEmptyPeople(tx, ctx, senders);
  return gone;
}
