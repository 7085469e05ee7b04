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

/** Feeds often write a date without saying that it is one, or leave a zone's name unquoted though it holds a colon. */
function mend(line: string): string {
  return line
    .trim()
    .replace(/;TZID=([^";]*):(?=\d{8}[\dTZ,]*$)/i, ';TZID="$1":')
    .replace(/^(DTSTART|DTEND|EXDATE|RDATE|RECURRENCE-ID)(?:;TZID="[^"]*")?(?=:\d{8}(,|$))/i, '$1;VALUE=DATE');
}

/**
 * Parses only the lines that say when. Titles and places are then never held, and the broken ones that real feeds
 * contain (an address with a raw line break, a stray quote) can't fail the whole calendar.
 */
export function parseFeed(content: Uint8Array): ICAL.Component[] {
  const text = new TextDecoder().decode(content).trim();
  if (!/^BEGIN:VCALENDAR/i.test(text)) throw new FeedError('not_a_calendar');
  const lines = text.replace(/\r?\n[ \t]/g, '').match(NEEDED_LINE) ?? [];
  try {
    const parsed: unknown[] = ICAL.parse(lines.map(mend).join('\r\n'));
    return (Array.isArray(parsed[0]) ? parsed : [parsed]).map((calendar) => new ICAL.Component(calendar as unknown[]));
  } catch {
    throw new FeedError('not_a_calendar');
  }
}
