import { APPOINTMENT_STATUSES } from '@shared/rules/statuses';
import {
  appointmentForm,
  appointmentStatusForm,
  appointmentView,
  bookedSlotView,
  bookedView,
  bookingDayView,
  burstForm,
  burstResultView,
  callAlertsView,
  ownerMoveForm,
  phoneBookingForm,
  slotCheckQuery,
  slotCheckView,
  weekQuery,
  weekView,
} from '@shared/schema';
import { created, json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import { requestRoutes } from '../../intake/request-routes';
import type { Context } from '../../platform/context';
import { keepDespiteClashes, listAlerts, settleBurst } from './alerts';
import { checkSlot, listBookedSlots, listBookingDays } from './availability';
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
      body: ownerMoveForm,
      answer: json(appointmentView),
      handle: ({ params, body }) => moveAppointment(ctx, params.id, body),
    }),
    route({
      method: 'get',
      path: '/api/admin/slot-check',
      summary: 'Say whether a time is taken, and which rules of the calendar a call then would break',
      query: slotCheckQuery,
      answer: json(slotCheckView),
      handle: ({ query }) => checkSlot(ctx.db, query.appointmentDate, ctx.clock.now(), query.movingId),
    }),
    route({
      method: 'get',
      path: '/api/admin/call-alerts',
      summary: 'List the calls to come that clash with the calendar, came in a burst or can’t be reached',
      answer: json(callAlertsView),
      handle: () => listAlerts(ctx),
    }),
    route({
      method: 'post',
      path: '/api/admin/call-alerts/burst',
      summary: 'Mark the false bookings of a burst as spam, and the others as genuine',
      body: burstForm,
      answer: json(burstResultView),
      handle: ({ body }) => settleBurst(ctx, body),
    }),
    route({
      method: 'post',
      path: '/api/admin/appointments/:id/keep',
      summary: 'Keep a booking at its time despite a closure, the opening hours or a busy period',
      answer: json(appointmentView),
      handle: ({ params }) => keepDespiteClashes(ctx, params.id),
    }),
    ...requestRoutes(ctx, {
      kind: 'appointment',
      path: '/api/admin/appointments',
      statuses: APPOINTMENT_STATUSES,
      view: appointmentView,
      setStatus: (id, change) => changeAppointment(ctx, id, change),
      setSpam: (id, isSpam) => markAppointmentSpam(ctx, id, isSpam),
    }),
  ];
}
