import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { createSelectSchema } from 'drizzle-zod';
import * as z from 'zod';
import { LANGUAGES } from '../rules/language';
import { MAIL_REASONS, MAIL_STATUSES, type MailReason } from '../rules/mail';
import { AREAS } from '../rules/roles';
import { bytes, id, moment, searchText, timestamps } from './columns';
import { personId } from './people';
import { members } from './team';

export type CalendarPart = { method: 'REQUEST' | 'CANCEL' | 'PUBLISH'; content: string };

/** `references` are the Message-IDs of the thread, ending with the one that it answers. */
export type PersonalHeaders = { fromName: string | null; cc: string[]; references: string[] };

/** An address from which a sent message came back. `report` tells one bounce from the next, should it be read twice. */
export const bounceView = z.object({
  address: z.string(),
  reply: z.string(),
  at: z.string(),
  report: z.string(),
  isCleared: z.boolean(),
});
export type MailBounce = z.output<typeof bounceView>;

/** Every message, as it was written when its cause was stored. */
export const outbox = pgTable(
  'outbox',
  {
    id: id(),
    kind: text().notNull(),
    /** Staff mail is for whoever runs the site, and is no part of a customer's conversation. */
    audience: text({ enum: ['customer', 'staff'] })
      .notNull()
      .default('customer'),
    /** The member that staff mail is for. Without one it is for whoever is `ADMIN_EMAIL` when it goes. */
    memberId: uuid().references(() => members.id, { onDelete: 'cascade' }),
    /** What that member must still have when it goes. */
    area: text({ enum: AREAS }),
    /** Repeats a notice that was written to a colleague at the same moment. */
    isCopy: boolean().notNull().default(false),
    /** Says only that a request arrived. */
    isReceipt: boolean().notNull().default(false),
    recipient: text().notNull(),
    replyTo: text(),
    language: text({ enum: LANGUAGES }).notNull(),
    subject: text().notNull(),
    html: text().notNull(),
    text: text().notNull(),
    calendar: jsonb().$type<CalendarPart>(),
    /** The same on every attempt, so that a mailbox shows once what a crash made us send twice. */
    messageId: text().notNull(),
    /** Set on what a member wrote, which goes as ordinary mail. */
    personal: jsonb().$type<PersonalHeaders>(),
    aboutKind: text(),
    aboutId: uuid(),
    personId: personId(),
    status: text({ enum: MAIL_STATUSES }).notNull().default('waiting'),
    attempts: integer().notNull().default(0),
    reason: text({ enum: Object.keys(MAIL_REASONS) as [MailReason, ...MailReason[]] }),
    /** The mail server's own words at the last failure. */
    serverReply: text(),
    bounces: jsonb().$type<MailBounce[]>().notNull().default([]),
    /** Set when a fault of the set-up kept it waiting. No message is tried before this moment. */
    pausedUntil: moment(),
    /** For mail that counts against a mailbox's daily limit: a hash that the mailbox's aliases share. */
    mailboxHash: text(),
    expiresAt: moment(),
    sentAt: moment(),
    searchText: searchText('recipient', 'subject'),
    ...timestamps(),
  },
  (table) => [
    index('outbox_newest').on(table.createdAt, table.id),
    index('outbox_status').on(table.status, table.createdAt, table.id),
    index('outbox_message_id').using('hash', table.messageId),
    index('outbox_about').on(table.aboutId),
    index('outbox_person').on(table.personId),
    index('outbox_recipient').on(table.recipient, table.createdAt),
    index('outbox_mailbox').on(table.mailboxHash, table.createdAt),
  ],
);

/** Apart from the outbox, so that listing it never reads a file. */
export const mailAttachments = pgTable(
  'mail_attachments',
  {
    id: id(),
    mailId: uuid()
      .notNull()
      .references(() => outbox.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    contentType: text().notNull(),
    content: bytes().notNull(),
  },
  (table) => [index('mail_attachments_mail').on(table.mailId)],
);

export type Mail = typeof outbox.$inferSelect;

/** A message as a list shows it. */
export const mailView = createSelectSchema(outbox, { bounces: z.array(bounceView) }).omit({
  html: true,
  text: true,
  calendar: true,
  personal: true,
  searchText: true,
  mailboxHash: true,
  audience: true,
  isReceipt: true,
  memberId: true,
  area: true,
  isCopy: true,
});
export type MailView = z.output<typeof mailView>;

export const openMailView = mailView.extend({ html: z.string(), text: z.string(), attachments: z.array(z.string()) });
export type OpenMail = z.output<typeof openMailView>;

/**
 * What the admin is warned about. `delayed` is waiting mail that has failed once or is paused, and `fault` what
 * is wrong with the set-up, when something is.
 */
export const mailSummaryView = z.object({
  hasServer: z.boolean(),
  waiting: z.number(),
  delayed: z.number(),
  failed: z.number(),
  /** Those of the failed that left and came back. */
  bounced: z.number(),
  held: z.number(),
  fault: mailView.shape.reason.unwrap().optional(),
});
export type MailSummary = z.output<typeof mailSummaryView>;

export const retriedMailView = z.object({ retried: z.number() });

/** The messages to a record's customer that have not gone and still matter, newest first. */
export const recordMailView = z.object({ hasServer: z.boolean(), messages: z.array(mailView) });
export type RecordMail = z.output<typeof recordMailView>;

/** The latest bounce of each address that has not written since. */
export const bouncedAddressesView = z.array(bounceView.pick({ address: true, reply: true, at: true }));
export type BouncedAddresses = z.output<typeof bouncedAddressesView>;
