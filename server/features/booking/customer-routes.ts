import { appointmentMoveForm, bookedSlotView, ownBookingView } from '@shared/schema';
import { download, json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import {
  bookingWithToken,
  calendarFile,
  cancelOwnBooking,
  listSlotsClosedTo,
  moveOwnBooking,
  showToCustomer,
} from './customer';

/** What the customer's link gives. Mail scanners open links, so no GET changes anything. */
export function customerRoutes(ctx: Context): Route[] {
  return [
    route({
      method: 'get',
      path: '/api/booking/:token',
      summary: 'Read one’s own booking',
      answer: json(ownBookingView),
      handle: async ({ params }) => showToCustomer(ctx, await bookingWithToken(ctx, params.token)),
    }),
    route({
      method: 'get',
      path: '/api/booking/:token/calendar',
      summary: 'Download one’s own booking as a calendar file',
      answer: download('text/calendar'),
      async handle({ params }) {
        const booking = await bookingWithToken(ctx, params.token);
        const name = booking.language === 'it' ? 'appuntamento.ics' : 'appointment.ics';
        return { name, contentType: 'text/calendar; charset=utf-8', content: await calendarFile(ctx, booking) };
      },
    }),
    route({
      method: 'get',
      path: '/api/booking/:token/booked-slots',
      summary: 'List the slots that one’s own booking can’t move to',
      answer: json(bookedSlotView.array()),
      handle: ({ params }) => listSlotsClosedTo(ctx, params.token),
    }),
    route({
      method: 'patch',
      path: '/api/booking/:token',
      summary: 'Give one’s own booking a new time',
      limited: true,
      body: appointmentMoveForm,
      answer: json(ownBookingView),
      handle: ({ params, body }) => moveOwnBooking(ctx, params.token, body.appointmentDate),
    }),
    route({
      method: 'post',
      path: '/api/booking/:token/cancel',
      summary: 'Cancel one’s own booking',
      limited: true,
      answer: json(ownBookingView),
      handle: ({ params }) => cancelOwnBooking(ctx, params.token),
    }),
  ];
}
