import { MAX_SAVED_REPLIES, type ReplyArea } from '@shared/rules/composer';
import { type SavedReply, type SavedReplyForm, savedReplies } from '@shared/schema';
import { nameKey } from '@shared/tables/columns';
import { and, eq, type SQL } from 'drizzle-orm';
import { advisoryLock, type Db, only, type Tx, transaction } from '../../platform/database';
import { AppError, fieldError, found } from '../../platform/errors';
import { checkNotStale } from '../../platform/stale-edit';

const inArea = (area: ReplyArea, id: string): SQL | undefined =>
  and(eq(savedReplies.area, area), eq(savedReplies.id, id));

export function listReplies(db: Db | Tx, area: ReplyArea): Promise<SavedReply[]> {
  return db.select().from(savedReplies).where(eq(savedReplies.area, area)).orderBy(nameKey(savedReplies.name));
}

async function lockReplies(tx: Tx, area: ReplyArea): Promise<SavedReply[]> {
  await advisoryLock(tx, `saved-replies:${area}`);
  return listReplies(tx, area);
}

/** Replies are chosen by name. This also keeps a repeated call from adding a second copy. */
function checkNameIsFree(others: SavedReply[], name: string): void {
  if (!others.some((other) => other.name.toLowerCase() === name.toLowerCase())) return;
  throw fieldError('conflict', 'name', {
    it: 'c’è già una risposta con questo nome',
    en: 'there is already a reply with this name',
  });
}

export function addReply(db: Db, area: ReplyArea, { name, text }: SavedReplyForm): Promise<SavedReply> {
  return transaction(db, async (tx) => {
    const replies = await lockReplies(tx, area);
    checkNameIsFree(replies, name);
    if (replies.length >= MAX_SAVED_REPLIES) {
      throw new AppError('conflict', {
        it: `Puoi salvare al massimo ${MAX_SAVED_REPLIES} risposte: eliminane una.`,
        en: `You can save ${MAX_SAVED_REPLIES} replies at most: delete one.`,
      });
    }
    return only(await tx.insert(savedReplies).values({ area, name, text }).returning());
  });
}

export function changeReply(db: Db, area: ReplyArea, id: string, form: SavedReplyForm): Promise<SavedReply> {
  const { expected, ...changes } = form;
  return transaction(db, async (tx) => {
    const replies = await lockReplies(tx, area);
    const others = replies.filter((reply) => reply.id !== id);
    checkNotStale(found(replies.filter((reply) => reply.id === id)), expected, changes);
    checkNameIsFree(others, changes.name);
    return found(await tx.update(savedReplies).set(changes).where(inArea(area, id)).returning());
  });
}

export async function deleteReply(db: Db, area: ReplyArea, id: string): Promise<void> {
  found(await db.delete(savedReplies).where(inArea(area, id)).returning());
}
