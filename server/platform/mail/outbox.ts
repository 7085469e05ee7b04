import { randomUUID } from 'node:crypto';
import { DAY_MS } from '@shared/rules/days';
import type { Language } from '@shared/rules/language';
import type { MailReason } from '@shared/rules/mail';
import { mailboxOf } from '@shared/rules/mailbox';
import type { Area } from '@shared/rules/roles';
import { type CalendarPart, type Mail, mailAttachments, outbox, type PersonalHeaders } from '@shared/schema';
import { and, eq, gt, inArray, type SQL } from 'drizzle-orm';
import type { Member } from '../actor';
import type { Context } from '../context';
import { advisoryLock, type Queryable, type Tx } from '../database';
import { enqueue } from '../jobs/job';
import { sha256 } from '../secrets';
import { readSettings } from '../settings';
import { type Block, footerLines } from './blocks';
import { renderHtml } from './render-html';
import { renderPlain } from './render-plain';
import { renderText } from './render-text';

export const DELIVER_MAIL = 'deliver-mail';

/** The job priority of what someone is waiting for at a screen: ahead of recurring jobs and of all other mail. */
export const URGENT = -2;
const RECEIPTS_A_DAY = 5;

export const isWaiting = eq(outbox.status, 'waiting');
export const isForStaff = eq(outbox.audience, 'staff');
export const isForCustomer = eq(outbox.audience, 'customer');
export const isUnsent = inArray(outbox.status, ['waiting', 'failed', 'held']);

/** The record that a message is about. Taking the row itself lets one place keep spam and demo data from sending. */
export type About = { kind: string; row: { id: string; isSpam: boolean; isDemo: boolean; personId?: string | null } };

export type NewMail = {
  kind: string;
  audience: Mail['audience'];
  to: string;
  /** The member that staff mail is for. It is dropped if they leave the team, or lose `area`, before it goes. */
  member?: Member;
  area?: Area;
  /** Repeats a notice that was just written to a colleague. */
  isCopy?: boolean;
  /** The firm's contact address unless given. */
  replyTo?: string;
  language: Language;
  subject: string;
  blocks: Block[];
  about: About | null;
  /** Past this moment it is dropped instead of sent. */
  expiresAt: Date | null;
  /** Its first try waits until then. */
  sendAt?: Date;
  /** Mail that a stranger can cause by typing an address into a form. A mailbox gets only so many a day. */
  isReceipt?: boolean;
  calendar?: CalendarPart;
  /** For what a member wrote: its paragraphs go as they are, with no frame and no footer. */
  personal?: PersonalHeaders;
  attachments?: { name: string; contentType: string; content: Buffer }[];
};

export const messageIdOf = ({ publicUrl }: Context['config'], id: string): string =>
  `<${id}@${new URL(publicUrl).hostname}>`;

export function isUrgent({ kind }: Pick<Mail, 'kind'>): boolean {
  return kind === 'sign_in' || kind === 'test';
}

export function scheduleDelivery(db: Queryable, mail: Pick<Mail, 'id' | 'kind'>, runAt?: Date): Promise<void> {
  const { id } = mail;
  return enqueue(db, DELIVER_MAIL, { id }, { key: `mail:${id}`, runAt, priority: isUrgent(mail) ? URGENT : 0 });
}

/** Counts a receipt against its mailbox. One too many is kept as dropped, so that the outbox says why it didn't go. */
async function countReceipt(
  tx: Tx,
  to: string,
  now: Date,
): Promise<Partial<Pick<Mail, 'mailboxHash' | 'status' | 'reason'>>> {
  const mailboxHash = sha256(mailboxOf(to));
  await advisoryLock(tx, `receipts:${mailboxHash}`);
  const isRecent = gt(outbox.createdAt, new Date(now.getTime() - DAY_MS));
  const earlier = await tx.$count(outbox, and(eq(outbox.mailboxHash, mailboxHash), isRecent));
  return earlier < RECEIPTS_A_DAY ? { mailboxHash } : { status: 'dropped', reason: 'limit' };
}

/** Writes a message in the transaction of its cause. Answers its id, or null when it is about spam or demo data. */
export async function queueMail(
  tx: Tx,
  { config, clock }: Pick<Context, 'config' | 'clock'>,
  { kind, to, replyTo, language, blocks, about, expiresAt, calendar, attachments = [], ...mail }: NewMail,
): Promise<string | null> {
  if (about?.row.isSpam || about?.row.isDemo) return null;
  const settings = await readSettings(tx);
  const subject = mail.subject.replace(/\s+/g, ' ').trim();
  const footer = footerLines(settings, language, config.publicUrl);
  const letter = { subject, language, brand: settings.company.brand, blocks, footer };
  const id = randomUUID();
  const now = clock.now();
  const counted = mail.isReceipt ? await countReceipt(tx, to, now) : {};
  await tx.insert(outbox).values({
    ...counted,
    id,
    kind,
    audience: mail.audience,
    // Mail for `ADMIN_EMAIL` follows the variable, so that correcting a mistyped address loses nothing.
    memberId: mail.member?.email === config.adminEmail ? null : mail.member?.id,
    area: mail.area,
    isCopy: mail.isCopy,
    isReceipt: mail.isReceipt,
    recipient: to,
    replyTo: replyTo ?? settings.contacts.email,
    language,
    subject,
    ...(mail.personal ? renderPlain(blocks) : { html: renderHtml(letter), text: renderText(letter) }),
    calendar,
    messageId: messageIdOf(config, id),
    personal: mail.personal,
    aboutKind: about?.kind,
    aboutId: about?.row.id,
    personId: about?.row.personId,
    expiresAt,
    createdAt: now,
    updatedAt: now,
  });
  for (const attachment of attachments) await tx.insert(mailAttachments).values({ mailId: id, ...attachment });
  if (config.mail && !counted.status) await scheduleDelivery(tx, { id, kind }, mail.sendAt);
  return id;
}

/** Gives up the matching mail that has not gone, so that neither the worker nor the admin's retry sends it. */
export async function dropMail(
  db: Queryable,
  which: SQL | undefined,
  reason: MailReason,
  now: Date,
): Promise<{ kind: string }[]> {
  return db
    .update(outbox)
    .set({ status: 'dropped', reason, updatedAt: now })
    .where(and(which, isUnsent))
    .returning({ kind: outbox.kind });
}

/** Drops the unsent mail of these kinds about one record, and answers the kinds of what it dropped. */
export async function supersedeMail(tx: Tx, aboutId: string, kinds: string[], now: Date): Promise<string[]> {
  const dropped = await dropMail(tx, and(eq(outbox.aboutId, aboutId), inArray(outbox.kind, kinds)), 'superseded', now);
  return dropped.map(({ kind }) => kind);
}
