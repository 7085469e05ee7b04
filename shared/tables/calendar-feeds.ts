import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import * as z from 'zod';
import { ROLES } from '../rules/roles';
import { moment } from './columns';
import { members } from './team';

/** A member's private calendar address. Backups leave these out: a restore must not revive a revoked one. */
export const calendarFeeds = pgTable('calendar_feeds', {
  memberId: uuid()
    .primaryKey()
    .references(() => members.id),
  /** Of the secret in the address. */
  hash: text().notNull().unique(),
  /** The role that it was made for. It works under no other. */
  role: text({ enum: ROLES }).notNull(),
  createdAt: moment().notNull(),
  lastReadAt: moment(),
});

export const calendarFeedView = z.object({ createdAt: z.date(), lastReadAt: z.date().nullable() });
export type CalendarFeed = z.output<typeof calendarFeedView>;

export const newCalendarFeedView = z.object({ url: z.string() });
