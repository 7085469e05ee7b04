import { index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { id, moment, timestamps } from './columns';

/** One row for each address that has sent a sales request. Candidates and spam have none. */
export const people = pgTable('people', {
  id: id(),
  email: text().notNull().unique(),
  firstName: text().notNull(),
  lastName: text().notNull(),
  lastActivityAt: moment().notNull().defaultNow(),
  ...timestamps(),
});

export const personId = () => uuid().references(() => people.id, { onDelete: 'cascade' });

/** What happened to a request, one row an event. `details` holds statuses and dates, never what a person wrote. */
export const history = pgTable(
  'history',
  {
    id: id(),
    subjectKind: text().notNull(),
    subjectId: uuid().notNull(),
    event: text().notNull(),
    details: jsonb().$type<Record<string, string | number | boolean | null>>().notNull().default({}),
    createdAt: moment().notNull().defaultNow(),
  },
  (table) => [index('history_subject').on(table.subjectId, table.createdAt)],
);
