import { index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { id, moment } from './columns';

/** One row for each section that the admin has saved. The others have their defaults. */
export const settings = pgTable('settings', {
  section: text().primaryKey(),
  value: jsonb().$type<Record<string, unknown>>().notNull(),
  updatedAt: moment().notNull().defaultNow(),
});

/** Keys generated on first use, kept here so that every app process has the same ones. */
export const secrets = pgTable('secrets', {
  name: text().primaryKey(),
  value: text().notNull(),
});

/** The first successful answer to a creating call that carried an `Idempotency-Key`. */
export const idempotencyRecords = pgTable('stored_answers', {
  /** A hash of route, key and body. */
  fingerprint: text().primaryKey(),
  subjectId: uuid().notNull(),
  answer: jsonb().notNull(),
  createdAt: moment().notNull(),
});

/** One row for each stored submission, which the limits of a network address count. */
export const submissions = pgTable(
  'submissions',
  {
    id: id(),
    addressHash: text().notNull(),
    /** The wider network that bookings are counted by. */
    networkHash: text(),
    kind: text().notNull(),
    fileBytes: integer().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [
    index('submissions_address').on(table.addressHash, table.createdAt),
    index('submissions_network').on(table.networkHash, table.createdAt),
  ],
);

/** Attempts at forms and sign-in, or mail checks, from one network address, in its current window. */
export const attempts = pgTable('attempts', {
  addressHash: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: moment().notNull(),
});

/** For each recurring job, the scheduled moment of the last run that was queued. */
export const recurringJobs = pgTable('recurring_jobs', {
  name: text().primaryKey(),
  dueAt: moment().notNull(),
});

/** Triggers keep these, so that a list's total is the sum of a few rows. The status of spam is `spam`. */
export const requestCounts = pgTable('request_counts', {
  id: id(),
  kind: text().notNull(),
  status: text().notNull(),
  count: integer().notNull(),
});
