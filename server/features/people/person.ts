import { appointments, contactRequests, outbox, people, socQuotes } from '@shared/schema';
import { eq, type SQL, sql } from 'drizzle-orm';
import { recordHistory } from '../../intake/history';
import type { Tx } from '../../platform/database';

export type Person = typeof people.$inferSelect;

export const SALES_TABLES = [contactRequests, socQuotes, appointments];

/** Whatever the admin changes counts as activity, from which retention runs. */
export async function updatePerson(tx: Tx, id: string, changes: Partial<Person>, now: Date): Promise<void> {
  await tx
    .update(people)
    .set({ ...changes, lastActivityAt: now, updatedAt: now })
    .where(eq(people.id, id));
}

export function recordEvent(tx: Tx, id: string, event: string, now: Date, details = {}): Promise<void> {
  return recordHistory(tx, { subjectKind: 'person', subjectId: id, event, details, createdAt: now });
}

/** The mail about a person that is written to them. The rest tells the owner, and its kind says so. */
export const isForCustomer: SQL = sql`${outbox.kind} !~ '_(notice|missing)$'`;
