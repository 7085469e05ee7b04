import { index, json, pgTable, text, timestamp, uuid, varchar } from 'drizzle-orm/pg-core';
import { id, moment, timestamps } from './columns';

/** In the shape that connect-pg-simple reads and writes. */
export const sessions = pgTable(
  'sessions',
  {
    sid: varchar().primaryKey(),
    sess: json().notNull(),
    expire: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index('sessions_expire').on(table.expire)],
);

export const users = pgTable('users', {
  id: id(),
  email: text().notNull().unique(),
  firstName: text(),
  lastName: text(),
  profileImageUrl: text(),
  ...timestamps(),
});

/** Unspent sign-in links. Only a hash is kept, so neither the database nor a backup reveals a link. */
export const loginLinks = pgTable('login_links', {
  tokenHash: text().primaryKey(),
  email: text().notNull(),
  /** The message that carries it. Null for a printed link. */
  mailId: uuid(),
  expiresAt: moment().notNull(),
});
