import { APPOINTMENT_STATUSES } from '@shared/rules/statuses';
import {
  appointmentForm,
  appointmentMoveForm,
  appointmentStatusForm,
  appointmentView,
  bookedSlotView,
  bookingDayView,
  createdView,
} from '@shared/schema';
import { created, json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import { requestRoutes } from '../../intake/request-routes';
import type { Context } from '../../platform/context';
import { listBookedSlots, listBookingDays } from './availability';
import { book, changeAppointment, markAppointmentSpam, moveAppointment } from './service';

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
      answer: created(createdView),
      handle: ({ caller, body }) => book(ctx, caller, body),
    }),
    route({
      method: 'patch',
      path: '/api/admin/appointments/:id/status',
      summary: 'Change a booking’s status or notes',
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
      handle: ({ params, body }) => moveAppointment(ctx, params.id, body.appointmentDate),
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
