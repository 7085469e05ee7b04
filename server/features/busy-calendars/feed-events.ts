import { DAY_MS, TIME_ZONE } from '@shared/rules/days';
import ICAL from 'ical.js';
import type { WallTime } from './zones';

/** `endWall` is there when the feed gives a period, which has its own end. */
export type Moment = { wall: WallTime; zoneId: string | null; isDate: boolean; endWall?: WallTime };

export type FeedEvent = {
  /** The lines that it was read from. */
  text: string;
  uid: string;
  /** The number of this revision of the event. */
  sequence: number;
  start: Moment;
  end: Moment;
  isBusy: boolean;
  rules: ICAL.Recur[];
  added: Moment[];
  removed: Moment[];
  /** The occurrence of its series that this event stands in for. */
  replaces: Moment | null;
  /** Whether it changes the occurrences after that one too. */
  changesLater: boolean;
};

export function toMoment(text: string, zoneId: string | null): Moment {
  const isDate = text.length === 10;
  const wall = Date.parse(isDate ? text : `${text.slice(0, 19)}Z`);
  // Date.parse would take 31 February for a day in March.
  if (!new Date(wall).toJSON()?.startsWith(text.slice(0, 10))) throw new RangeError('No such date');
  // A whole day is the owner's day, and the slots that it covers are Rome's.
  if (isDate) return { wall, zoneId: TIME_ZONE, isDate };
  return { wall, zoneId: text.endsWith('Z') ? 'UTC' : zoneId, isDate };
}

function toPeriod([from = '', to = '']: string[], zoneId: string | null): Moment {
  const start = toMoment(from, zoneId);
  const isLength = to.includes('P');
  const endWall = isLength ? start.wall + ICAL.Duration.fromString(to).toSeconds() * 1000 : toMoment(to, zoneId).wall;
  return { ...start, endWall };
}

/** From the raw values, since ical.js would read a time in a zone that the feed doesn't define as having none. */
function moments(event: ICAL.Component, name: string): Moment[] {
  return event.getAllProperties(name).flatMap((property) => {
    if (/^free$/i.test(String(property.getParameter('fbtype')))) return [];
    const zoneId = (property.getParameter('tzid') as string | undefined) ?? null;
    const values: (string | string[])[] = property.toJSON().slice(3);
    return values.map((value) => (Array.isArray(value) ? toPeriod(value, zoneId) : toMoment(value, zoneId)));
  });
}

function endOf(event: ICAL.Component, start: Moment): Moment {
  const duration = event.getFirstPropertyValue('duration');
  const length = duration instanceof ICAL.Duration ? duration.toSeconds() * 1000 : 0;
  const end = moments(event, 'dtend')[0] ?? { ...start, wall: start.wall + length };
  if (start.isDate && end.wall <= start.wall) return { ...start, wall: start.wall + DAY_MS };
  if (end.zoneId === start.zoneId && end.wall < start.wall) throw new RangeError('It ends before it starts');
  return end;
}

function isBusy(event: ICAL.Component, calendarName: string | null): boolean {
  const word = (name: string): string => String(event.getFirstPropertyValue(name)).toUpperCase();
  // Google names a main calendar after its owner's address, and keeps the invitations that they declined.
  const isDeclined = event
    .getAllProperties('attendee')
    .some((guest) => String(guest.getFirstValue()).toLowerCase() === `mailto:${calendarName?.toLowerCase()}`);
  const isFree =
    word('transp') === 'TRANSPARENT' || ['FREE', 'WORKINGELSEWHERE'].includes(word('x-microsoft-cdo-busystatus'));
  return !isFree && !isDeclined && word('status') !== 'CANCELLED';
}

/** Reads a VEVENT, or a VFREEBUSY as an event that occurs in each of its busy periods. Throws if it makes no sense. */
export function readEvent(text: string, calendarName: string | null): FeedEvent[] {
  const event = ICAL.Component.fromString(text);
  const isFreeBusy = event.name === 'vfreebusy';
  const added = moments(event, isFreeBusy ? 'freebusy' : 'rdate');
  const replaces = moments(event, 'recurrence-id')[0] ?? null;
  // The DTSTART and DTEND of a VFREEBUSY bound the report, and are no busy time.
  const start = isFreeBusy ? added[0] : (moments(event, 'dtstart')[0] ?? replaces);
  if (!start && isFreeBusy) return [];
  if (!start) throw new RangeError('It has no start');
  return [
    {
      text,
      uid: String(event.getFirstPropertyValue('uid') ?? ''),
      sequence: Number(event.getFirstPropertyValue('sequence')) || 0,
      start,
      end: isFreeBusy ? start : endOf(event, start),
      isBusy: isBusy(event, calendarName),
      rules: event.getAllProperties('rrule').map((rule) => rule.getFirstValue() as ICAL.Recur),
      added,
      removed: moments(event, 'exdate'),
      replaces,
      changesLater: event.getFirstProperty('recurrence-id')?.getParameter('range') === 'THISANDFUTURE',
    },
  ];
}

/** Drops each event of which the feed also holds a later revision. */
export function latestRevisions(events: FeedEvent[]): FeedEvent[] {
  const key = ({ uid, replaces }: FeedEvent): string => `${uid} ${replaces?.wall}`;
  const latest = new Map<string, number>();
  for (const event of events) latest.set(key(event), Math.max(event.sequence, latest.get(key(event)) ?? -Infinity));
  return events.filter((event) => !event.uid || event.sequence === latest.get(key(event)));
}
