import type { Direction } from '@shared/rules/messages';
import { jobApplications, type MessageRow, messages, outbox } from '@shared/schema';
import { and, eq, sql } from 'drizzle-orm';
import { lockPeople } from '../../intake/people';
import { idsOf, isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import { advisoryLock, type Tx } from '../../platform/database';
import { findMember } from '../../platform/members';
import { erasedUntil, messageWith } from './erased';
import { findParties, type Party } from './known';
import { ownAddresses } from './own-addresses';
import type { ParsedMessage } from './parsing/types';
import { outboxIdIn, placeMessage } from './placing';
import { dedupeKeyOf, storeMessage } from './store';

/** `receivedAt` is the mailbox's own date, which stands in for one that is missing or in the future. */
type Source = { folder: 'inbox' | 'sent'; receivedAt?: Date | null };

/** Whether the outbox sent it. Automatic mail is known by its Message-ID even after its row has gone. */
async function isFromOutbox(tx: Tx, { config }: Context, { messageId, kind }: ParsedMessage): Promise<boolean> {
  const id = outboxIdIn(messageId);
  if (!id || !messageId) return false;
  if (kind === 'auto_reply' && messageId.endsWith(`@${new URL(config.publicUrl).hostname}>`)) return true;
  return (await tx.$count(outbox, and(eq(outbox.id, id), eq(outbox.messageId, messageId)))) > 0;
}

/** An erasure or a merge may commit during the wait, so the parties are looked up again once they are locked. */
async function lockParties(tx: Tx, { config }: Context, addresses: string[]): Promise<Party[]> {
  const locked = new Set<string>();
  for (;;) {
    const parties = await findParties(tx, addresses, config);
    const ids = idsOf(parties).filter((id) => !locked.has(id));
    if (ids.length === 0) return parties;
    await lockPeople(tx, sql`select unnest(${sql.param(ids)}::uuid[])`);
    await tx.execute(
      sql`select from job_applications where ${isAmong(jobApplications.id, ids)} order by id for no key update`,
    );
    for (const id of ids) locked.add(id);
  }
}

/** Leaves out those who have the mail already, or had it erased. Once filed, it never shows in the other area too. */
async function stillLacking(tx: Tx, parties: Party[], dedupeKey: string): Promise<Party[]> {
  const { address, personId, applicationId } = messages;
  const filed = await tx
    .select({ address, personId, applicationId })
    .from(messages)
    .where(eq(messages.dedupeKey, dedupeKey));
  const keyOf = (party: Party): string => messageWith(party.address, dedupeKey);
  const erased = await erasedUntil(tx, parties.map(keyOf));
  return parties.filter(
    (party) =>
      !erased.has(keyOf(party)) &&
      filed.every((row) => row.address !== party.address && (row.personId === null) === (party.area === 'hiring')),
  );
}

/**
 * Files a mail with everybody we know who is on it, by address alone, and answers the new rows. Filing it again changes
 * nothing, and nothing is ever sent because of it.
 */
export async function fileMessage(
  tx: Tx,
  ctx: Context,
  parsed: ParsedMessage,
  { folder, receivedAt }: Source,
): Promise<MessageRow[]> {
  const { kind, from } = parsed;
  if (kind === 'bounce' || kind === 'receipt' || (await isFromOutbox(tx, ctx, parsed))) return [];
  const fromAddress = from?.address ?? '';
  const to = parsed.to.map(({ address }) => address);
  const cc = parsed.cc.map(({ address }) => address);
  const dates = [parsed.sentAt, receivedAt, ctx.clock.now()];
  const sentAt = new Date(Math.min(...dates.flatMap((date) => date?.getTime() ?? [])));
  const everyone = [fromAddress, ...to, ...cc, ...parsed.bcc.map(({ address }) => address)];
  const parties = (await lockParties(tx, ctx, everyone)).filter(({ since }) => since <= +sentAt);
  if (parties.length === 0) return [];

  const isTheirs = parties.some(({ address }) => address === fromAddress);
  // A colleague who answers from their own mailbox and copies ours arrives in the inbox.
  const isOurs = !isTheirs && (folder === 'sent' || (await ownAddresses(tx, ctx.config)).has(fromAddress));
  const direction: Direction = isOurs ? 'out' : 'in';
  const dedupeKey = dedupeKeyOf({ ...parsed, fromAddress, direction });
  await advisoryLock(tx, `message:${dedupeKey}`);
  const message = {
    ...{ direction, kind, dedupeKey, sentAt, fromAddress, to, cc },
    messageId: parsed.messageId,
    inReplyTo: parsed.inReplyTo,
    references: parsed.references,
    fromName: from?.name || null,
    subject: parsed.subject,
    text: parsed.text,
    quotedText: parsed.quotedText || null,
    isPec: parsed.isPec,
    memberId: isOurs ? (await findMember(tx, ctx.config, fromAddress))?.id : null,
  };
  const rows: MessageRow[] = [];
  for (const party of await stillLacking(tx, await placeMessage(tx, ctx, parsed, parties), dedupeKey)) {
    rows.push(...(await storeMessage(tx, ctx, party, { ...message, address: party.address }, parsed.attachments)));
  }
  return rows;
}
