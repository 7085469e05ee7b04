import { randomUUID } from 'node:crypto';
import type { Created, FollowUpForm, NoteEditForm } from '@shared/schema';
import { createIdempotently } from '../../intake/idempotency';
import { lockPerson, updatePerson } from '../../intake/people';
import { memberOf } from '../../platform/actor';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { transaction } from '../../platform/database';
import { found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { checkNotStale } from '../../platform/stale-edit';

export function addNote(ctx: Context, caller: Caller, id: string, text: string): Promise<Created> {
  return createIdempotently(ctx, caller, async (tx) => {
    const { notes } = await lockPerson(tx, id);
    const now = ctx.clock.now();
    const note = { id: randomUUID(), text, writtenAt: now.toISOString(), writtenBy: memberOf(ctx.actor)?.id };
    await updatePerson(tx, id, { notes: [...notes, note] }, now);
    return { id: note.id };
  });
}

/** Rewrites a note, which keeps its date and its author, or with null deletes it. */
export function changeNote(
  { db, clock, actor }: Context,
  id: string,
  noteId: string,
  edit: NoteEditForm | null,
): Promise<void> {
  return transaction(db, async (tx) => {
    const person = await lockPerson(tx, id);
    const note = found(person.notes.filter((other) => other.id === noteId));
    if (edit) checkNotStale(note, edit.expected, edit);
    if (edit?.text === note.text) return;
    const notes = person.notes.toSpliced(
      person.notes.indexOf(note),
      1,
      ...(edit ? [{ ...note, text: edit.text, editedBy: memberOf(actor)?.id }] : []),
    );
    await updatePerson(tx, id, { notes }, clock.now());
  });
}

export function setFollowUp(ctx: Context, id: string, { followUpDate, expected }: FollowUpForm): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    const person = await lockPerson(tx, id);
    if (person.followUpDate === followUpDate) return;
    checkNotStale(person, expected);
    const now = ctx.clock.now();
    await updatePerson(tx, id, { followUpDate }, now);
    await emit(tx, ctx, 'person.follow_up_set', { personId: id, from: person.followUpDate, to: followUpDate, at: now });
  });
}
