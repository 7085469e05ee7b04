import { MIB } from '@shared/rules/limits';
import { MAX_MESSAGE_FILE_BYTES } from '@shared/rules/messages';
import { type MessageFile, messageAttachments, messages, people } from '@shared/schema';
import { and, eq, isNull, sql } from 'drizzle-orm';
import type { Download } from '../../http/responses';
import { isAmong } from '../../platform/bulk';
import type { Upload } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { only, type Tx, transaction } from '../../platform/database';
import { fieldError, found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { checkReach, lockOwner, type Owner } from './owner';

declare module '../../platform/events' {
  interface Events {
    'candidate_file.downloaded': { applicationId: string };
  }
}

const { id, name, size, content, draftFor, messageId } = messageAttachments;

/** Keeps a file for a message that is still being written, so that the draft survives with it. */
export function addDraftFile(ctx: Context, owner: Owner, file: Upload): Promise<MessageFile> {
  return transaction(ctx.db, async (tx) => {
    await lockOwner(tx, owner);
    const row = { ...file, name: file.name || 'file', size: file.content.length, createdAt: ctx.clock.now() };
    return only(
      await tx
        .insert(messageAttachments)
        .values({ ...row, draftFor: owner.id })
        .returning({ id, name, size }),
    );
  });
}

/** Takes the files of a draft that is being sent. */
export async function takeDraftFiles(tx: Tx, owner: Owner, ids: string[]): Promise<Upload[]> {
  const files = await tx
    .delete(messageAttachments)
    .where(and(isAmong(id, ids), eq(draftFor, owner.id)))
    .returning({ name, content });
  if (files.length < new Set(ids).size) {
    throw fieldError('invalid', 'attachments', {
      it: 'un file è già stato inviato, tolto o è scaduto. Toglilo e allegalo di nuovo',
      en: 'a file has already been sent, was removed or has expired. Remove it and attach it again',
    });
  }
  if (files.reduce((total, file) => total + file.content.length, 0) > MAX_MESSAGE_FILE_BYTES) {
    const limit = `${MAX_MESSAGE_FILE_BYTES / MIB} MB`;
    throw fieldError('too_large', 'attachments', {
      it: `insieme superano il limite di ${limit}`,
      en: `together they are over the ${limit} limit`,
    });
  }
  return files;
}

async function reachableOwner(ctx: Context, fileId: string): Promise<Owner> {
  const ownerId = sql<string>`coalesce(${messages.personId}, ${messages.applicationId}, ${draftFor})`;
  const [owner] = await ctx.db
    .select({ id: ownerId, area: sql<Owner['area']>`case when ${people.id} is null then 'hiring' else 'sales' end` })
    .from(messageAttachments)
    .leftJoin(messages, eq(messages.id, messageId))
    .leftJoin(people, eq(people.id, ownerId))
    .where(eq(id, fileId));
  checkReach(ctx, owner);
  return owner;
}

/** Whatever a file claims to be, the browser only saves it. A candidate's may be a CV, so it is logged like one. */
export async function readMessageFile(ctx: Context, fileId: string): Promise<Download> {
  const owner = await reachableOwner(ctx, fileId);
  return transaction(ctx.db, async (tx) => {
    const file = found(await tx.select({ name, content }).from(messageAttachments).where(eq(id, fileId)));
    const event = { applicationId: owner.id, at: ctx.clock.now() };
    if (owner.area === 'hiring') await emit(tx, ctx, 'candidate_file.downloaded', event);
    return { ...file, contentType: 'application/octet-stream' };
  });
}

/** The file of a message that was sent or received stays. */
export async function removeDraftFile(ctx: Context, fileId: string): Promise<void> {
  await reachableOwner(ctx, fileId);
  const isDraft = and(eq(id, fileId), isNull(messageId));
  found(await ctx.db.delete(messageAttachments).where(isDraft).returning({ id }));
}
