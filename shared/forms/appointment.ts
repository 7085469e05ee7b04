import * as z from 'zod';
import { LANGUAGES } from '../rules/language';
import { APPOINTMENT_STATUSES } from '../rules/statuses';
import { clearable, company, instant, longText, optional, senderFields, service, statusChange } from './fields';

/** `duration` is not read: the server sets it. */
export const appointmentForm = z.object({
  ...senderFields,
  company: optional(company),
  serviceType: service,
  appointmentDate: instant,
  notes: optional(longText),
});
export type AppointmentForm = z.output<typeof appointmentForm>;

export const appointmentStatusForm = statusChange(APPOINTMENT_STATUSES, {
  adminNotes: clearable(longText),
});
export type AppointmentStatusForm = z.output<typeof appointmentStatusForm>;

export const appointmentMoveForm = z.object({ appointmentDate: instant });

export const bookingDayView = z.object({
  date: z.string(),
  closedFor: z.record(z.enum(LANGUAGES), z.string()).nullable(),
  slots: z.array(z.object({ time: z.string(), startsAt: z.date() })),
});
export type BookingDayView = z.output<typeof bookingDayView>;

export const bookedSlotView = z.object({ date: z.string(), time: z.string() });
export type BookedSlotView = z.output<typeof bookedSlotView>;
