import * as z from 'zod';
import { BOOKING_STATES, CLASHES, SLOT_WARNINGS } from '../rules/bookings';
import { LANGUAGES } from '../rules/language';
import { SERVICES } from '../rules/services';
import { APPOINTMENT_STATUSES } from '../rules/statuses';
import { checksField } from './checks';
import {
  clearable,
  company,
  day,
  expected,
  instant,
  longText,
  optional,
  recordId,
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
  checks: checksField,
  /** A secret of the sender's own making. Sent again with the same time, it finds the booking whose answer was lost. */
  retryKey: z.string().min(16).max(100).optional(),
});
export type AppointmentForm = z.output<typeof appointmentForm>;

/** Takes a time that is not on offer, unless it has passed or another booking holds it. */
const overrideRules = z.boolean().optional();

/** `language` is the admin's, for refusals. The customer is written to in `customerLanguage`. */
export const phoneBookingForm = appointmentForm.omit({ formCheck: true, retryKey: true, checks: true }).extend({
  overrideRules,
  customerLanguage: z.enum(LANGUAGES).optional(),
  meetingLink: optional(webAddress),
});
export type PhoneBookingForm = z.output<typeof phoneBookingForm>;

export const bookedView = z.object({
  id: z.string(),
  manageUrl: z.string(),
  /** Only when `retryKey` found a booking: the address that it was made with. */
  alreadyBookedAs: z.string().optional(),
});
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

export const ownerMoveForm = appointmentMoveForm.extend({ overrideRules });
export type OwnerMoveForm = z.output<typeof ownerMoveForm>;

export const slotCheckQuery = z.object({ appointmentDate: instant, movingId: recordId.optional() });

export const slotCheckView = z.object({ isTaken: z.boolean(), warnings: z.array(z.enum(SLOT_WARNINGS)) });
export type SlotCheck = z.output<typeof slotCheckView>;

const alertedCallView = z.object({
  id: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  company: z.string().nullable(),
  appointmentDate: z.date(),
});

/** The calls to come that need a look from the owner. */
export const callAlertsView = z.object({
  clashing: z.array(alertedCallView.extend({ clashes: z.array(z.enum(CLASHES)) })),
  burst: z.array(alertedCallView),
  /** The ids of those with no link, and no number that can be called. */
  unreachable: z.array(z.string()),
});
export type CallAlerts = z.output<typeof callAlertsView>;

const burstIds = z.array(recordId).max(5000);

export const burstForm = z.object({ spam: burstIds, genuine: burstIds });
export type BurstForm = z.output<typeof burstForm>;

export const burstResultView = z.object({ released: z.number() });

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
  /** The firm has called it off for good: the link can't give it a new time. */
  isFinal: z.literal(true).optional(),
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
      /** For those who handle hiring. To anyone else an interview is only `busy`, as a call is outside sales. */
      interviews: z.array(
        z.object({
          id: z.string(),
          applicationId: z.string(),
          time: z.string(),
          minutes: z.number(),
          firstName: z.string(),
          lastName: z.string(),
          position: z.string(),
        }),
      ),
    }),
  ),
});
export type Week = z.output<typeof weekView>;
