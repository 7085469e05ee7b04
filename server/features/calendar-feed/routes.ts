import { calendarFeedView, newCalendarFeedView } from '@shared/schema';
import { created, download, json, noContent } from '../../http/responses';
import { route } from '../../http/route';
import { writeCalendar } from './calendar';
import { createOwnFeed, openFeed, readOwnFeed, revokeOwnFeed } from './service';

export const calendarFeedRoutes = [
  route({
    method: 'get',
    path: '/api/admin/calendar-feed',
    access: 'team',
    sessionOnly: true,
    summary: 'Read when your calendar feed was made and last fetched, or null if you have none',
    response: json(calendarFeedView.nullable()),
    handle: ({ ctx }) => readOwnFeed(ctx),
  }),
  route({
    method: 'post',
    path: '/api/admin/calendar-feed',
    access: 'team',
    sessionOnly: true,
    summary: 'Make your calendar feed, whose address only this answer shows',
    response: created(newCalendarFeedView),
    handle: ({ ctx }) => createOwnFeed(ctx),
  }),
  route({
    method: 'delete',
    path: '/api/admin/calendar-feed',
    access: 'team',
    sessionOnly: true,
    summary: 'Revoke your calendar feed',
    response: noContent,
    handle: ({ ctx }) => revokeOwnFeed(ctx),
  }),
  route({
    method: 'get',
    path: '/api/calendar/:token/feed.ics',
    access: 'public',
    summary: 'Fetch the calls and interviews that a member may see, as iCalendar',
    response: download('text/calendar'),
    async handle({ ctx, params, res }) {
      const content = Buffer.from(await writeCalendar(ctx, await openFeed(ctx, params.token)));
      // Not in robots.txt instead, because Google Calendar won't fetch what that file disallows.
      res.set('X-Robots-Tag', 'noindex');
      return { name: 'feed.ics', contentType: 'text/calendar; charset=utf-8', content };
    },
  }),
];
