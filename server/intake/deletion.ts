import type { RequestKind } from '@shared/rules/statuses';
import { history, offers, outbox, people, storedAnswers } from '@shared/schema';
import { and, eq, notExists } from 'drizzle-orm';
import { idsOf, isAmong } from '../platform/bulk';
import type { Tx } from '../platform/database';
import { lockSenders } from './people';
import { REQUEST_TABLES, type RequestTable } from './requests';

const { contact, quote, appointment } = REQUEST_TABLES;

/** Deletes those of these people who have no request and no offer left, with their notes, history and mail. */
export async function deleteEmptyPeople(tx: Tx, ids: string[]): Promise<void> {
  const hasNothing = [contact, quote, appointment, offers].map((table) =>
    notExists(tx.select({ id: table.id }).from(table).where(eq(table.personId, people.id))),
  );
  const gone = await tx
    .delete(people)
    .where(and(isAmong(people.id, ids), ...hasNothing))
    .returning({ id: people.id });
  await tx.delete(history).where(isAmong(history.subjectId, idsOf(gone)));
}

/**
 * Deletes requests with their CVs, history, stored answers and mail, and whoever is left with nothing. Answers the ids
 * that existed. Offers keep their own copy, and a conversion stays as a count that leads to nobody. Nobody is told.
 */
export async function deleteRequests(tx: Tx, kind: RequestKind, ids: string[]): Promise<string[]> {
  const senders = await lockSenders(tx, kind, ids);
  const table: RequestTable = REQUEST_TABLES[kind];
  const gone = idsOf(await tx.delete(table).where(isAmong(table.id, ids)).returning({ id: table.id }));
  await tx.delete(history).where(isAmong(history.subjectId, gone));
  await tx.delete(storedAnswers).where(isAmong(storedAnswers.subjectId, gone));
  await tx.delete(outbox).where(isAmong(outbox.aboutId, gone));
  await deleteEmptyPeople(tx, senders);
  return gone;
}
