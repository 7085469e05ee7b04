import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { createSelectSchema } from 'drizzle-zod';
import * as z from 'zod';
import { DIRECTIONS, MESSAGE_KINDS } from '../rules/messages';
import { bytes, id, moment, searchText } from './columns';
import { bounceView, type MailBounce, mailView, outbox } from './mail';
import { personId } from './people';
import { members } from './team';

/** What was said to and by a person or a candidate. Mail that is with two of them has a row for each. */
export const messages = pgTable(
  'messages',
  {
    id: id(),
    personId: personId(),
    /** No foreign key: its messages must outlast it for a moment, to be noted in `erased_mail`. */
    applicationId: uuid(),
    /** Their address in this message. */
    address: text().notNull(),
    direction: text({ enum: DIRECTIONS }).notNull(),
    kind: text({ enum: MESSAGE_KINDS }).notNull().default('message'),
    /** With its angle brackets, as are the two below. */
    messageId: text(),
    inReplyTo: text(),
    references: jsonb().$type<string[]>().notNull().default([]),
    /** A hash that every copy of the same mail shares. */
    dedupeKey: text().notNull(),
    fromAddress: text().notNull(),
    fromName: text(),
    to: jsonb().$type<string[]>().notNull().default([]),
    cc: jsonb().$type<string[]>().notNull().default([]),
    subject: text().notNull(),
    text: text().notNull(),
    /** The history below the text. */
    quotedText: text(),
    isPec: boolean().notNull().default(false),
    /** Its writer, when that is a member. */
    memberId: uuid().references(() => members.id),
    /** Set on what was written in the admin. */
    mailId: uuid().references(() => outbox.id, { onDelete: 'set null' }),
    /** Of what was written in a mail program. The outbox keeps those of its own mail. */
    bounces: jsonb().$type<MailBounce[]>().notNull().default([]),
    /** They wrote it themselves, so it is in Da fare until it is answered or dismissed. */
    needsAnswer: boolean().notNull().default(false),
    answeredAt: moment(),
    /** The answer's row in the outbox, or else here. If that fails or bounces, this is unanswered again. */
    answerMailId: uuid(),
    dismissedAt: moment(),
    isDemo: boolean().notNull().default(false),
    searchText: searchText('subject', 'left("text", 20000)'),
    sentAt: moment().notNull(),
    createdAt: moment().notNull().defaultNow(),
  },
  (table) => [
    check('messages_one_owner', sql`(person_id is null) <> (application_id is null)`),
    uniqueIndex('messages_once').on(table.dedupeKey, sql`coalesce(person_id, application_id)`),
    index('messages_person').on(table.personId, table.sentAt, table.id),
    index('messages_application')
      .on(table.applicationId, table.sentAt, table.id)
      .where(sql`application_id is not null`),
    index('messages_message_id').using('hash', table.messageId),
    index('messages_mail').on(table.mailId).where(sql`mail_id is not null`),
    index('messages_answer').on(table.answerMailId).where(sql`answer_mail_id is not null`),
    index('messages_bounced').on(table.id).where(sql`bounces <> '[]'`),
    index('messages_unanswered')
      .on(table.sentAt)
      .where(sql`needs_answer and answered_at is null and dismissed_at is null`),
    // A search for a common word stops at the newest matches.
    index('messages_newest').on(table.sentAt),
    index('messages_search').using('gin', sql`${table.searchText} gin_trgm_ops`),
  ],
);
export type MessageRow = typeof messages.$inferSelect;

/** Apart from the messages, so that listing them never reads a file. */
export const messageAttachments = pgTable(
  'message_attachments',
  {
    id: id(),
    /** The row in `messages`. Null while the file belongs to a draft. */
    messageId: uuid().references(() => messages.id, { onDelete: 'cascade' }),
    /** The person or the application that the draft is for. */
    draftFor: uuid(),
    name: text().notNull(),
    size: integer().notNull(),
    content: bytes().notNull(),
    createdAt: moment().notNull().defaultNow(),
  },
  (table) => [
    index('message_attachments_message').on(table.messageId),
    index('message_attachments_draft').on(table.draftFor).where(sql`draft_for is not null`),
  ],
);

/** Keeps erased mail from being read again. A hash is keyed, and is of an address or of one message with it. */
export const erasedMail = pgTable('erased_mail', { hash: text().primaryKey(), erasedAt: moment().notNull() });

export const messageFileView = z.object({ id: z.string(), name: z.string(), size: z.number() });
export type MessageFile = z.output<typeof messageFileView>;

export const messageView = createSelectSchema(messages, { to: z.array(z.string()), cc: z.array(z.string()) })
  .pick({
    id: true,
    direction: true,
    kind: true,
    address: true,
    fromAddress: true,
    fromName: true,
    to: true,
    cc: true,
    subject: true,
    text: true,
    quotedText: true,
    isPec: true,
    memberId: true,
    dismissedAt: true,
    isDemo: true,
    sentAt: true,
  })
  .extend({
    isUnanswered: z.boolean(),
    attachments: z.array(messageFileView),
    /** The addresses from which it came back, wherever it was written. */
    bounces: z.array(bounceView),
    /** How the outbox is doing with what was written in the admin. */
    mail: mailView.nullable(),
  });
export type Message = z.output<typeof messageView>;

/** What a new message would go out with. */
export const composerView = z.object({
  /** Theirs, the default first. */
  addresses: z.array(z.string()),
  language: mailView.shape.language,
  /** "Re: " and the subject of the last message, or empty when there is none. */
  subject: z.string(),
  replyTo: z.string(),
  hasServer: z.boolean(),
  /** Whether a mailbox is read, so that answers will show. */
  hasMailbox: z.boolean(),
  /** A message to someone whom `demo` made up is stored, and never sent. */
  isDemo: z.boolean(),
});
export type Composer = z.output<typeof composerView>;
