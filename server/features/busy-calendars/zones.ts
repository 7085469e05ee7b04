import { tzOffset } from '@date-fns/tz';
import { MINUTE_MS, TIME_ZONE } from '@shared/rules/days';
import ICAL from 'ical.js';
import { findIana } from 'windows-iana';
import { FeedError } from './feed-error';

/** What a clock shows, as the milliseconds that it would be in UTC. Recurrences are counted on the clock. */
export type WallTime = number;

type Zone = (wall: WallTime) => number;

function namedZone(name: string | undefined): Zone | null {
  if (!name) return null;
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
  } catch {
    return null;
  }
  const offsetAt = (instant: number): number => tzOffset(name, new Date(instant)) * MINUTE_MS;
  return (wall) => wall - offsetAt(wall - offsetAt(wall));
}

export function toIcalTime(wall: WallTime): ICAL.Time {
  return ICAL.Time.fromDateTimeString(new Date(wall).toISOString().slice(0, 19));
}

function findZone(calendar: ICAL.Component, id: string): Zone {
  // Google and iCloud use IANA names, some others put a path before them, and Outlook uses those of Windows.
  const names = [id, findIana(id)[0], /[A-Z]\w+\/[\w+-]+$/.exec(id)?.[0], /\/utc$/i.test(id) ? 'UTC' : undefined];
  const named = names.map(namedZone).find(Boolean);
  if (named) return named;
  const defined = calendar.getAllSubcomponents('vtimezone').find((zone) => zone.getFirstPropertyValue('tzid') === id);
  if (!defined) throw new FeedError('unknown_zone', id.replace(/\p{C}/gu, '').slice(0, 80));
  const rules = new ICAL.Timezone(defined);
  return (wall) => wall - rules.utcOffset(toIcalTime(wall)) * 1000;
}

export type ToInstant = (wall: WallTime, zoneId: string | null) => number;

/** Turns a calendar's clock times into instants. A time with no zone is in the calendar's own, else in Rome. */
export function zonesOf(calendar: ICAL.Component): ToInstant {
  const own = String(calendar.getFirstPropertyValue('x-wr-timezone') ?? TIME_ZONE);
  const zones = new Map<string, Zone>();
  return (wall, zoneId) => {
    const id = zoneId ?? own;
    const zone = zones.get(id) ?? findZone(calendar, id);
    zones.set(id, zone);
    return zone(wall);
  };
}
