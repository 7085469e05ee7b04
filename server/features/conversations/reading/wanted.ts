// Decides from a message's envelope whether its body is any of our business.
import { DAY_MS } from '@shared/rules/days';
import { messages, outbox } from '@shared/schema';
import { and, between, inArray } from 'drizzle-orm';
import type { FetchMessageObject, ImapFlow, MessageAddressObject } from 'imapflow';
import type { Queryable } from '../../../platform/database';
import { isSentElsewhere } from '../bounces';

export const SUMMARY = { uid: true, envelope: true, internalDate: true, size: true, headers: ['content-type'] };
export type Summary = FetchMessageObject;

const PEC_PROVIDER = /^posta-certificata@/;
const MAIL_SYSTEM = /^(mailer-daemon|postmaster)(@|$)/;
/** Mail servers give up on a message after five days or so. */
const BOUNCE_WINDOW_MS = 7 * DAY_MS;
/** A mail's times are in whole seconds. */
const ROUNDING_MS = 1000;

const plain = (list: MessageAddressObject[] = []): string[] =>
  list.flatMap(({ address }) => address?.replaceAll('\0', '').toLowerCase() || []);

export function timeOf(date: Date | string | undefined): number {
  return new Date(date ?? 0).getTime() || 0;
}

/** Whom it is from and to. A PEC envelope comes from the provider, and names the real sender as where to reply. */
export function partiesOf({ envelope = {} }: Summary): string[] {
  const senders = plain(envelope.from);
  const isPec = senders.some((address) => PEC_PROVIDER.test(address));
  return [...senders, ...[isPec ? envelope.replyTo : [], envelope.to, envelope.cc, envelope.bcc].flatMap(plain)];
}

/** Either clock may be wrong, so the later of the two counts here. Filing has the last word. */
export function isWithKnown(summary: Summary, known: Map<string, Date>): boolean {
  const time = Math.max(timeOf(summary.internalDate), timeOf(summary.envelope?.date)) + ROUNDING_MS;
  return partiesOf(summary).some((address) => time > (known.get(address)?.getTime() ?? Number.POSITIVE_INFINITY));
}

export function looksLikeBounce({ envelope, headers }: Summary): boolean {
  return (
    /report-type\s*=\s*"?(global-)?delivery-status/i.test(String(headers)) ||
    plain(envelope?.from).some((address) => MAIL_SYSTEM.test(address))
  );
}

/** The Message-ID of what came back, from the bounce's own headers or from those that it encloses. */
async function returnedId(client: ImapFlow, { uid, envelope }: Summary): Promise<string | undefined> {
  if (envelope?.inReplyTo) return envelope.inReplyTo;
  const [outline] = await client.fetchAll([uid], { bodyStructure: true }, { uid: true });
  const parts = outline?.bodyStructure?.childNodes ?? [];
  const part = parts.find(({ type }) => type === 'text/rfc822-headers')?.part;
  if (!part) return parts.find(({ type }) => type === 'message/rfc822')?.envelope?.messageId;
  const [enclosed] = await client.fetchAll([uid], { bodyParts: [{ key: part, maxLength: 65_536 }] }, { uid: true });
  return /^message-id:\s*(<[^>\s]+>)/im.exec(String(enclosed?.bodyParts?.get(part)))?.[1];
}

/** A bounce that names its message only in its text can't be told apart unread, so it counts if we sent mail lately. */
export async function mayBeOurBounce(db: Queryable, client: ImapFlow, summary: Summary): Promise<boolean> {
  const arrival = timeOf(summary.internalDate);
  const lately = [new Date(arrival - BOUNCE_WINDOW_MS), new Date(arrival + DAY_MS)] as const;
  const named = await returnedId(client, summary).catch((error) => (client.usable ? undefined : Promise.reject(error)));
  const ids = named?.match(/<[!-;=?-~]+>/g);
  const isQueued = ids ? inArray(outbox.messageId, ids) : between(outbox.createdAt, ...lately);
  const isFiled = ids ? inArray(messages.messageId, ids) : between(messages.sentAt, ...lately);
  const ours = await db
    .select({ id: outbox.id })
    .from(outbox)
    .where(isQueued)
    .unionAll(db.select({ id: messages.id }).from(messages).where(and(isFiled, isSentElsewhere)))
    .limit(1);
  return ours.length > 0;
}
