import { appointmentMoveForm, bookedSlotView, ownBookingView } from '@shared/schema';
import { download, json } from '../../http/responses';
import { route } from '../../http/route';
import {
  bookingWithToken,
  calendarFile,
  cancelOwnBooking,
  listSlotsClosedTo,
  moveOwnBooking,
  showToCustomer,
} from './customer';

/** What the customer's link gives. Mail scanners open links, so no GET changes anything. */
export const customerRoutes = [
  route({
    method: 'get',
    path: '/api/booking/:token',
    access: 'public',
    summary: 'Read one’s own booking',
    response: json(ownBookingView),
    handle: async ({ ctx, params }) => showToCustomer(ctx, await bookingWithToken(ctx, params.token)),
  }),
  route({
    method: 'get',
    path: '/api/booking/:token/calendar',
    access: 'public',
    summary: 'Download one’s own booking as a calendar file',
    response: download('text/calendar'),
    async handle({ ctx, params }) {
      const booking = await bookingWithToken(ctx, params.token);
      const name = booking.language === 'it' ? 'appuntamento.ics' : 'appointment.ics';
      return { name, contentType: 'text/calendar; charset=utf-8', content: await calendarFile(ctx, booking) };
    },
  }),
  route({
    method: 'get',
    path: '/api/booking/:token/booked-slots',
    access: 'public',
    summary: 'List the slots that one’s own booking can’t move to',
    response: json(bookedSlotView.array()),
    handle: ({ ctx, params }) => listSlotsClosedTo(ctx, params.token),
  }),
  route({
    method: 'patch',
    path: '/api/booking/:token',
    access: 'public',
    summary: 'Give one’s own booking a new time',
    limited: true,
    body: appointmentMoveForm,
    response: json(ownBookingView),
    handle: ({ ctx, params, body }) => moveOwnBooking(ctx, params.token, body.appointmentDate),
  }),
  route({
    method: 'post',
    path: '/api/booking/:token/cancel',
    access: 'public',
    summary: 'Cancel one’s own booking',
    limited: true,
    response: json(ownBookingView),
    handle: ({ ctx, params }) => cancelOwnBooking(ctx, params.token),
  }),
];
