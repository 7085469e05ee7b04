import { sql } from 'drizzle-orm';
import { check, date, index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { type Outcome, PRIVACY_KINDS } from '../rules/privacy';
import { id, moment } from './columns';

/** The log of what people have asked about their data. */
export const privacyRequests = pgTable(
  'privacy_requests',
  {
    id: id(),
    kind: text({ enum: PRIVACY_KINDS }).notNull(),
    /** Only while the request is open. */
    email: text(),
    /** Keyed, so that an address can be checked against the log but not read from it. */
    emailHash: text().notNull(),
    /** Days in Rome. */
    receivedOn: date().notNull(),
    dueOn: date().notNull(),
    doneAt: moment(),
    /** Null when it has no export or erasure of its own. On an open request, the copy that awaits delivery. */
    outcome: jsonb().$type<Outcome>(),
    createdAt: moment().notNull(),
  },
  (table) => [
    index('privacy_requests_newest').on(table.createdAt, table.id),
    index('privacy_requests_hash').on(table.emailHash),
    check('privacy_requests_forget', sql`(done_at is null) = (email is not null)`),
  ],
);
