import { isOwnInvitation } from '@shared/rules/busy-calendars';
import { DAY_MS } from '@shared/rules/days';
import type ICAL from 'ical.js';
import { FeedError } from './feed-error';
import { type FeedEvent, type Moment, readEvents, toMoment } from './feed-events';
import { parseFeed } from './parse-feed';
import { type ToInstant, toIcalTime, type WallTime, zonesOf } from './zones';

/** From one instant up to another, in milliseconds. */
export type Span = { from: number; to: number };

const MAX_OCCURRENCES_OF_A_RULE = 100_000;
const MAX_SPANS = 20_000;

/** Clock times within a day of an instant may or may not pass it; those further off need no time zone to tell. */
const SLACK_MS = DAY_MS;

const dayOf = ({ wall }: Moment): number => Math.floor(wall / DAY_MS);

function ruleTimes(rule: ICAL.Recur, start: Moment, lastWall: WallTime, toInstant: ToInstant): WallTime[] {
  const until = rule.until && toMoment(rule.until.toString(), start.zoneId);
  const isOver = (wall: WallTime): boolean => {
    if (!until || wall < until.wall - SLACK_MS) return false;
    if (until.isDate || wall > until.wall + SLACK_MS) return dayOf({ ...start, wall }) > dayOf(until);
    return toInstant(wall, start.zoneId) > toInstant(until.wall, until.zoneId);
  };
  const endless = rule.clone();
  endless.until = null;
  const iterator = endless.iterator(toIcalTime(start.wall));
  const times: WallTime[] = [];
  for (let next = iterator.next(); next; next = iterator.next()) {
    const wall = next.toUnixTime() * 1000;
    if (wall > lastWall || isOver(wall)) break;
    if (times.push(wall) > MAX_OCCURRENCES_OF_A_RULE) throw new FeedError('too_complex');
  }
  return times;
}

/** `changes` are the events that stand in for single occurrences of this one. They are expanded on their own. */
function occurrences(event: FeedEvent, changes: FeedEvent[], window: Span, toInstant: ToInstant): Span[] {
  const instant = ({ wall, zoneId }: Moment): number => toInstant(wall, zoneId);
  const isSame = (a: Moment, b: Moment): boolean =>
    a.isDate || b.isDate ? dayOf(a) === dayOf(b) : Math.abs(a.wall - b.wall) < SLACK_MS && instant(a) === instant(b);

  const gone = [...event.removed, ...changes.flatMap((change) => change.replaces ?? [])];
  const turns = changes
    .flatMap(({ replaces, ...change }) => (replaces && change.changesLater ? { ...change, replaces } : []))
    .sort((a, b) => b.replaces.wall - a.replaces.wall);
  const repeats = event.rules.flatMap((rule) => ruleTimes(rule, event.start, window.to + SLACK_MS, toInstant));

  return [event.start, ...event.added, ...repeats.map((wall) => ({ ...event.start, wall }))].flatMap((original) => {
    const turn = turns.find(({ replaces }) => replaces.wall < original.wall);
    const { start, end, isBusy } = turn ?? event;
    const wall = original.wall + (turn ? turn.start.wall - turn.replaces.wall : 0);
    const endWall = wall + end.wall - start.wall;
    if (!isBusy || endWall < window.from - SLACK_MS || wall > window.to + SLACK_MS) return [];
    if (gone.some((moment) => isSame(moment, original))) return [];
    const endZone = original.zoneId === start.zoneId ? end.zoneId : original.zoneId;
    return { from: toInstant(wall, original.zoneId), to: toInstant(endWall, endZone) };
  });
}

function calendarSpans(calendar: ICAL.Component, window: Span): Span[] {
  const toInstant = zonesOf(calendar);
  const events = readEvents(calendar).filter(({ uid }) => !isOwnInvitation(uid));
  const changes = new Map<string, FeedEvent[]>();
  for (const event of events.filter(({ replaces }) => replaces))
    changes.set(event.uid, [...(changes.get(event.uid) ?? []), event]);
  return events.flatMap((event) =>
    event.replaces
      ? occurrences({ ...event, rules: [], added: [], removed: [] }, [], window, toInstant)
      : occurrences(event, changes.get(event.uid) ?? [], window, toInstant),
  );
}

/** When a feed's owner is busy within the window, as separate spans in order. */
export function busySpans(content: Uint8Array, window: Span): Span[] {
  const spans = parseFeed(content)
    .flatMap((calendar) => calendarSpans(calendar, window))
    .map(({ from, to }) => ({ from: Math.max(from, window.from), to: Math.min(to, window.to) }))
    .filter(({ from, to }) => from < to)
    .sort((a, b) => a.from - b.from);

  const merged: Span[] = [];
  for (const span of spans) {
    const last = merged.at(-1);
    if (last && span.from <= last.to) last.to = Math.max(last.to, span.to);
    else merged.push(span);
  }
  if (merged.length > MAX_SPANS) throw new FeedError('too_complex');
  return merged;
}
