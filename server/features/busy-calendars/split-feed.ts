import { FeedError } from './feed-error';

/** One calendar of a feed. Its components are still text, so that a broken one can be skipped alone. */
export type FeedCalendar = { name: string | null; zoneId: string | null; zones: string[]; events: string[] };

const NEEDED = [
  ...['BEGIN', 'END', 'UID', 'SEQUENCE', 'DTSTART', 'DTEND', 'DURATION', 'RRULE', 'RDATE', 'EXDATE', 'RECURRENCE-ID'],
  ...['FREEBUSY', 'STATUS', 'TRANSP', 'X-MICROSOFT-CDO-BUSYSTATUS'],
  ...['X-WR-CALNAME', 'X-WR-TIMEZONE', 'TZID', 'TZOFFSETFROM', 'TZOFFSETTO'],
];
/** A line with an empty value, such as `RRULE:`, says nothing and is left out too. */
const NEEDED_LINE = new RegExp(
  `^(?:(?:${NEEDED.join('|')})[;:]|ATTENDEE;.*PARTSTAT=DECLINED).*[^:\\s](?=[ \\t]*$)`,
  'gim',
);

/**
 * Feeds often write a date without saying that it is one, leave a zone's name unquoted though it holds a colon, or
 * put spaces and a last semicolon in a rule.
 */
function mend(line: string): string {
  if (/^RRULE/i.test(line)) return line.toUpperCase().replace(/ |;$/g, '');
  return line
    .replace(/;TZID=([^";]*):(?=\d{8}[\dTZ,]*$)/i, ';TZID="$1":')
    .replace(/^(DTSTART|DTEND|EXDATE|RDATE|RECURRENCE-ID)(?:;TZID="[^"]*")?(?=:\d{8}(,|$))/i, '$1;VALUE=DATE');
}

function splitCalendar(text: string): FeedCalendar {
  const header = (name: string): string | null => new RegExp(`^${name}(?:;.*?)?:(.*)`, 'im').exec(text)?.[1] ?? null;
  const parts = text
    .replace(/\nX-WR-.*/gi, '')
    .split(/\n(?=BEGIN:V(?:EVENT|FREEBUSY|TIMEZONE|TODO|JOURNAL)$|END:VCALENDAR$)/im);
  return {
    name: header('X-WR-CALNAME'),
    zoneId: header('X-WR-TIMEZONE'),
    zones: parts.filter((part) => /^BEGIN:VTIMEZONE/i.test(part)),
    events: parts.filter((part) => /^BEGIN:V(EVENT|FREEBUSY)/i.test(part)),
  };
}

/**
 * Keeps only the lines that say when. Titles and places are then never held, and the broken ones that real feeds
 * contain (an address with a raw line break, a stray quote) cost no event.
 */
export function splitFeed(content: Uint8Array): FeedCalendar[] {
  const text = new TextDecoder().decode(content).trim();
  if (!/^BEGIN:VCALENDAR/i.test(text)) throw new FeedError('not_a_calendar');
  const lines = text.replace(/\r?\n[ \t]/g, '').match(NEEDED_LINE) ?? [];
  if (lines.at(-1)?.toUpperCase() !== 'END:VCALENDAR') throw new FeedError('cut_short');
  const calendars = lines
    .map(mend)
    .join('\n')
    .split(/^(?=BEGIN:VCALENDAR)/im);
  return calendars.map(splitCalendar);
}
