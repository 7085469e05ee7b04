import { type CorrectionForm, type Created, people } from '@shared/schema';
import { eq, or } from 'drizzle-orm';
import { assigneeOfPerson } from '../../intake/assignees';
import type { Person } from '../../intake/events';
import { deletePeople, hasAddress, updatePerson } from '../../intake/people';
import { readdressSender, renameSender } from '../../intake/senders';
import type { Context } from '../../platform/context';
import { type Tx, transaction, violates } from '../../platform/database';
import { personalTables } from '../../platform/declarations/tables';
import { AppError, fieldError, found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { checkNotStale } from '../../platform/stale-edit';

/** Moves everything to the person who already had the address, and answers what that person now is. */
async function mergeInto(tx: Tx, ctx: Context, person: Person, other: Person): Promise<Partial<Person>> {
  const assignee = (await assigneeOfPerson(tx, ctx, other.id)) ?? (await assigneeOfPerson(tx, ctx, person.id));
  for (const { merge } of personalTables(ctx)) if (typeof merge !== 'string') await merge(tx, person.id, other.id);
  await deletePeople(tx, eq(people.id, person.id));
  return {
    notes: [...other.notes, ...person.notes].toSorted((a, b) => a.writtenAt.localeCompare(b.writtenAt)),
    assigneeId: assignee?.id ?? null,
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

/** A corrected address was wrong, and goes. One that is merged, or swapped with another of theirs, is still theirs. */
function otherEmailsAfter(person: Person, other: Person | undefined, email: string): string[] {
  const keepsOld = other || person.otherEmails.includes(email);
  const addresses = [...(other?.otherEmails ?? []), ...person.otherEmails, ...(keepsOld ? [person.email] : [])];
  return [...new Set(addresses)].filter((address) => address !== (other?.email ?? email));
}

/** Corrects a name or an address, and answers the id of the person's page, which a merge changes. */
export function correctPerson(ctx: Context, id: string, form: CorrectionForm): Promise<Created> {
  const { email, merge, expected, ...name } = form;
  return transaction(ctx.db, async (tx) => {
    const both = await tx
      .select()
      .from(people)
      .where(or(eq(people.id, id), hasAddress(email)))
      .orderBy(people.id)
      .for('no key update');
    const person = found(both.filter((row) => row.id === id));
    checkNotStale(person, expected, form);
    const other = both.find((row) => row !== person);
    if (other && !merge) throw belongsTo(other);

    const now = ctx.clock.now();
    const isRenamed = name.firstName !== person.firstName || name.lastName !== person.lastName;
    const isReaddressed = email !== person.email;
    if (!isRenamed && !isReaddressed) return { id };
    if (isRenamed) {
      await renameSender(tx, person, name, now);
      await emit(tx, ctx, 'person.renamed', { person, name, at: now });
    }
    if (isReaddressed) {
      await readdressSender(tx, person, email, now);
      await emit(tx, ctx, 'person.readdressed', { person, email, at: now });
    }
    const kept = other?.id ?? id;
    const changes = other ? await mergeInto(tx, ctx, person, other) : { email };
    const addresses = [person.email, ...person.formerEmails, ...(other?.formerEmails ?? [])];
    const formerEmails = [...new Set(addresses)].filter((address) => address !== email);
    const otherEmails = otherEmailsAfter(person, other, email);
    await updatePerson(tx, kept, { ...changes, formerEmails, otherEmails, ...(isRenamed && name) }, now);
    await emit(tx, ctx, 'person.corrected', {
      personId: kept,
      isMerge: Boolean(other),
      isRenamed,
      isReaddressed,
      formerId: other && person.id,
      at: now,
    });
    return { id: kept };
  }).catch((error) => {
    // A first request from the new address arrived in the meantime.
    throw violates(error, 'people_email_unique') ? new AppError('conflict') : error;
  });
}
