import { busyCalendarView } from '@shared/schema';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { listCalendars, refreshCalendars } from './service';

export const busyCalendarRoutes = [
  route({
    method: 'get',
    path: '/api/admin/busy-calendars',
    access: 'sales',
    summary: 'Say how reading each of the owner’s calendars went',
    response: json(busyCalendarView.array()),
    handle: ({ ctx }) => listCalendars(ctx),
  }),
  route({
    method: 'post',
    path: '/api/admin/busy-calendars/refresh',
    access: 'sales',
    summary: 'Read the owner’s calendars now',
    response: json(busyCalendarView.array()),
    handle: ({ ctx }) => refreshCalendars(ctx).then(() => listCalendars(ctx)),
  }),
];
