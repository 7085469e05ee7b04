import { date, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { createSelectSchema } from 'drizzle-zod';
import * as z from 'zod';
import { CALENDAR_FAILURES } from '../rules/busy-calendars';
import { moment } from './columns';

/** How reading each of the owner's calendar feeds went. A feed's address is a secret, so only its hash is here. */
export const busyCalendars = pgTable('busy_calendars', {
  urlHash: text().primaryKey(),
  checkedAt: moment().notNull(),
  /** When the stored periods were read. */
  readAt: moment(),
  failure: text({ enum: CALENDAR_FAILURES }),
  /** An HTTP status or a network error's code: never anything that an event says. */
  failureDetail: text(),
  /** How many events of the stored reading were left out because they could not be understood. */
  skippedEvents: integer().notNull().default(0),
  /** The earliest day on which one of those begins, to help the owner find it. */
  firstSkippedDay: date(),
});

/** When the owner is busy, and nothing about why. */
export const busyPeriods = pgTable(
  'busy_periods',
  {
    urlHash: text()
      .notNull()
      .references(() => busyCalendars.urlHash, { onDelete: 'cascade' }),
    startsAt: moment().notNull(),
    endsAt: moment().notNull(),
  },
  (table) => [index('busy_periods_start').on(table.startsAt)],
);

export const busyCalendarView = createSelectSchema(busyCalendars)
  .omit({ urlHash: true })
  .extend({ host: z.string().optional(), checkedAt: z.date().nullable() });
export type BusyCalendarView = z.output<typeof busyCalendarView>;
