import ICAL from 'ical.js';
import { FeedError } from './feed-error';

const NEEDED = [
  ...['BEGIN', 'END', 'UID', 'DTSTART', 'DTEND', 'DURATION', 'RRULE', 'RDATE', 'EXDATE', 'RECURRENCE-ID'],
  ...[
    'STATUS',
    'TRANSP',
    'X-MICROSOFT-CDO-BUSYSTATUS',
    'X-WR-CALNAME',
    'X-WR-TIMEZONE',
    'TZID',
    'TZOFFSETFROM',
    'TZOFFSETTO',
  ],
];
const NEEDED_LINE = new RegExp(`^(?:(?:${NEEDED.join('|')})[;:]|ATTENDEE;.*PARTSTAT=DECLINED).*`, 'gim');

/**
 * Parses only the lines that say when. Titles and places are then never held, and the broken ones that real feeds
 * contain (an address with a raw line break, a stray quote) can't fail the whole calendar.
 */
export function parseFeed(content: Uint8Array): ICAL.Component[] {
  const text = new TextDecoder().decode(content).trim();
  if (!/^BEGIN:VCALENDAR/i.test(text)) throw new FeedError('not_a_calendar');
  const lines = text.replace(/\r?\n[ \t]/g, '').match(NEEDED_LINE) ?? [];
  // A date is often written without saying that it is one.
  const typed = lines.map((line) =>
    line
      .trim()
      .replace(/^(DTSTART|DTEND|EXDATE|RDATE|RECURRENCE-ID)(?:;TZID=[^:;]*)?(?=:\d{8}(,|$))/i, '$1;VALUE=DATE'),
  );
  try {
    const parsed: unknown[] = ICAL.parse(typed.join('\r\n'));
    return (Array.isArray(parsed[0]) ? parsed : [parsed]).map((calendar) => new ICAL.Component(calendar as unknown[]));
  } catch {
    throw new FeedError('not_a_calendar');
  }
}
