import { people } from '@shared/schema';
import { eq, type SQL, sql } from 'drizzle-orm';
import type { Tx } from '../../platform/database';
import { AppError } from '../../platform/errors';
import { findSubject, type Subject } from './subject';

const hadOneOf = (emails: string[]): SQL => sql`${people.formerEmails} ?| ${sql.param(emails)}::text[]`;

/** The addresses that were corrected or merged into this one. */
export async function formerAddressesOf(tx: Tx, email: string): Promise<string[]> {
  const [person] = await tx.select({ emails: people.formerEmails }).from(people).where(eq(people.email, email));
  return person?.emails ?? [];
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

/** An address with those of its former ones that the owner chose. A mistyped one may well be somebody else's. */
export async function withFormerAddresses(tx: Tx, email: string, chosen: string[] = []): Promise<string[]> {
  const former = await formerAddressesOf(tx, email);
  if (chosen.every((address) => former.includes(address))) return [email, ...new Set(chosen)];
  throw new AppError('conflict', {
    it: 'Uno degli indirizzi scelti non è tra i precedenti di questa persona. Cercala di nuovo.',
    en: 'One of the chosen addresses is not a former address of this person. Look them up again.',
  });
}

/** The rows that a former address leads to and the current one doesn't. */
export async function findLeftBehind(tx: Tx, former: string, current: Subject): Promise<Subject> {
  const subject = await findSubject(tx, { emails: [former] });
  for (const key of Object.keys(subject) as (keyof Subject)[]) {
    const known = new Set(current[key]);
    subject[key] = subject[key].filter((id) => !known.has(id));
  }
  return subject;
}

/** An erased address must not live on in the page of whoever it was corrected into. */
export async function forgetFormerAddresses(tx: Tx, emails: string[]): Promise<void> {
  if (emails.length === 0) return;
  const formerEmails = sql`${people.formerEmails} - ${sql.param(emails)}::text[]`;
  await tx.update(people).set({ formerEmails }).where(hadOneOf(emails));
}
