import * as z from 'zod';
import { BOOKING_STATES } from '../rules/bookings';
import { LANGUAGES } from '../rules/language';
import { SERVICES } from '../rules/services';
import { APPOINTMENT_STATUSES } from '../rules/statuses';
import {
  clearable,
  company,
  day,
  expected,
  instant,
  longText,
  optional,
  senderFields,
  service,
  statusChange,
  webAddress,
} from './fields';

/** `duration` is not read: the server sets it. */
export const appointmentForm = z.object({
  ...senderFields,
  company: optional(company),
  serviceType: service,
  appointmentDate: instant,
  notes: optional(longText),
});
export type AppointmentForm = z.output<typeof appointmentForm>;

/** `language` is the admin's, for refusals. The customer is written to in `customerLanguage`. */
export const phoneBookingForm = appointmentForm.omit({ formCheck: true }).extend({
  customerLanguage: z.enum(LANGUAGES).optional(),
  meetingLink: optional(webAddress),
});
export type PhoneBookingForm = z.output<typeof phoneBookingForm>;

export const bookedView = z.object({ id: z.string(), manageUrl: z.string() });
export type Booked = z.output<typeof bookedView>;

export const appointmentStatusForm = statusChange(
  APPOINTMENT_STATUSES,
  {
    adminNotes: clearable(longText),
    meetingLink: clearable(webAddress),
  },
  ['appointmentDate'],
);
export type AppointmentStatusForm = z.output<typeof appointmentStatusForm>;

export const appointmentMoveForm = z.object({
  appointmentDate: instant,
  expected: expected(['appointmentDate', 'status']),
});

export const bookingDayView = z.object({
  date: z.string(),
  closedFor: z.record(z.enum(LANGUAGES), z.string()).nullable(),
  slots: z.array(z.object({ time: z.string(), startsAt: z.date() })),
});
export type BookingDayView = z.output<typeof bookingDayView>;

export const bookedSlotView = z.object({ date: z.string(), time: z.string() });
export type BookedSlotView = z.output<typeof bookedSlotView>;

/** What the customer's link shows. A link gets forwarded, so it holds no name, address or note. */
export const ownBookingView = z.object({
  state: z.enum(BOOKING_STATES),
  appointmentDate: z.date(),
  serviceType: z.enum(SERVICES),
  meetingLink: z.string().nullable(),
  phone: z.string().nullable(),
});
export type OwnBooking = z.output<typeof ownBookingView>;

export const weekQuery = z.object({ date: optional(day) });

const periodsView = z.array(z.object({ from: z.string(), to: z.string() }));

export const weekView = z.object({
  today: z.string(),
  monday: z.string(),
  days: z.array(
    bookingDayView.omit({ slots: true }).extend({
      hours: periodsView,
      busy: periodsView,
      bookings: z.array(
        z.object({
          id: z.string(),
          time: z.string(),
          firstName: z.string(),
          lastName: z.string(),
          company: z.string().nullable(),
          status: z.enum(APPOINTMENT_STATUSES),
        }),
      ),
    }),
  ),
});
export type Week = z.output<typeof weekView>;
