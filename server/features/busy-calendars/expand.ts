import { isOwnInvitation } from '@shared/rules/busy-calendars';
import { DAY_MS } from '@shared/rules/days';
import type ICAL from 'ical.js';
import { RRuleTemporal } from 'rrule-temporal';
import type { BusyTimes, Span } from './busy-times';
import { FeedError } from './feed-error';
import { type FeedEvent, latestRevisions, type Moment, readEvent, toMoment } from './feed-events';
import { countSkipped } from './skipped-events';
import { type FeedCalendar, splitFeed } from './split-feed';
import { type ToInstant, type WallTime, zonesOf } from './zones';

const MAX_OCCURRENCES_OF_A_RULE = 10_000;
const MAX_SPANS = 20_000;

/** Clock times within a day of an instant may or may not pass it; those further off need no time zone to tell. */
const SLACK_MS = DAY_MS;

const dayOf = ({ wall }: Moment): number => Math.floor(wall / DAY_MS);

/** The rule runs on the clock, as if in UTC, since its zone may be one that only the feed defines. */
function ruleTimes(rule: ICAL.Recur, start: Moment, range: Span, toInstant: ToInstant): WallTime[] {
  const until = rule.until && toMoment(rule.until.toString(), start.zoneId);
  const isOver = (wall: WallTime): boolean => {
    if (!until || wall < until.wall - SLACK_MS) return false;
    if (until.isDate || wall > until.wall + SLACK_MS) return dayOf({ ...start, wall }) > dayOf(until);
    return toInstant(wall, start.zoneId) > toInstant(until.wall, until.zoneId);
  };
  const to = Math.min(range.to, until ? until.wall + 2 * SLACK_MS : Infinity);
  if (to < range.from) return [];
  const endless = rule.clone();
  endless.until = null;
  const dtstart = new Date(start.wall).toISOString().replace(/[-:]|\.000/g, '');
  return new RRuleTemporal({
    rruleString: `DTSTART:${dtstart}\nRRULE:${endless}`,
    // RFC 5545 counts the start as the first occurrence, even when the rule would not give it.
    includeDtstart: true,
    maxIterations: MAX_OCCURRENCES_OF_A_RULE,
    maxCandidateEvaluations: MAX_OCCURRENCES_OF_A_RULE,
  })
    .between(new Date(range.from), new Date(to), true)
    .map(({ epochMilliseconds }) => epochMilliseconds)
    .filter((wall) => !isOver(wall));
}

/** `changes` are the events that stand in for single occurrences of this one. They are expanded on their own. */
function occurrences(event: FeedEvent, changes: FeedEvent[], window: Span, toInstant: ToInstant): Span[] {
  if (![event, ...changes].some(({ isBusy }) => isBusy)) return [];
  const instant = ({ wall, zoneId }: Moment): number => toInstant(wall, zoneId);
  const isSame = (a: Moment, b: Moment): boolean =>
    a.isDate || b.isDate ? dayOf(a) === dayOf(b) : Math.abs(a.wall - b.wall) < SLACK_MS && instant(a) === instant(b);

  const gone = [...event.removed, ...changes.flatMap((change) => change.replaces ?? [])];
  const turns = changes
    .flatMap(({ replaces, ...change }) => (replaces && change.changesLater ? { ...change, replaces } : []))
    .sort((a, b) => b.replaces.wall - a.replaces.wall);
  // An occurrence outside the window can reach into it, by its length or by being moved.
  const lengths = [event, ...turns].map(({ start, end }) => end.wall - start.wall);
  const moves = turns.map(({ start, replaces }) => Math.abs(start.wall - replaces.wall));
  const reach = SLACK_MS + Math.max(...lengths) + Math.max(0, ...moves);
  const range = { from: window.from - reach, to: window.to + reach };
  const repeats = event.rules.flatMap((rule) => ruleTimes(rule, event.start, range, toInstant));

  return [event.start, ...event.added, ...repeats.map((wall) => ({ ...event.start, wall }))].flatMap((original) => {
    const turn = turns.find(({ replaces }) => replaces.wall < original.wall);
    const { start, end, isBusy } = turn ?? event;
    const wall = original.wall + (turn ? turn.start.wall - turn.replaces.wall : 0);
    const endWall = original.endWall ?? wall + end.wall - start.wall;
    if (!isBusy || endWall < window.from - SLACK_MS || wall > window.to + SLACK_MS) return [];
    if (gone.some((moment) => isSame(moment, original))) return [];
    const endZone = original.zoneId === start.zoneId ? end.zoneId : original.zoneId;
    return { from: toInstant(wall, original.zoneId), to: toInstant(endWall, endZone) };
  });
}

function calendarSpans(calendar: FeedCalendar, window: Span, onUnreadable: (text: string) => void): Span[] {
  function orSkip<Item>(text: string, read: () => Item[]): Item[] {
    try {
      return read();
    } catch {
      onUnreadable(text);
      return [];
    }
  }
  const toInstant = zonesOf(calendar);
  const read = calendar.events.flatMap((text) => orSkip(text, () => readEvent(text, calendar.name)));
  const events = latestRevisions(read).filter(({ uid }) => !isOwnInvitation(uid));
  const changes = new Map<string, FeedEvent[]>();
  for (const event of events.filter(({ replaces }) => replaces))
    changes.set(event.uid, [...(changes.get(event.uid) ?? []), event]);
  return events.flatMap((event) =>
    orSkip(event.text, () =>
      event.replaces
        ? occurrences({ ...event, rules: [], added: [], removed: [] }, [], window, toInstant)
        : occurrences(event, changes.get(event.uid) ?? [], window, toInstant),
    ),
  );
}

/** When a feed's owner is busy within the window. */
export function busyTimes(content: Uint8Array, window: Span): BusyTimes {
  const unreadable: string[] = [];
  const spans = splitFeed(content)
    .flatMap((calendar) => calendarSpans(calendar, window, (text) => unreadable.push(text)))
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
  return { spans: merged, ...countSkipped(unreadable, window.from) };
}
