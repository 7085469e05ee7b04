import { DAY_MS, TIME_ZONE } from '@shared/rules/days';
import ICAL from 'ical.js';
import { FeedError } from './feed-error';
import type { WallTime } from './zones';

export type Moment = { wall: WallTime; zoneId: string | null; isDate: boolean };

export type FeedEvent = {
  uid: string;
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
  if (Number.isNaN(wall)) throw new FeedError('not_a_calendar');
  // A whole day is the owner's day, and the slots that it covers are Rome's.
  if (isDate) return { wall, zoneId: TIME_ZONE, isDate };
  return { wall, zoneId: text.endsWith('Z') ? 'UTC' : zoneId, isDate };
}

/** From the raw values, since ical.js would read a time in a zone that the feed doesn't define as having none. */
function moments(event: ICAL.Component, name: string): Moment[] {
  return event.getAllProperties(name).flatMap((property) => {
    const zoneId = (property.getParameter('tzid') as string | undefined) ?? null;
    const values: (string | string[])[] = property.toJSON().slice(3);
    return values.map((value) => toMoment(Array.isArray(value) ? String(value[0]) : value, zoneId));
  });
}

function endOf(event: ICAL.Component, start: Moment): Moment {
  const duration = event.getFirstPropertyValue('duration');
  const length = duration instanceof ICAL.Duration ? duration.toSeconds() * 1000 : 0;
  const end = moments(event, 'dtend')[0] ?? { ...start, wall: start.wall + length };
  return start.isDate && end.wall <= start.wall ? { ...start, wall: start.wall + DAY_MS } : end;
}

function isBusy(event: ICAL.Component, calendarName: string): boolean {
  const word = (name: string): string => String(event.getFirstPropertyValue(name)).toUpperCase();
  // Google names a main calendar after its owner's address, and keeps the invitations that they declined.
  const isDeclined = event
    .getAllProperties('attendee')
    .some((guest) => String(guest.getFirstValue()).toLowerCase() === `mailto:${calendarName}`);
  const isFree =
    word('transp') === 'TRANSPARENT' || ['FREE', 'WORKINGELSEWHERE'].includes(word('x-microsoft-cdo-busystatus'));
  return !isFree && !isDeclined && word('status') !== 'CANCELLED';
}

export function readEvents(calendar: ICAL.Component): FeedEvent[] {
  const calendarName = String(calendar.getFirstPropertyValue('x-wr-calname')).toLowerCase();
  return calendar.getAllSubcomponents('vevent').flatMap((event) => {
    const replaces = moments(event, 'recurrence-id')[0] ?? null;
    const start = moments(event, 'dtstart')[0] ?? replaces;
    if (!start) return [];
    return {
      uid: String(event.getFirstPropertyValue('uid')),
      start,
      end: endOf(event, start),
      isBusy: isBusy(event, calendarName),
      rules: event.getAllProperties('rrule').map((rule) => rule.getFirstValue() as ICAL.Recur),
      added: moments(event, 'rdate'),
      removed: moments(event, 'exdate'),
      replaces,
      changesLater: event.getFirstProperty('recurrence-id')?.getParameter('range') === 'THISANDFUTURE',
    };
  });
}
