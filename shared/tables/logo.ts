import { pgTable, text } from 'drizzle-orm/pg-core';
import { bytes } from './columns';

/** The firm's logo, in one row at most. The `logo` settings say which version is current. */
export const logos = pgTable('logos', {
  version: text().primaryKey(),
  smallWebp: bytes().notNull(),
  largePng: bytes().notNull(),
});
