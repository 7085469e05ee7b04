import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { createSelectSchema } from 'drizzle-zod';
import type * as z from 'zod';
import { checksView } from '../forms/checks';
import { CLASHES, REMINDER_HOURS } from '../rules/bookings';
import { SERVICES } from '../rules/services';
import { APPOINTMENT_STATUSES } from '../rules/statuses';
import { checkColumns } from './checks';
import { linkToken, moment, requestColumns, requestIndexes, requestSearchText } from './columns';
import { notesEditColumns, personId } from './people';

/** The constraint `appointments_no_overlap`, which Drizzle can't declare, is in the migrations. */
export const appointments = pgTable(
  'appointments',
  {
    ...requestColumns(),
    personId: personId(),
    company: text(),
    serviceType: text({ enum: SERVICES }).notNull(),
    appointmentDate: moment().notNull(),
    endsAt: moment().notNull(),
    duration: text().notNull().default('15'),
    status: text({ enum: APPOINTMENT_STATUSES }).notNull().default('scheduled'),
    notes: text(),
    adminNotes: text(),
    meetingLink: text(),
    /** A held call that the owner has dismissed from "Da fare". */
    needsNoOffer: boolean().notNull().default(false),
    reminderSent: boolean().notNull().default(false),
    /** How long before the call its reminder is due. */
    reminderHours: integer().notNull().default(REMINDER_HOURS),
    /** The SEQUENCE of the latest invitation, or null when none has been written. */
    inviteSequence: integer(),
    /** The times that the owner turned down by asking for another. The customer isn't offered them again. */
    refusedDates: moment().array().notNull().default(sql`'{}'`),
    /** What the owner knows to be in the way of this time, and has chosen to keep it despite. */
    acceptedClashes: text({ enum: CLASHES }).array().notNull().default(sql`'{}'`),
    /** The owner entered it or said that it is genuine, so it counts towards no burst. */
    isVetted: boolean().notNull().default(false),
    /** A hash of the `retryKey` that it was sent with. */
    retryKeyHash: text(),
    manageToken: linkToken().unique('appointments_manage_token'),
    ...checkColumns(),
    ...notesEditColumns(),
    searchText: requestSearchText('company', 'notes', 'checks_words'),
  },
  (table) => [
    ...requestIndexes('appointments', table, APPOINTMENT_STATUSES),
    index('appointments_person').on(table.personId),
    index('appointments_date').on(table.appointmentDate),
    index('appointments_status_date').on(table.status, table.appointmentDate),
  ],
);

export const appointmentView = createSelectSchema(appointments, { checks: checksView.nullable() }).omit({
  searchText: true,
  checksWords: true,
  reminderHours: true,
  inviteSequence: true,
  manageToken: true,
  refusedDates: true,
  acceptedClashes: true,
  isVetted: true,
  retryKeyHash: true,
});
export type Appointment = z.output<typeof appointmentView>;
