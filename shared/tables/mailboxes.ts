import { bigint, boolean, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { createSelectSchema } from 'drizzle-zod';
import * as z from 'zod';
import { MAILBOX_FAILURES, MAILBOX_FOLDERS } from '../rules/mailboxes';
import { moment } from './columns';

/** How reading each mailbox in `IMAP_URL` is going. */
export const mailboxes = pgTable('mailboxes', {
  /** A hash of the user and the server, so a new password keeps the place. */
  key: text().primaryKey(),
  /** When it was last read to its end. */
  readAt: moment(),
  hasSentFolder: boolean(),
  failure: text({ enum: MAILBOX_FAILURES }),
  /** An error's code: never the server's own words, which may repeat what it was sent. */
  failureDetail: text(),
  /** When the next try is due after a failure. Clearing it asks for one now. */
  retryAt: moment(),
  /** People and applications whose mail may have been passed over while their address was not known. */
  lookBackFor: uuid().array().notNull().default([]),
});

/** How far each folder has been read. A UID means something only under its path and UIDVALIDITY. */
export const mailboxCursors = pgTable(
  'mailbox_cursors',
  {
    mailboxKey: text()
      .notNull()
      .references(() => mailboxes.key, { onDelete: 'cascade' }),
    folder: text({ enum: MAILBOX_FOLDERS }).notNull(),
    path: text().notNull(),
    uidValidity: text().notNull(),
    lastUid: bigint({ mode: 'number' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.mailboxKey, table.folder] })],
);

export const mailboxView = createSelectSchema(mailboxes)
  .omit({ key: true, lookBackFor: true })
  .extend({ user: z.string().optional(), host: z.string().optional() });
export type MailboxView = z.output<typeof mailboxView>;
