import { isDeepStrictEqual } from 'node:util';
import { REQUESTS, type RequestKind } from '@shared/rules/requests';
import { REQUEST_TABLES } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { memberOf } from '../platform/actor';
import type { Context } from '../platform/context';
import { only, type Tx, transaction } from '../platform/database';
import { type Event, emit } from '../platform/events';
import { lockSenders, personFor, touchPerson } from './people';
import { type RequestRow, type RequestTable, readRequest } from './requests';

type Changes<Kind extends RequestKind> = Partial<RequestRow<Kind>>;

/** Writes the changes that really change a locked row, and says so with an event. With none, nothing is touched. */
export async function applyChanges<Kind extends RequestKind>(
  tx: Tx,
  ctx: Context,
  kind: Kind,
  row: RequestRow<Kind>,
  changes: Changes<Kind>,
  now: Date,
): Promise<RequestRow<Kind>> {
  const before: Record<string, unknown> = row;
  const changed = Object.entries(changes).filter(
    ([key, value]) => value !== undefined && !isDeepStrictEqual(value, before[key]),
  );
  if (changed.length === 0) return row;

  const table: RequestTable = REQUEST_TABLES[kind];
  const isNoteEdit = changed.some(([key]) => key === REQUESTS[kind].notesField);
  const signature = isNoteEdit && { notesEditedBy: memberOf(ctx.actor)?.id ?? null, notesEditedAt: now };
  const values = { ...Object.fromEntries(changed), ...signature, updatedAt: now };
  const after = only<RequestRow>(await tx.update(table).set(values).where(eq(table.id, row.id)).returning());
  if ('personId' in after && after.personId) await touchPerson(tx, after.personId, now);
  await emit(tx, ctx, 'request.changed', { kind, request: after, before: row, at: now } as Event<'request.changed'>);
  return after as RequestRow<Kind>;
}

/** Locks a request and its person, in the order that every writer follows, so that none waits for another in a circle. */
export async function lockRequest<Kind extends RequestKind>(tx: Tx, kind: Kind, id: string): Promise<RequestRow<Kind>> {
  await lockSenders(tx, kind, [id]);
  return readRequest(tx, kind, id, { lock: true });
}

/** Changes one request in a transaction. `decide` sees the row as it is now, not as a stale page showed it. */
export function changeRequest<Kind extends RequestKind>(
  ctx: Context,
  kind: Kind,
  id: string,
  decide: (row: RequestRow<Kind>, tx: Tx, now: Date) => Changes<Kind> | Promise<Changes<Kind>>,
): Promise<RequestRow<Kind>> {
  return transaction(ctx.db, async (tx) => {
    const row = await lockRequest(tx, kind, id);
    const now = ctx.clock.now();
    return applyChanges(tx, ctx, kind, row, await decide(row, tx, now), now);
  });
}

/** The changes that mark a request as spam or restore it. A restored sales request joins its person. */
export async function spamChanges(
  tx: Tx,
  row: RequestRow,
  isSpam: boolean,
  now: Date,
): Promise<{ isSpam: boolean; personId?: string }> {
  const needsPerson = !isSpam && 'personId' in row && !row.personId;
  return needsPerson ? { isSpam, personId: await personFor(tx, row, now) } : { isSpam };
}

export function markSpam<Kind extends RequestKind>(
  ctx: Context,
  kind: Kind,
  id: string,
  isSpam: boolean,
): Promise<RequestRow<Kind>> {
  return changeRequest(ctx, kind, id, (row, tx, now) => spamChanges(tx, row, isSpam, now) as Promise<Changes<Kind>>);
}
