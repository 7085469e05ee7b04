import { busyCalendarView } from '@shared/schema';
import { json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { listCalendars, refreshCalendars } from './service';

export function busyCalendarRoutes(ctx: Context): Route[] {
  return [
    route({
      method: 'get',
      path: '/api/admin/busy-calendars',
      summary: 'Say how reading each of the owner’s calendars went',
      answer: json(busyCalendarView.array()),
      handle: () => listCalendars(ctx),
    }),
    route({
      method: 'post',
      path: '/api/admin/busy-calendars/refresh',
      summary: 'Read the owner’s calendars now',
      answer: json(busyCalendarView.array()),
      handle: () => refreshCalendars(ctx).then(() => listCalendars(ctx)),
    }),
  ];
}
