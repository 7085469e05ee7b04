import { people } from '@shared/schema';
import { and, not } from 'drizzle-orm';
import type { Person } from '../../intake/events';
import { hadOneOf, hasAddress } from '../../intake/people';
import type { Tx } from '../../platform/database';
import type { Scope, Subject } from '../../platform/declarations/tables';
import { AppError } from '../../platform/errors';
import { findSubject } from './subject';

/** An address that was merged into a page stays one of its former ones here, since it may have been mistyped. */
async function personWith(tx: Tx, email: string): Promise<Person | undefined> {
  const [person] = await tx
    .select()
    .from(people)
    .where(and(hasAddress(email), not(hadOneOf([email]))));
  return person;
}

/** This address, and all that are known to be the same person's. */
export async function ownAddresses(tx: Tx, email: string): Promise<string[]> {
  const person = await personWith(tx, email);
  if (!person) return [email];
  const added = person.otherEmails.filter((address) => !person.formerEmails.includes(address));
  return [...new Set([email, person.email, ...added])];
}

/** The addresses that were corrected or merged into this one. */
export async function formerAddressesOf(tx: Tx, email: string): Promise<string[]> {
  return (await personWith(tx, email))?.formerEmails ?? [];
}

/** The addresses that this one was corrected or merged into. */
export async function laterAddressesOf(tx: Tx, email: string): Promise<string[]> {
  const rows = await tx
    .select({ email: people.email })
    .from(people)
    .where(hadOneOf([email]))
    .orderBy(people.email);
  return rows.map((row) => row.email);
}

/** Their own addresses, with those of their former ones that the owner chose. A mistyped one may well be somebody else's. */
export async function withFormerAddresses(tx: Tx, email: string, chosen: string[] = []): Promise<string[]> {
  const former = await formerAddressesOf(tx, email);
  if (chosen.every((address) => former.includes(address)))
    return [...(await ownAddresses(tx, email)), ...new Set(chosen)];
  throw new AppError('conflict', {
    it: 'Uno degli indirizzi scelti non è tra i precedenti di questa persona. Cercala di nuovo.',
    en: 'One of the chosen addresses is not a former address of this person. Look them up again.',
  });
}

/** The rows that a former address leads to and the current one doesn't. */
export async function findLeftBehind({ tx, ctx, subject: current }: Scope, former: string): Promise<Subject> {
  const subject = await findSubject(tx, ctx, { emails: [former] });
  const known = new Set(Object.values(current.rows).flat());
  const unknown = (ids: string[]): string[] => ids.filter((id) => !known.has(id));
  const rows = Object.fromEntries(Object.entries(subject.rows).map(([table, ids]) => [table, unknown(ids)]));
  return { ...subject, rows, records: unknown(subject.records) };
}
