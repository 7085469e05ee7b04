import { APPOINTMENT_STATUSES } from '@shared/rules/statuses';
import {
  appointmentForm,
  appointmentStatusForm,
  appointmentView,
  bookedSlotView,
  bookedView,
  bookingDayView,
  bulkForm,
  burstForm,
  burstResultView,
  callAlertsView,
  dismissalForm,
  ownerMoveForm,
  phoneBookingForm,
  slotCheckQuery,
  slotCheckView,
  weekQuery,
  weekView,
} from '@shared/schema';
import { created, json, noContent } from '../../http/responses';
import { route } from '../../http/route';
import { listBookedSlots, listBookingDays } from '../../intake/calendar/availability';
import { checkSlot } from '../../intake/calendar/claims';
import { readWeek } from '../../intake/calendar/week';
import { requestRoutes } from '../../intake/request-routes';
import { keepDespiteClashes, listAlerts, settleBurst } from './alerts';
import { changeAppointment, expectedCalls, markAppointmentSpam, moveAppointment } from './changes';
import { customerRoutes } from './customer-routes';
import { dismissCall } from './dismissal';
import { book, bookByPhone } from './service';

export const bookingRoutes = [
  route({
    method: 'get',
    path: '/api/appointments/days',
    access: 'public',
    summary: 'List the days and slots on offer, in Rome time',
    response: json(bookingDayView.array()),
    handle: ({ ctx }) => listBookingDays(ctx),
  }),
  route({
    method: 'get',
    path: '/api/appointments/booked-slots',
    access: 'public',
    summary: 'List the slots on offer that are taken, in Rome time',
    response: json(bookedSlotView.array()),
    handle: ({ ctx }) => listBookedSlots(ctx),
  }),
  route({
    method: 'post',
    path: '/api/appointments',
    access: 'public',
    summary: 'Book a free call',
    limited: true,
    body: appointmentForm,
    response: created(bookedView),
    handle: ({ ctx, caller, body }) => book(ctx, caller, body),
  }),
  ...customerRoutes,
  route({
    method: 'post',
    path: '/api/admin/appointments',
    access: 'sales',
    summary: 'Enter a booking that was taken by phone',
    body: phoneBookingForm,
    response: created(bookedView),
    handle: ({ ctx, caller, body }) => bookByPhone(ctx, caller, body),
  }),
  route({
    method: 'get',
    path: '/api/admin/week',
    access: 'sales',
    summary: 'Read a working week: its hours, closures, bookings and busy periods, in Rome time',
    query: weekQuery,
    response: json(weekView),
    handle: ({ ctx, query }) => readWeek(ctx, query.date),
  }),
  route({
    method: 'get',
    path: '/api/admin/appointments/:id/booked-slots',
    access: 'sales',
    summary: 'List the slots that a booking can’t move to',
    response: json(bookedSlotView.array()),
    handle: ({ ctx, params }) => listBookedSlots(ctx, { movingId: params.id }),
  }),
  route({
    method: 'patch',
    path: '/api/admin/appointments/:id/status',
    access: 'sales',
    summary: 'Change a booking’s status, notes or meeting link',
    body: appointmentStatusForm,
    response: json(appointmentView),
    handle: ({ ctx, params, body }) => changeAppointment(ctx, params.id, body),
  }),
  route({
    method: 'patch',
    path: '/api/admin/appointments/:id',
    access: 'sales',
    summary: 'Give a booking a new time',
    body: ownerMoveForm,
    response: json(appointmentView),
    handle: ({ ctx, params, body }) => moveAppointment(ctx, params.id, body),
  }),
  route({
    method: 'get',
    path: '/api/admin/slot-check',
    access: 'sales',
    summary: 'Say whether a time is taken, and which rules of the calendar a call then would break',
    query: slotCheckQuery,
    response: json(slotCheckView),
    handle: ({ ctx, query }) => checkSlot(ctx.db, query.appointmentDate, ctx.clock.now(), query),
  }),
  route({
    method: 'get',
    path: '/api/admin/call-alerts',
    access: 'sales',
    summary: 'List the calls to come that clash with the calendar, came in a burst or can’t be reached',
    response: json(callAlertsView),
    handle: ({ ctx }) => listAlerts(ctx),
  }),
  route({
    method: 'post',
    path: '/api/admin/call-alerts/burst',
    access: 'sales',
    summary: 'Mark the false bookings of a burst as spam, and the others as genuine',
    body: burstForm,
    response: json(burstResultView),
    handle: ({ ctx, body }) => settleBurst(ctx, body),
  }),
  route({
    method: 'post',
    path: '/api/admin/appointments/:id/keep',
    access: 'sales',
    summary: 'Keep a booking at its time despite a closure, the opening hours or a busy period',
    response: json(appointmentView),
    handle: ({ ctx, params }) => keepDespiteClashes(ctx, params.id),
  }),
  route({
    method: 'patch',
    path: '/api/admin/todo/calls/:id',
    access: 'sales',
    summary: 'Dismiss a held call that needs no offer, or put it back',
    body: dismissalForm,
    response: noContent,
    handle: ({ ctx, params, body }) => dismissCall(ctx, params.id, body.isDismissed),
  }),
  ...requestRoutes({
    kind: 'appointment',
    bulkForm: bulkForm(APPOINTMENT_STATUSES),
    setStatus: changeAppointment,
    setSpam: markAppointmentSpam,
    keptFromDeletion: expectedCalls,
  }),
];
