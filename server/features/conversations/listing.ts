import { type Message, type MessageRow, messageAttachments, messages, outbox } from '@shared/schema';
import { and, eq } from 'drizzle-orm';
import { idsOf, isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import type { Queryable } from '../../platform/database';
import { found } from '../../platform/errors';
import { type Page, readPage, readRows } from '../../platform/paging';
import { LAST_SENT_FIRST } from '../../platform/sorting';
import { isUnanswered } from './answers';
import { isOf, type Owner, ownerTable } from './owner';

export async function latestMessages(db: Queryable, owner: Owner, limit: number): Promise<MessageRow[]> {
  return (await readRows(db, messages, isOf(owner), { cursor: null, limit, sort: LAST_SENT_FIRST })).rows;
}

export async function listMessages(
  { db }: Context,
  owner: Owner,
  { cursor, limit }: { cursor: string | null; limit: number },
): Promise<Page<Message>> {
  const table = ownerTable(owner);
  found(await db.select({ id: table.id }).from(table).where(eq(table.id, owner.id)));
  const page = await readPage(db, messages, isOf(owner), { cursor, limit, sort: LAST_SENT_FIRST });
  const ids = idsOf(page.rows);
  const mailIds = page.rows.flatMap(({ mailId }) => mailId ?? []);
  const { id, messageId, name, size } = messageAttachments;
  const [files, mails, unanswered] = await Promise.all([
    db.select({ id, messageId, name, size }).from(messageAttachments).where(isAmong(messageId, ids)).orderBy(name, id),
    db.select().from(outbox).where(isAmong(outbox.id, mailIds)),
    db
      .select({ id: messages.id })
      .from(messages)
      .where(and(isAmong(messages.id, ids), isUnanswered)),
  ]);
  const rows = page.rows.map((row) => {
    const mail = mails.find((each) => each.id === row.mailId) ?? null;
    return {
      ...row,
      // Unsent mail follows a corrected address.
      to: mail ? [mail.recipient] : row.to,
      mail,
      bounces: mail?.bounces ?? row.bounces,
      attachments: files.filter((file) => file.messageId === row.id),
      isUnanswered: unanswered.some((each) => each.id === row.id),
    };
  });
  return { ...page, rows };
}
