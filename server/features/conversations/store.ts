import { type MessageRow, messageAttachments, messages } from '@shared/schema';
import { and, eq, gte, isNull, max, ne, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { emit } from '../../platform/events';
import { sha256 } from '../../platform/secrets';
import { answerRequests, BOUNCED_REPLIES, markAnswered } from './answers';
import { isOf, type Owner, ownerColumns } from './owner';

declare module '../../platform/events' {
  interface Events {
    'message.received': { message: MessageRow };
    /** From the admin or from a mail program. `requestIds` are the waiting requests that it answered. */
    'message.sent': { message: MessageRow; requestIds: string[] };
  }
}

type NewMessage = Omit<typeof messages.$inferInsert, 'personId' | 'applicationId'> & { requestId?: string };

type Identity = Pick<MessageRow, 'direction' | 'messageId' | 'fromAddress' | 'subject' | 'text'> & {
  sentAt: Date | null;
};

/** Some mail programs give no Message-ID, and some give the same one twice, so others' mail is known by more. */
export function dedupeKeyOf({ direction, messageId, fromAddress, sentAt, subject, text }: Identity): string {
  if (messageId && direction === 'out') return sha256(messageId);
  return sha256(JSON.stringify([fromAddress, sentAt, messageId ?? [subject, text]]));
}

/** A blind copy, such as greetings to every customer, answers nobody. */
const isOpenlyTo = ({ address, to, cc }: Pick<MessageRow, 'address' | 'to' | 'cc'>): boolean =>
  [...to, ...cc].includes(address);

/** Clocks differ, and an answer must still follow what it answers. */
async function placeInTime(tx: Tx, owner: Owner, { inReplyTo, sentAt }: NewMessage): Promise<Date> {
  if (!inReplyTo) return sentAt;
  const [parent] = await tx
    .select({ sentAt: max(messages.sentAt) })
    .from(messages)
    .where(and(isOf(owner), eq(messages.messageId, inReplyTo)));
  return parent?.sentAt && parent.sentAt >= sentAt ? new Date(+parent.sentAt + 1) : sentAt;
}

/**
 * Sent can be read before the inbox, so the answer may be here first. One from the admin doesn't count: its writer
 * can't have seen a message that is only being filed now.
 */
async function earlierAnswer(
  tx: Tx,
  owner: Owner,
  { sentAt, messageId }: NewMessage,
): Promise<Pick<MessageRow, 'id' | 'sentAt'> | undefined> {
  const { id, address, to, cc, inReplyTo } = messages;
  const replies = await tx
    .select({ id, sentAt: messages.sentAt, inReplyTo, address, to, cc })
    .from(messages)
    .where(
      and(
        isOf(owner),
        eq(messages.direction, 'out'),
        ne(messages.kind, 'auto_reply'),
        isNull(messages.mailId),
        gte(messages.sentAt, sentAt),
      ),
    )
    .orderBy(sql`id = any(${BOUNCED_REPLIES})`);
  return replies
    .filter(isOpenlyTo)
    .find((reply) => reply.sentAt > sentAt || (messageId && reply.inReplyTo === messageId));
}

/** Adds a message to a locked conversation, with all that follows from it. Answers no row if it was there already. */
export async function storeMessage(
  tx: Tx,
  ctx: Context,
  owner: Owner,
  { requestId, ...given }: NewMessage,
  files: { name: string; content: Buffer }[],
): Promise<MessageRow[]> {
  const at = ctx.clock.now();
  const sentAt = await placeInTime(tx, owner, given);
  const isByHand = given.kind !== 'auto_reply';
  const needsAnswer = isByHand && given.direction === 'in' && given.fromAddress === given.address;
  const answer = needsAnswer ? await earlierAnswer(tx, owner, { ...given, sentAt }) : undefined;
  const answered = { answeredAt: answer?.sentAt, answerMailId: answer?.id };
  const [message] = await tx
    .insert(messages)
    .values({ ...given, ...ownerColumns(owner), ...answered, sentAt, needsAnswer, createdAt: at })
    .onConflictDoNothing()
    .returning();
  if (!message) return [];
  for (const { name, content } of files) {
    await tx
      .insert(messageAttachments)
      .values({ messageId: message.id, name, size: content.length, content, createdAt: at });
  }
  if (message.direction === 'in') await emit(tx, ctx, 'message.received', { message, at });
  else if (isByHand && isOpenlyTo(message)) {
    await markAnswered(tx, owner, sentAt, message.mailId ?? message.id);
    const requestIds = await answerRequests(tx, ctx, owner, sentAt, requestId);
    await emit(tx, ctx, 'message.sent', { message, requestIds, at });
  }
  return [message];
}
