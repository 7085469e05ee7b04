import { type Mail, outbox } from '@shared/schema';
import { and, eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { advisoryLock, type Tx } from '../../platform/database';
import { addBounces } from '../../platform/mail/changes';
import { isForCustomer } from '../../platform/mail/outbox';
import type { FailedRecipient, ParsedMessage } from './parsing/types';

/** A server may name the mailbox that an address forwards to. With one recipient, it is still clear whose that is. */
function failuresOf(mail: Mail, reported: FailedRecipient[]): FailedRecipient[] {
  const recipient = mail.recipient.toLowerCase();
  const cc = mail.personal?.cc ?? [];
  const named = reported.filter(({ address }) => address === recipient || cc.includes(address));
  // A bounce may have led to a corrected address, of which a later one from the old address says nothing.
  const isClear = named.length === 0 && cc.length === 0 && mail.bounces.length === 0;
  return isClear ? reported.slice(0, 1).map(({ reply }) => ({ address: recipient, reply })) : named;
}

/**
 * Marks the message of ours that a bounce names, and answers whether there was one. Anyone can write a bounce, but
 * only those who had the message know its id.
 */
export async function fileBounce(tx: Tx, ctx: Context, { bounce, messageId, sentAt }: ParsedMessage): Promise<boolean> {
  if (!bounce) return false;
  const isNamed = and(inArray(outbox.messageId, bounce.messageIds), isForCustomer);
  const [named] = await tx.select({ id: outbox.id }).from(outbox).where(isNamed).limit(1);
  if (!named) return false;
  // A bounce can be here before the job that sent the message has noted that it went.
  await advisoryLock(tx, `mail:${named.id}`);
  const [mail] = await tx.select().from(outbox).where(eq(outbox.id, named.id)).for('no key update');
  if (!mail) return false;

  const now = ctx.clock.now();
  const at = new Date(Math.min(+now, Math.max(+(sentAt ?? now), +mail.createdAt))).toISOString();
  const report = messageId ?? sentAt?.toISOString() ?? '';
  // A filter's refusal can quote the link that it disliked.
  const hasSecret = ctx.features.some(({ secretLinks }) => secretLinks?.[mail.kind]);
  const fresh = failuresOf(mail, bounce.recipients)
    .filter(({ address }) => !mail.bounces.some((known) => known.report === report && known.address === address))
    .map(({ address, reply }) => ({ address, reply: hasSecret ? '' : reply, at, report, isCleared: false }));
  if (fresh.length > 0) await addBounces(tx, mail, fresh, now);
  return true;
}
