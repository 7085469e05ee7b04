import { DRAFT_FILE_DAYS } from '@shared/rules/messages';
import { erasedMail, messageAttachments, messages } from '@shared/schema';
import { and, eq, isNotNull, lt, sql } from 'drizzle-orm';
import { readInBatches } from '../../platform/batches';
import { isAmong } from '../../platform/bulk';
import { type Db, only, type Tx } from '../../platform/database';
import { type HeldRow, idsIn, type Scope, type TableDeclaration } from '../../platform/declarations/tables';
import { eraseMessages, noteErased } from './erased';

function readMessages({ tx, subject: held, signal }: Scope): Promise<HeldRow[]> {
  const { id, subject, sentAt, to, cc, text, quotedText } = messages;
  const fromAddress = sql<string | null>`case when direction = 'in' then from_address end`;
  return readInBatches(idsIn(held, messages), signal, (ids) =>
    tx
      .select({ id, subject, createdAt: sentAt, fromAddress, to, cc, text, quotedText })
      .from(messages)
      .where(isAmong(id, ids)),
  );
}

function listFiles({ tx, subject }: Scope): Promise<HeldRow[]> {
  const { id, messageId, name, createdAt } = messageAttachments;
  return tx
    .select({ id, messageId, fileName: name, createdAt })
    .from(messageAttachments)
    .where(isAmong(id, idsIn(subject, messageAttachments)))
    .orderBy(createdAt, id);
}

async function readFile(db: Db, { id }: HeldRow): Promise<Buffer> {
  const isIt = eq(messageAttachments.id, String(id));
  return only(await db.select().from(messageAttachments).where(isIt)).content;
}

/** A mail that was with both shows once. Its writer's copy is the one kept, since only that one waits for an answer. */
async function mergeMessages(tx: Tx, from: string, to: string): Promise<void> {
  const isTheirs = sql`dedupe_key in (select dedupe_key from messages where person_id = ${from} and needs_answer)`;
  await tx.delete(messages).where(and(eq(messages.personId, to), isTheirs));
  const isShared = sql`dedupe_key in (select dedupe_key from messages where person_id = ${to})`;
  await tx.delete(messages).where(and(eq(messages.personId, from), isShared));
  await tx.update(messages).set({ personId: to }).where(eq(messages.personId, from));
}

/** Follows people and applications that were deleted. */
export async function forgetConversations(tx: Tx, ids: string[]): Promise<void> {
  await eraseMessages(tx, isAmong(messages.applicationId, ids));
  await tx.delete(messageAttachments).where(isAmong(messageAttachments.draftFor, ids));
}

export const messageTables: TableDeclaration[] = [
  {
    table: messages,
    // An address that was taken off a page leaves its mail there.
    find: ({ emails, people, records }) => sql`id in (
      select id from messages where person_id = any(${people}) or application_id = any(${records})
      union select id from messages where cardinality(${emails}) > 0 and address = any(${emails}))`,
    merge: mergeMessages,
    copy: {
      section: 'messages',
      labels: {
        fromAddress: { it: 'Da', en: 'From' },
        to: { it: 'A', en: 'To' },
        quotedText: { it: 'Testo citato', en: 'Quoted text' },
      },
      read: readMessages,
    },
    async erase({ tx, ctx, subject }) {
      await eraseMessages(tx, isAmong(messages.id, idsIn(subject, messages)));
      await noteErased(tx, new Map(subject.emails.map((email) => [email, ctx.clock.now()])));
    },
    expire: 'Goes with its person or its application.',
  },
  {
    table: messageAttachments,
    find: ({ records }) => sql`message_id = any(array(table found_messages)) or draft_for = any(${records})`,
    merge: (tx, from, to) =>
      tx.update(messageAttachments).set({ draftFor: to }).where(eq(messageAttachments.draftFor, from)),
    copy: {
      section: 'messageFiles',
      read: listFiles,
      file: { folder: { it: 'allegati-email', en: 'email-attachments' }, read: readFile },
    },
    erase: 'Goes with its message, or with the person or application of its draft.',
    expire: (_ctx, { remove, daysAgo }) =>
      remove(
        messageAttachments,
        and(isNotNull(messageAttachments.draftFor), lt(messageAttachments.createdAt, daysAgo(DRAFT_FILE_DAYS))),
        (tx, ids) => tx.delete(messageAttachments).where(isAmong(messageAttachments.id, ids)),
      ),
  },
  { table: erasedMail, notPersonal: 'Keyed hashes, kept so that erased mail is not read from the mailbox again.' },
];
