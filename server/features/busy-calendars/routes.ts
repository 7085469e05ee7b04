import { busyCalendarView } from '@shared/schema';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { may } from '../../platform/actor';
import { listCalendars, refreshCalendars } from './service';

export const busyCalendarRoutes = [
  route({
    method: 'get',
    path: '/api/admin/busy-calendars',
    access: 'sales',
    summary: 'Say how reading each of the owner’s calendars went',
    response: json(busyCalendarView.array()),
    async handle({ ctx }) {
      const calendars = await listCalendars(ctx);
      // Sales must know that a slot may be wrongly free. Where the calendars are kept is part of the owner's set-up.
      return may(ctx.actor, 'owner')
        ? calendars
        : calendars.map(({ host, ...state }) => ({ ...state, failureDetail: null }));
    },
  }),
  route({
    method: 'post',
    path: '/api/admin/busy-calendars/refresh',
    access: 'owner',
    summary: 'Read the owner’s calendars now',
    response: json(busyCalendarView.array()),
    handle: ({ ctx }) => refreshCalendars(ctx).then(() => listCalendars(ctx)),
  }),
];
