import type { RequestKind } from '@shared/rules/requests';
import { history } from '@shared/schema';
import { desc } from 'drizzle-orm';
import { readRequest } from '../../intake/requests';
import { isAmong } from '../../platform/bulk';
import type { Queryable } from '../../platform/database';

type Entry = typeof history.$inferSelect;

/** Newest first. */
export function readHistory(db: Queryable, subjectIds: string[]): Promise<Entry[]> {
  return db.select().from(history).where(isAmong(history.subjectId, subjectIds)).orderBy(desc(history.createdAt));
}

/** The request is read first, so that the route of one kind tells nothing about a record of another. */
export async function readRequestHistory(db: Queryable, kind: RequestKind, id: string): Promise<Entry[]> {
  return readHistory(db, [(await readRequest(db, kind, id)).id]);
}

/** A copy of someone's data says what happened, and not which member did it or was given it. */
export function withoutMembers({ memberId: _, ...entry }: Entry): Omit<Entry, 'memberId'> {
  return entry.event === 'assigned' ? { ...entry, details: {} } : entry;
}
