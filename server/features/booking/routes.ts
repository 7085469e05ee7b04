import { APPOINTMENT_STATUSES } from '@shared/rules/statuses';
import {
  appointmentForm,
  appointmentMoveForm,
  appointmentStatusForm,
  appointmentView,
  bookedSlotView,
  bookedView,
  bookingDayView,
  phoneBookingForm,
  weekQuery,
  weekView,
} from '@shared/schema';
import { created, json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import { requestRoutes } from '../../intake/request-routes';
import type { Context } from '../../platform/context';
import { listBookedSlots, listBookingDays } from './availability';
import { changeAppointment, markAppointmentSpam, moveAppointment } from './changes';
import { customerRoutes } from './customer-routes';
import { book, bookByPhone } from './service';
import { readWeek } from './week';

export function bookingRoutes(ctx: Context): Route[] {
  return [
    route({
      method: 'get',
      path: '/api/appointments/days',
      summary: 'List the days and slots on offer, in Rome time',
      answer: json(bookingDayView.array()),
      handle: () => listBookingDays(ctx),
    }),
    route({
      method: 'get',
      path: '/api/appointments/booked-slots',
      summary: 'List the slots on offer that are taken, in Rome time',
      answer: json(bookedSlotView.array()),
      handle: () => listBookedSlots(ctx),
    }),
    route({
      method: 'post',
      path: '/api/appointments',
      summary: 'Book a free call',
      limited: true,
      body: appointmentForm,
      answer: created(bookedView),
      handle: ({ caller, body }) => book(ctx, caller, body),
    }),
    ...customerRoutes(ctx),
    route({
      method: 'post',
      path: '/api/admin/appointments',
      summary: 'Enter a booking that was taken by phone',
      body: phoneBookingForm,
      answer: created(bookedView),
      handle: ({ caller, body }) => bookByPhone(ctx, caller, body),
    }),
    route({
      method: 'get',
      path: '/api/admin/week',
      summary: 'Read a working week: its hours, closures, bookings and busy periods, in Rome time',
      query: weekQuery,
      answer: json(weekView),
      handle: ({ query }) => readWeek(ctx, query.date),
    }),
    route({
      method: 'get',
      path: '/api/admin/appointments/:id/booked-slots',
      summary: 'List the slots that a booking can’t move to',
      answer: json(bookedSlotView.array()),
      handle: ({ params }) => listBookedSlots(ctx, params.id),
    }),
    route({
      method: 'patch',
      path: '/api/admin/appointments/:id/status',
      summary: 'Change a booking’s status, notes or meeting link',
      body: appointmentStatusForm,
      answer: json(appointmentView),
      handle: ({ params, body }) => changeAppointment(ctx, params.id, body),
    }),
    route({
      method: 'patch',
      path: '/api/admin/appointments/:id',
      summary: 'Give a booking a new time',
      body: appointmentMoveForm,
      answer: json(appointmentView),
      handle: ({ params, body }) => moveAppointment(ctx, params.id, body.appointmentDate, body.expected),
    }),
    ...requestRoutes(ctx, {
      kind: 'appointment',
      path: '/api/admin/appointments',
      statuses: APPOINTMENT_STATUSES,
      view: appointmentView,
      setSpam: (id, isSpam) => markAppointmentSpam(ctx, id, isSpam),
    }),
  ];
}
