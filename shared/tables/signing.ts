import { boolean, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { SIGNED_FORMATS } from '../rules/signing';
import { bytes, id, moment } from './columns';
import { offers } from './offers';

const offerId = () => uuid().references(() => offers.id, { onDelete: 'cascade' });

/** One row for each offer whose signature is followed. Wins from before this table have none, so they wait for nothing. */
export const signings = pgTable('signings', {
  offerId: offerId().primaryKey(),
  /** On paper or in another service, with no copy here. */
  isSignedElsewhere: boolean().notNull().default(false),
});

export const signedCopies = pgTable(
  'signed_copies',
  {
    id: id(),
    offerId: offerId().notNull(),
    fileName: text().notNull(),
    format: text({ enum: SIGNED_FORMATS }).notNull(),
    content: bytes().notNull(),
    size: integer().notNull(),
    sha256: text().notNull(),
    /** Who uploaded it. Null when it came through the customer's link. */
    memberId: uuid(),
    createdAt: moment().notNull(),
    removedAt: moment(),
  },
  (table) => [uniqueIndex('signed_copies_once').on(table.offerId, table.sha256)],
);
