import { type CorrectionForm, type Created, history, offers, outbox, people } from '@shared/schema';
import { and, eq, or, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type Tx, violates } from '../../platform/database';
import { AppError, fieldError, found } from '../../platform/errors';
import { isUnsent, scheduleDelivery } from '../../platform/mail/outbox';
import { checkNotStale } from '../../platform/stale-edit';
import { isForCustomer, type Person, recordEvent, SALES_TABLES, updatePerson } from './person';

/** Hears of a corrected address inside the transaction, to replace the private links that went to the wrong one. */
export type AddressListener = (
  tx: Tx,
  ctx: Context,
  personId: string,
  addresses: { from: string; to: string },
) => Promise<void>;

type Name = Pick<Person, 'firstName' | 'lastName'>;

const isDraftOf = (id: string) => and(eq(offers.personId, id), eq(offers.status, 'draft'));
const nextVersion = sql`${offers.version} + 1`;

/** Only where the mistyped name stands: a colleague who wrote from the same mailbox keeps theirs. */
async function rename(tx: Tx, person: Person, name: Name, updatedAt: Date): Promise<void> {
  const hasOldName = sql`fold_text(first_name) = fold_text(${person.firstName}) and fold_text(last_name) = fold_text(${person.lastName})`;
  for (const table of SALES_TABLES) {
    await tx
      .update(table)
      .set({ ...name, updatedAt })
      .where(and(eq(table.personId, person.id), hasOldName));
  }
  await tx
    .update(offers)
    .set({ ...name, version: nextVersion, updatedAt })
    .where(and(isDraftOf(person.id), hasOldName));
}

async function readdress(tx: Tx, { id, email: old }: Person, email: string, updatedAt: Date): Promise<void> {
  for (const table of SALES_TABLES) await tx.update(table).set({ email, updatedAt }).where(eq(table.personId, id));
  const isTheirs = and(eq(outbox.personId, id), isUnsent);
  const isToOld = and(isTheirs, isForCustomer, eq(outbox.recipient, old));
  // What the old address refused says nothing about the new one.
  const refused = await tx
    .update(outbox)
    .set({ status: 'waiting', reason: null, serverReply: null })
    .where(and(isToOld, eq(outbox.status, 'failed')))
    .returning({ id: outbox.id, kind: outbox.kind });
  for (const mail of refused) await scheduleDelivery(tx, mail);
  await tx.update(outbox).set({ recipient: email, updatedAt }).where(isToOld);
  await tx
    .update(outbox)
    .set({ replyTo: email, updatedAt })
    .where(and(isTheirs, eq(outbox.replyTo, old)));
}

/** Moves everything to the person who already had the address, and answers what that person now is. */
async function mergeInto(tx: Tx, person: Person, other: Person): Promise<Partial<Person>> {
  for (const table of [...SALES_TABLES, offers, outbox]) {
    await tx.update(table).set({ personId: other.id }).where(eq(table.personId, person.id));
  }
  await tx.update(history).set({ subjectId: other.id }).where(eq(history.subjectId, person.id));
  await tx.delete(people).where(eq(people.id, person.id));
  return {
    notes: [...other.notes, ...person.notes].toSorted((a, b) => a.writtenAt.localeCompare(b.writtenAt)),
    followUpDate: [other.followUpDate, person.followUpDate].filter(Boolean).toSorted()[0] ?? null,
    createdAt: new Date(Math.min(+person.createdAt, +other.createdAt)),
  };
}

function belongsTo({ firstName, lastName }: Person): AppError {
  return fieldError('conflict', 'email', {
    it: `questo indirizzo è già nella scheda di ${firstName} ${lastName}`,
    en: `this address already belongs to ${firstName} ${lastName}`,
  });
}

/** Corrects a name or an address, and answers the id of the person's page, which a merge changes. */
export function correctPerson(
  ctx: Context,
  id: string,
  form: CorrectionForm,
  listeners: AddressListener[],
): Promise<Created> {
  const { email, merge, expected, ...name } = form;
  return ctx.db
    .transaction(async (tx) => {
      const both = await tx
        .select()
        .from(people)
        .where(or(eq(people.id, id), eq(people.email, email)))
        .orderBy(people.id)
        .for('no key update');
      const person = found(both.filter((row) => row.id === id.toLowerCase()));
      checkNotStale(person, expected, form);
      const other = both.find((row) => row !== person);
      if (other && !merge) throw belongsTo(other);

      const now = ctx.clock.now();
      const isRenamed = name.firstName !== person.firstName || name.lastName !== person.lastName;
      const isReaddressed = email !== person.email;
      if (!isRenamed && !isReaddressed) return { id };
      if (isRenamed) await rename(tx, person, name, now);
      if (isReaddressed) {
        await readdress(tx, person, email, now);
        for (const listener of listeners) await listener(tx, ctx, id, { from: person.email, to: email });
      }
      const kept = other?.id ?? id;
      const changes = other ? await mergeInto(tx, person, other) : { email };
      const addresses = [person.email, ...person.formerEmails, ...(other?.formerEmails ?? [])];
      const formerEmails = [...new Set(addresses)].filter((address) => address !== email);
      await updatePerson(tx, kept, { ...changes, formerEmails, ...(isRenamed && name) }, now);
      await recordEvent(tx, kept, other ? 'merged' : 'corrected', now, { isRenamed, isReaddressed });
      return { id: kept };
    })
    .catch((error) => {
      // A first request from the new address arrived in the meantime.
      throw violates(error, 'people_email_unique') ? new AppError('conflict') : error;
    });
}
