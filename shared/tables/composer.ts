import { sql } from 'drizzle-orm';
import { check, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { REPLY_AREAS } from '../rules/composer';
import type { Localized } from '../rules/language';
import { jobApplications } from './careers';
import { id, moment } from './columns';
import { people } from './people';
import { members } from './team';

/** What ends a member's messages. */
export const signatures = pgTable('signatures', {
  memberId: uuid()
    .primaryKey()
    .references(() => members.id, { onDelete: 'cascade' }),
  it: text().notNull(),
  en: text().notNull(),
});

/** Texts that everyone who works in an area can put into a message. */
export const savedReplies = pgTable('saved_replies', {
  id: id(),
  area: text({ enum: REPLY_AREAS }).notNull(),
  name: text().notNull(),
  text: jsonb().$type<Localized>().notNull(),
});

/** A message that a member has not sent yet. It is kept here, since the admin leaves nothing on a browser's disk. */
export const messageDrafts = pgTable(
  'message_drafts',
  {
    id: id(),
    memberId: uuid()
      .notNull()
      .references(() => members.id, { onDelete: 'cascade' }),
    personId: uuid().references(() => people.id, { onDelete: 'cascade' }),
    applicationId: uuid().references(() => jobApplications.id, { onDelete: 'cascade' }),
    to: text().notNull(),
    cc: text().notNull(),
    subject: text().notNull(),
    text: text().notNull(),
    /** What has been uploaded for it. */
    files: jsonb().$type<{ id: string; name: string; size: number }[]>().notNull(),
    /** The newest message that its writer had seen. */
    lastSeenId: uuid(),
    updatedAt: moment().notNull(),
  },
  (table) => [
    index('message_drafts_person').on(table.personId),
    index('message_drafts_application').on(table.applicationId),
    check('message_drafts_one_recipient', sql`num_nonnulls(person_id, application_id) = 1`),
  ],
);
