import { type MailBounce, messages, outbox } from '@shared/schema';
import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { advisoryLock, type Tx } from '../../platform/database';
import { addBounces } from '../../platform/mail/changes';
import { isForCustomer } from '../../platform/mail/outbox';
import type { FailedRecipient, ParsedMessage } from './parsing/types';

/** What went out: `others` are its further recipients, and `bounces` those already noted. */
type Sent = { recipient: string; others: string[]; bounces: MailBounce[]; at: Date };

/** A server may name the mailbox that an address forwards to. With one recipient, it is still clear whose that is. */
function failuresOf({ recipient, others, bounces }: Sent, reported: FailedRecipient[]): FailedRecipient[] {
  const named = reported.filter(({ address }) => address === recipient || others.includes(address));
  // A bounce may have led to a corrected address, of which a later one from the old address says nothing.
  const isClear = named.length === 0 && others.length === 0 && bounces.length === 0;
  return isClear ? reported.slice(0, 1).map(({ reply }) => ({ address: recipient, reply })) : named;
}

function freshBounces(sent: Sent, { bounce, messageId, sentAt }: ParsedMessage, now: Date): MailBounce[] {
  const at = new Date(Math.min(+now, Math.max(+(sentAt ?? now), +sent.at))).toISOString();
  const report = messageId ?? sentAt?.toISOString() ?? '';
  return failuresOf(sent, bounce?.recipients ?? [])
    .filter(({ address }) => !sent.bounces.some((known) => known.report === report && known.address === address))
    .map(({ address, reply }) => ({ address, reply, at, report, isCleared: false }));
}

async function markOutboxMail(tx: Tx, ctx: Context, ids: string[], parsed: ParsedMessage): Promise<boolean> {
  const isNamed = and(inArray(outbox.messageId, ids), isForCustomer);
  const [named] = await tx.select({ id: outbox.id }).from(outbox).where(isNamed).limit(1);
  if (!named) return false;
  // A bounce can be here before the job that sent the message has noted that it went.
  await advisoryLock(tx, `mail:${named.id}`);
  const [mail] = await tx.select().from(outbox).where(eq(outbox.id, named.id)).for('no key update');
  if (!mail) return false;

  const now = ctx.clock.now();
  const { recipient, personal, bounces, createdAt } = mail;
  const sent = { recipient: recipient.toLowerCase(), others: personal?.cc ?? [], bounces, at: createdAt };
  // A filter's refusal can quote the link that it disliked.
  const hasSecret = ctx.features.some(({ secretLinks }) => secretLinks?.[mail.kind]);
  const fresh = freshBounces(sent, parsed, now).map((bounce) => (hasSecret ? { ...bounce, reply: '' } : bounce));
  if (fresh.length > 0) await addBounces(tx, mail, fresh, now);
  return true;
}

/** Ours, but written in a mail program. */
export const isSentElsewhere: SQL | undefined = and(eq(messages.direction, 'out'), isNull(messages.mailId));

/** A mail to several people has a row for each. */
async function markMessages(tx: Tx, { clock }: Context, ids: string[], parsed: ParsedMessage): Promise<boolean> {
  const isNamed = and(inArray(messages.messageId, ids), isSentElsewhere);
  const rows = await tx.select().from(messages).where(isNamed).orderBy(messages.id).for('no key update');
  for (const { id, address, to, cc, bounces, sentAt } of rows) {
    const others = [...to, ...cc].filter((other) => other !== address);
    const fresh = freshBounces({ recipient: address, others, bounces, at: sentAt }, parsed, clock.now());
    if (fresh.length === 0) continue;
    await tx
      .update(messages)
      .set({ bounces: [...bounces, ...fresh] })
      .where(eq(messages.id, id));
  }
  return rows.length > 0;
}

/**
 * Marks the message of ours that a bounce names, and answers whether there was one. Anyone can write a bounce, but
 * only those who had the message know its id.
 */
export async function fileBounce(tx: Tx, ctx: Context, parsed: ParsedMessage): Promise<boolean> {
  const ids = parsed.bounce?.messageIds ?? [];
  return (await markMessages(tx, ctx, ids, parsed)) || markOutboxMail(tx, ctx, ids, parsed);
}
