import { randomUUID } from 'node:crypto';
import type { Language } from '@shared/rules/language';
import type { MailReason } from '@shared/rules/mail';
import { type CalendarPart, mailAttachments, outbox } from '@shared/schema';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Context } from '../context';
import type { Queryable, Tx } from '../database';
import { enqueue } from '../jobs/job';
import { readSettings } from '../settings';
import { type Block, footerLines } from './blocks';
import { renderHtml } from './render-html';
import { renderText } from './render-text';

export const DELIVER_MAIL = 'deliver-mail';

export const isUnsent = inArray(outbox.status, ['waiting', 'failed', 'held']);

/** The record that a message is about. Taking the row itself lets one place keep spam and demo data from sending. */
export type About = { kind: string; row: { id: string; isSpam: boolean; isDemo: boolean; personId?: string | null } };

export type NewMail = {
  kind: string;
  to: string;
  /** The firm's contact address unless given. */
  replyTo?: string;
  language: Language;
  subject: string;
  blocks: Block[];
  about: About | null;
  /** Past this moment it is dropped instead of sent. */
  expiresAt: Date | null;
  calendar?: CalendarPart;
  attachments?: { name: string; contentType: string; content: Buffer }[];
};

export function scheduleDelivery(db: Queryable, id: string, runAt?: Date): Promise<void> {
  return enqueue(db, DELIVER_MAIL, { id }, { key: `mail:${id}`, runAt });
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
  await tx.insert(outbox).values({
    id,
    kind,
    recipient: to,
    replyTo: replyTo ?? settings.contacts.email,
    language,
    subject,
    html: renderHtml(letter),
    text: renderText(letter),
    calendar,
    messageId: `<${id}@${new URL(config.publicUrl).hostname}>`,
    aboutKind: about?.kind,
    aboutId: about?.row.id,
    personId: about?.row.personId,
    expiresAt,
    createdAt: now,
    updatedAt: now,
  });
  for (const attachment of attachments) await tx.insert(mailAttachments).values({ mailId: id, ...attachment });
  if (config.mail) await scheduleDelivery(tx, id);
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
