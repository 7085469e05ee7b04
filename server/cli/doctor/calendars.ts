import type { CalendarFailure } from '@shared/rules/busy-calendars';
import { DAY_MS } from '@shared/rules/days';
import { FeedError } from '../../features/busy-calendars/feed-error';
import { readFeed } from '../../features/busy-calendars/service';
import { type Clock, systemClock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { type Finding, failure, fine, warning } from './finding';

const FEED_ADVICE: Record<CalendarFailure, [problem: string, mend: string]> = {
  unknown_host: [
    'has a host name that was not found',
    'Check its spelling in BUSY_CALENDAR_URLS, and this machine’s DNS.',
  ],
  unreachable: ['cannot be reached', 'Check its address in BUSY_CALENDAR_URLS, and this machine’s way out.'],
  insecure: ['offers no valid secure connection', 'Its server needs a valid certificate for that name, on that port.'],
  redirect_loop: ['redirects without end', 'Use the link in iCal or ICS format, which needs no sign-in page.'],
  unauthorized: [
    'denies access',
    'Check that it is still shared, and any percent-encoded user and password in BUSY_CALENDAR_URLS.',
  ],
  refused: ['refuses the address', 'If the private address was reset, put the new one in BUSY_CALENDAR_URLS.'],
  rate_limited: ['asks for fewer requests', 'Try again later. The site itself retries every 5 minutes.'],
  server_error: ['has a fault on its own server', 'Try again later. The site itself retries every 5 minutes.'],
  slow: ['did not arrive within 30 seconds', 'Try again later, or publish a smaller calendar.'],
  too_large: ['is too large', 'Publish a smaller calendar.'],
  not_a_calendar: ['is not an iCalendar feed', 'Use the link in iCal or ICS format, not the web page’s.'],
  cut_short: ['arrived incomplete', 'Try again later. The site itself retries every 5 minutes.'],
  too_complex: ['has too many events or occurrences', 'Publish a smaller calendar.'],
  unknown_zone: ['uses an unknown time zone', 'Give that event a standard time zone.'],
};

/** Names only the host, because the rest of the address opens the calendar. */
async function checkCalendar(url: string, name: string, now: Date): Promise<Finding> {
  try {
    const { spans, skippedEvents, firstSkippedDay } = await readFeed(url, now);
    const coming = spans.filter(({ from, to }) => to > now.getTime() && from < now.getTime() + 30 * DAY_MS);
    const found = `${name} is readable. Busy periods in the next 30 days: ${coming.length}.`;
    if (skippedEvents === 0) return fine(found);
    const first = firstSkippedDay ? ` (the first begins on ${firstSkippedDay})` : '';
    return warning(
      `${found} Unreadable events, which block no slot: ${skippedEvents}${first}.`,
      'Check their dates, time zone and recurrence in the calendar, or create them again.',
    );
  } catch (error) {
    if (!(error instanceof FeedError)) throw error;
    const [problem, mend] = FEED_ADVICE[error.failure];
    return failure(`${name} ${problem}${error.detail ? ` (${error.detail})` : ''}.`, mend);
  }
}

export async function checkCalendars({ busyCalendarUrls }: Config, clock: Clock = systemClock): Promise<Finding[]> {
  if (busyCalendarUrls.length === 0) return [fine('None is set, so no outside event blocks a slot.')];
  return Promise.all(
    busyCalendarUrls.map((url, index) =>
      checkCalendar(url, `Calendar ${index + 1} (${new URL(url).host})`, clock.now()),
    ),
  );
}
