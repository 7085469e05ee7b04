import type { RequestKind } from '@shared/rules/statuses';
import { people, type Sender } from '@shared/schema';
import { eq, type SQL, sql } from 'drizzle-orm';
import { idsOf, isAmong } from '../platform/bulk';
import { only, type Tx } from '../platform/database';
import { found } from '../platform/errors';
import { REQUEST_TABLES } from './requests';

/**
 * The id of the person with this address, created if need be. A later submission never overwrites their name.
 * Their row stays locked until the transaction ends, so one person's submissions take turns.
 */
export async function personFor(
  tx: Tx,
  { email, firstName, lastName }: Pick<Sender, 'email' | 'firstName' | 'lastName'>,
  now: Date,
): Promise<string> {
  const rows = await tx
    .insert(people)
    .values({ email, firstName, lastName, lastActivityAt: now, createdAt: now, updatedAt: now })
    .onConflictDoUpdate({ target: people.email, set: { lastActivityAt: now } })
    .returning({ id: people.id });
  return only(rows).id;
}

export async function lockPerson(tx: Tx, id: string): Promise<typeof people.$inferSelect> {
  return found(await tx.select().from(people).where(eq(people.id, id)).for('no key update'));
}

/**
 * Locks the people whose ids a query selects. A merge that commits during the wait gives their rows to somebody else,
 * so the query is asked again until it names nobody who isn't locked.
 */
export async function lockPeople(tx: Tx, ids: SQL): Promise<string[]> {
  const select = () => tx.select({ id: people.id }).from(people).where(sql`${people.id} = any(array(${ids}))`);
  for (;;) {
    const locked = new Set(idsOf(await select().orderBy(people.id).for('no key update')));
    const current = idsOf(await select());
    if (current.every((id) => locked.has(id))) return current;
  }
}

/**
 * Locks the people who sent these requests, which every writer does before it locks a request. Spam has no person, but
 * joins the one with its address when it is restored.
 */
export async function lockSenders(tx: Tx, kind: RequestKind, ids: string[]): Promise<string[]> {
  if (kind === 'application') return [];
  const table = REQUEST_TABLES[kind];
  const withItsAddress = sql`select id from people as sender where sender.email = ${table.email}`;
  return lockPeople(
    tx,
    sql`select coalesce(${table.personId}, (${withItsAddress})) from ${table} where ${isAmong(table.id, ids)}`,
  );
}
