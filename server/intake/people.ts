import type { RequestKind } from '@shared/rules/requests';
import { isSalesKind } from '@shared/rules/requests';
import { people, REQUEST_TABLES, type Sender } from '@shared/schema';
import { eq, or, type SQL, sql } from 'drizzle-orm';
import { idsOf, isAmong } from '../platform/bulk';
import { only, type Tx } from '../platform/database';
import { found } from '../platform/errors';
import type { Name, Person } from './events';

/** Whether this is the person's address, or one of their others. Should it be both for two people, it is the first one's. */
export function hasAddress(email: string | SQL): SQL {
  return sql`(people.email = ${email} or (people.other_emails ? ${email}
    and not exists (select from people as holder where holder.email = ${email})))`;
}

/**
 * The id of the person with this address, created if need be. A later submission never overwrites their name.
 * Their row stays locked until the transaction ends, so one person's submissions run one at a time.
 */
export async function personFor(
  tx: Tx,
  { email, firstName, lastName }: Pick<Sender, 'email' | 'firstName' | 'lastName'>,
  now: Date,
): Promise<string> {
  const [known] = await tx
    .update(people)
    .set({ lastActivityAt: now })
    .where(hasAddress(email))
    .returning({ id: people.id });
  if (known) return known.id;
  const rows = await tx
    .insert(people)
    .values({ email, firstName, lastName, lastActivityAt: now, createdAt: now, updatedAt: now })
    .onConflictDoUpdate({ target: people.email, set: { lastActivityAt: now } })
    .returning({ id: people.id });
  return only(rows).id;
}

/** The same for many senders at once, by address. A new person takes the name of their first entry. */
export async function peopleFor(
  tx: Tx,
  senders: (Name & { email: string })[],
  now: Date,
): Promise<Map<string, string>> {
  const firsts = new Map(
    senders.toReversed().map(({ email, firstName, lastName }) => [email, { email, firstName, lastName }]),
  );
  const { rows: known } = await tx.execute<{ id: string; email: string }>(sql`
    select people.id, sender.email from people, jsonb_array_elements_text(other_emails) as sender(email)
    where sender.email = any(${sql.param([...firsts.keys()])}::text[]) and ${hasAddress(sql`sender.email`)}
    order by people.id for no key update of people`);
  await tx
    .update(people)
    .set({ lastActivityAt: now })
    .where(isAmong(people.id, idsOf(known)));
  for (const { email } of known) firsts.delete(email);
  const { rows } = await tx.execute<{ id: string; email: string }>(sql`
    insert into people (email, first_name, last_name, last_activity_at, created_at, updated_at)
    select email, "firstName", "lastName", ${now}::timestamptz, ${now}::timestamptz, ${now}::timestamptz
    from json_to_recordset(${JSON.stringify([...firsts.values()])}) as sender(email text, "firstName" text, "lastName" text)
    order by email
    on conflict (email) do update set last_activity_at = excluded.last_activity_at
    returning id, email`);
  return new Map([...known, ...rows].map(({ id, email }) => [email, id]));
}

/** Records activity, from which retention runs. */
export async function touchPerson(tx: Tx, id: string, now: Date): Promise<void> {
  await tx.update(people).set({ lastActivityAt: now }).where(eq(people.id, id));
}

/** Whatever the admin changes counts as activity, from which retention runs. */
export async function updatePerson(tx: Tx, id: string, changes: Partial<Person>, now: Date): Promise<void> {
  await tx
    .update(people)
    .set({ ...changes, lastActivityAt: now, updatedAt: now })
    .where(eq(people.id, id));
}

/** Whatever still refers to the person is deleted with them. */
export async function deletePeople(tx: Tx, which: SQL | undefined): Promise<string[]> {
  return idsOf(await tx.delete(people).where(which).returning({ id: people.id }));
}

export const hadOneOf = (emails: string[]): SQL => sql`${people.formerEmails} ?| ${sql.param(emails)}::text[]`;

/** An erased address must not live on in the page of whoever it was corrected or merged into. */
export async function forgetFormerAddresses(tx: Tx, emails: string[]): Promise<void> {
  if (emails.length === 0) return;
  const erased = sql`${sql.param(emails)}::text[]`;
  await tx
    .update(people)
    .set({ formerEmails: sql`${people.formerEmails} - ${erased}`, otherEmails: sql`${people.otherEmails} - ${erased}` })
    .where(or(hadOneOf(emails), sql`${people.otherEmails} ?| ${erased}`));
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
  if (!isSalesKind(kind)) return [];
  const table = REQUEST_TABLES[kind];
  const withItsAddress = sql`select id from people as sender
    where sender.email = ${table.email} or sender.other_emails ? ${table.email} order by sender.email = ${table.email} desc limit 1`;
  return lockPeople(
    tx,
    sql`select coalesce(${table.personId}, (${withItsAddress})) from ${table} where ${isAmong(table.id, ids)}`,
  );
}
