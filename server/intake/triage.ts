import { isDeepStrictEqual } from 'node:util';
import type { RequestKind } from '@shared/rules/statuses';
import { outbox, people } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Context } from '../platform/context';
import { only, type Tx } from '../platform/database';
import { dropMail } from '../platform/mail/outbox';
import { recordHistory } from './history';
import { lockSenders, personFor } from './people';
import { REQUEST_TABLES, type RequestRow, type RequestTable, readRequest } from './requests';

type Changes<Kind extends RequestKind> = Partial<RequestRow<Kind>>;

/** What history records: a change of one of these columns, as this event. */
const EVENTS: Record<string, string> = {
  status: 'status',
  outcome: 'outcome',
  appointmentDate: 'moved',
  isSpam: 'spam',
};

const forHistory = (value: unknown): string | boolean | null =>
  value instanceof Date ? value.toISOString() : (value as string | boolean | null);

/** Writes the changes that really change a locked row, with their history. With none, nothing is touched. */
export async function applyChanges<Kind extends RequestKind>(
  tx: Tx,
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
  const values = { ...Object.fromEntries(changed), updatedAt: now };
  const after = only<RequestRow>(await tx.update(table).set(values).where(eq(table.id, row.id)).returning());
  for (const [key, value] of changed) {
    const event = EVENTS[key];
    const details = { from: forHistory(before[key]), to: forHistory(value) };
    if (event) await recordHistory(tx, { subjectKind: kind, subjectId: row.id, event, details, createdAt: now });
  }
  if (after.isSpam && !row.isSpam) await dropMail(tx, eq(outbox.aboutId, row.id), 'spam', now);
  if ('personId' in after && after.personId) {
    await tx.update(people).set({ lastActivityAt: now }).where(eq(people.id, after.personId));
  }
  return after as RequestRow<Kind>;
}

/** Locks a request and its person, in the order that every writer follows, so that none waits for another in a circle. */
export async function lockRequest<Kind extends RequestKind>(tx: Tx, kind: Kind, id: string): Promise<RequestRow<Kind>> {
  await lockSenders(tx, kind, [id]);
  return readRequest(tx, kind, id, { lock: true });
}

/** Changes one request in a transaction. `decide` sees the row as it is now, not as a stale page showed it. */
export function changeRequest<Kind extends RequestKind>(
  { db, clock }: Context,
  kind: Kind,
  id: string,
  decide: (row: RequestRow<Kind>, tx: Tx, now: Date) => Changes<Kind> | Promise<Changes<Kind>>,
): Promise<RequestRow<Kind>> {
  return db.transaction(async (tx) => {
    const row = await lockRequest(tx, kind, id);
    const now = clock.now();
    return applyChanges(tx, kind, row, await decide(row, tx, now), now);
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
