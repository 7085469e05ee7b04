import { tzOffset } from '@date-fns/tz';
import { MINUTE_MS, TIME_ZONE } from '@shared/rules/days';
import ICAL from 'ical.js';
import { findIana } from 'windows-iana';
import type { FeedCalendar } from './split-feed';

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

function toIcalTime(wall: WallTime): ICAL.Time {
  return ICAL.Time.fromDateTimeString(new Date(wall).toISOString().slice(0, 19));
}

function definedZone(calendar: FeedCalendar, id: string): Zone | null {
  const text = calendar.zones.find((zone) => /^TZID:(.*)/im.exec(zone)?.[1]?.replaceAll('\\', '') === id);
  if (!text) return null;
  const rules = new ICAL.Timezone(ICAL.Component.fromString(text));
  return (wall) => wall - rules.utcOffset(toIcalTime(wall)) * 1000;
}

/**
 * A zone as Windows shows it: "(UTC+01:00) Amsterdam, Berlin, Rome", "(UTC-05:00) Eastern Time (US & Canada)". It is
 * found by its words, because the offset in brackets is wrong all summer.
 */
function displayedZone(id: string): Zone | null {
  const words = /^\((?:UTC|GMT).*?\) *(.*)/.exec(id)?.[1] ?? '';
  const cities = words.split(/ *[,/] */).map((city) => `/${city.replaceAll(' ', '_')}`);
  const byCity = Intl.supportedValuesOf('timeZone').find((name) => cities.some((city) => name.endsWith(city)));
  return namedZone(byCity ?? findIana(words.replace(/ Time \(.*/, ' Standard Time'))[0]);
}

function findZone(calendar: FeedCalendar, id: string): Zone {
  // Google and iCloud use IANA names, some others put a path before them, and Outlook uses those of Windows.
  const names = [id, findIana(id)[0], /[A-Z]\w+\/[\w+-]+$/.exec(id)?.[0], /\/utc$/i.test(id) ? 'UTC' : undefined];
  const zone = names.map(namedZone).find(Boolean) ?? definedZone(calendar, id) ?? displayedZone(id);
  if (!zone) throw new RangeError('Unknown time zone');
  return zone;
}

export type ToInstant = (wall: WallTime, zoneId: string | null) => number;

/** Turns a calendar's clock times into instants. A time with no zone is in the calendar's own, else in Rome. */
export function zonesOf(calendar: FeedCalendar): ToInstant {
  const zones = new Map<string, Zone>();
  return (wall, zoneId) => {
    const id = zoneId ?? calendar.zoneId ?? TIME_ZONE;
    const zone = zones.get(id) ?? findZone(calendar, id);
    zones.set(id, zone);
    return zone(wall);
  };
}
