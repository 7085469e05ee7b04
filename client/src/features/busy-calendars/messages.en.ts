import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Your calendars',
  lead: 'Events in these calendars block their slots. We read them every 5 minutes, and keep only when each starts and ends.',
  none: 'No calendar is connected. To block the times when you are busy, put the private iCalendar addresses from Google, Outlook or iCloud in the BUSY_CALENDAR_URLS variable.',
  name: (number, host) => `Calendar ${number} (${host})`,
  states: { read: 'Up to date', failing: 'Unreadable', unread: 'Waiting' },
  readAt: (time) => `Last read: ${time}.`,
  keepsTimes: (time) => `The events read on ${time} still apply.`,
  blocksNothing: 'Until it is read, it blocks no slot.',
  refresh: 'Read now',
  refreshFailed: 'The calendars could not be read.',
  failures: {
    unreachable: () => 'The calendar’s server does not answer.',
    refused: (status) =>
      `The server refused the address (HTTP ${status}). If you have reset it, update BUSY_CALENDAR_URLS.`,
    slow: () => 'The download took more than 30 seconds.',
    too_large: () => 'The calendar is over the 20 MB limit.',
    not_a_calendar: () => 'The address does not give a complete calendar: use the link in iCal or ICS format.',
    unknown_zone: (zone) => `An event uses an unknown time zone (${zone}).`,
    too_complex: () => 'A recurring event has too many occurrences.',
  },
};
