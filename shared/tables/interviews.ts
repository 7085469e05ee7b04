import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { CLASHES, REMINDER_HOURS } from '../rules/bookings';
import { INTERVIEW_STATUSES } from '../rules/interviews';
import { jobApplications } from './careers';
import { id, linkToken, moment, timestamps } from './columns';

/**
 * One row a round. Apart from the appointments, so that no sales figure or route can count one. The constraint
 * `interviews_no_overlap`, and the triggers that keep interviews and calls apart, are in the migrations.
 */
export const interviews = pgTable(
  'interviews',
  {
    id: id(),
    applicationId: uuid()
      .notNull()
      .references(() => jobApplications.id, { onDelete: 'cascade' }),
    status: text({ enum: INTERVIEW_STATUSES }).notNull().default('invited'),
    minutes: integer().notNull(),
    startsAt: moment(),
    endsAt: moment(),
    meetingLink: text(),
    reminderSent: boolean().notNull().default(false),
    reminderHours: integer().notNull().default(REMINDER_HOURS),
    /** The SEQUENCE of the latest calendar invitation, or null when none has been written. */
    inviteSequence: integer(),
    /** What the recruiter knows to be in the way of this time, and has chosen to keep it despite. */
    acceptedClashes: text({ enum: CLASHES }).array().notNull().default(sql`'{}'`),
    /** When the candidate was last asked to choose a time. */
    invitedAt: moment().notNull().defaultNow(),
    token: linkToken().unique('interviews_token'),
    ...timestamps(),
  },
  (table) => [
    index('interviews_application').on(table.applicationId, table.createdAt),
    index('interviews_date').on(table.startsAt),
    check('interviews_scheduled_has_time', sql`status <> 'scheduled' or coalesce(starts_at < ends_at, false)`),
  ],
);
