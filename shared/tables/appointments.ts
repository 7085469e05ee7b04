import { boolean, index, pgTable, text } from 'drizzle-orm/pg-core';
import { createSelectSchema } from 'drizzle-zod';
import type * as z from 'zod';
import { SERVICES } from '../rules/services';
import { APPOINTMENT_STATUSES } from '../rules/statuses';
import { moment, requestColumns, requestIndexes, requestSearchText } from './columns';
import { personId } from './people';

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
    reminderSent: boolean().notNull().default(false),
    searchText: requestSearchText('company', 'notes'),
  },
  (table) => [
    ...requestIndexes('appointments', table),
    index('appointments_person').on(table.personId),
    index('appointments_date').on(table.appointmentDate),
  ],
);

export const appointmentView = createSelectSchema(appointments).omit({ searchText: true });
export type Appointment = z.output<typeof appointmentView>;
