import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Your calendars',
  lead: 'Events in these calendars block their slots. We read them every 5 minutes, and keep only when each starts and ends.',
  none: 'No calendar is connected. To block the times when you are busy, put the private iCalendar addresses from Google, Outlook or iCloud in the BUSY_CALENDAR_URLS variable.',
  name: (number, host) => `Calendar ${number} (${host})`,
  states: { read: 'Up to date', partial: 'Partly read', failing: 'Unreadable', unread: 'Waiting' },
  readAt: (time) => `Last read: ${time}.`,
  keepsTimes: (time) => `The events read on ${time} still apply.`,
  blocksNothing: 'Until it is read, it blocks no slot.',
  refresh: 'Read now',
  tellOwner: 'Until this is mended, a busy time may be offered as free. Tell an owner.',
  refreshFailed: 'The calendars could not be read.',
  triedAt: (time) => `Last tried: ${time}.`,
  skipped: (count, day) =>
    count === 1
      ? `One event${day ? `, starting on ${day},` : ''} can’t be read and blocks no slot: check its dates, time zone and recurrence.`
      : `${count} events can’t be read and block no slot${day ? ` (the first starts on ${day})` : ''}: check their dates, time zone and recurrence.`,
  warning: {
    failing: (count) =>
      `${count === 1 ? 'One' : count} of your calendars can’t be read: customers may book when you are busy.`,
    skipped: (count) =>
      count === 1
        ? 'One event in your calendars can’t be read and blocks no slot.'
        : `${count} events in your calendars can’t be read and block no slot.`,
  },
  failures: {
    unknown_host: () => 'The server’s name was not found: check the address in BUSY_CALENDAR_URLS, and the DNS.',
    unreachable: (code) => `The connection to the calendar’s server failed${code && ` (${code})`}.`,
    insecure: (code) => `The server offers no secure connection with a valid certificate (${code}).`,
    redirect_loop: () => 'The address redirects without end: use the link in iCal or ICS format.',
    unauthorized: (status) =>
      `The server denies access (HTTP ${status}). Check that the calendar is still shared, and any user and password in BUSY_CALENDAR_URLS.`,
    refused: (status) =>
      `The server refused the address (HTTP ${status}). If you have reset it, update BUSY_CALENDAR_URLS.`,
    rate_limited: (status) => `The server is getting too many requests (HTTP ${status}). We retry every 5 minutes.`,
    server_error: (status) =>
      `The service that hosts the calendar has a fault (HTTP ${status}). We retry every 5 minutes.`,
    slow: () => 'The calendar did not arrive within 30 seconds.',
    too_large: () => 'The calendar is over the 20 MB limit.',
    not_a_calendar: () => 'The address does not give a calendar: use the link in iCal or ICS format.',
    unknown_zone: (zone) => `An event uses an unknown time zone (${zone}).`,
    cut_short: () => 'The calendar arrived incomplete. We retry every 5 minutes.',
    too_complex: () => 'The calendar has too many events or occurrences.',
  },
};
