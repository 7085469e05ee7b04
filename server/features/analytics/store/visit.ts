import {
  CHECK_FUNNELS,
  FUNNEL_STEPS,
  type Funnel,
  type FunnelStep,
  VISIT_IDLE_MS,
  VISIT_REACH_MS,
} from '@shared/rules/analytics';
import { addDays, type Day } from '@shared/rules/days';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import type { visits } from '@shared/schema';
import type { StepEvent, ViewEvent } from './events';

export type Visit = typeof visits.$inferSelect;

let lastDay = { day: '', from: 0, until: 0 };

/** `romeDay`, remembered for a whole day: the time zone's rules are too slow to consult for every view. */
export function dayOf(instant: Date): Day {
  const time = instant.getTime();
  if (time < lastDay.from || time >= lastDay.until) {
    const day = romeDay(instant);
    lastDay = { day, from: romeInstant(day).getTime(), until: romeInstant(addDays(day, 1)).getTime() };
  }
  return lastDay.day;
}

export const sourceOf = (view: ViewEvent): string => view.utmSource ?? view.referrer ?? '';

export const stepKey = (funnel: Funnel, step: FunnelStep): string => `${funnel}:${step}`;

/** The visit that this view would be if it were alone. */
export function visitOf(view: ViewEvent): Visit {
  return {
    id: view.id,
    sessionId: view.sessionId,
    visitorId: view.visitorId,
    day: dayOf(view.timestamp),
    startedAt: view.timestamp,
    lastViewAt: view.timestamp,
    lastViewId: view.id,
    views: 1,
    entryPage: view.page,
    exitPage: view.page,
    source: sourceOf(view),
    medium: view.utmMedium ?? '',
    campaign: view.utmCampaign ?? '',
    device: view.device ?? '',
    browser: view.browser ?? '',
    country: view.country ?? '',
    pages: [view.page],
    steps: [],
    resultTimes: {},
  };
}

const union = (known: string[], more: string[]): string[] => [...known, ...more.filter((key) => !known.includes(key))];

function earliestOf(one: Visit['resultTimes'], other: Visit['resultTimes']): Visit['resultTimes'] {
  const times: Visit['resultTimes'] = {};
  for (const check of CHECK_FUNNELS) {
    const [first] = [one[check], other[check]].filter(Boolean).sort();
    if (first) times[check] = first;
  }
  return times;
}

function join(earlier: Visit, later: Visit): Visit {
  const { lastViewAt, lastViewId, exitPage } = later.lastViewAt >= earlier.lastViewAt ? later : earlier;
  return {
    ...earlier,
    lastViewAt,
    lastViewId,
    exitPage,
    views: earlier.views + later.views,
    pages: union(earlier.pages, later.pages),
    steps: union(earlier.steps, later.steps),
    resultTimes: earliestOf(earlier.resultTimes, later.resultTimes),
  };
}

/**
 * Joins the parts of one session that no idle half hour separates, and answers its visits in order. The order of
 * arrival doesn't matter, so a view that another process held back can move a visit's start, or bridge two visits.
 */
export function joinVisits(parts: Visit[]): Visit[] {
  const joined: Visit[] = [];
  for (const part of parts.toSorted((a, b) => a.startedAt.getTime() - b.startedAt.getTime())) {
    const last = joined.at(-1);
    if (last && part.startedAt.getTime() - last.lastViewAt.getTime() < VISIT_IDLE_MS) {
      joined[joined.length - 1] = join(last, part);
    } else joined.push(part);
  }
  return joined;
}

/** Gives a step, and those before it, to the last of a session's visits that had begun. False when there is none. */
export function takeStep(sessionVisits: Visit[], { funnel, step, timestamp }: StepEvent): boolean {
  const index = sessionVisits.findLastIndex(({ startedAt }) => startedAt <= timestamp);
  const visit = sessionVisits[index];
  if (!visit || timestamp.getTime() - visit.lastViewAt.getTime() >= VISIT_REACH_MS) return false;
  const reached = FUNNEL_STEPS.slice(0, FUNNEL_STEPS.indexOf(step) + 1).map((each) => stepKey(funnel, each));
  const resultTimes = earliestOf(visit.resultTimes, step === 'chosen' ? { [funnel]: timestamp.toISOString() } : {});
  sessionVisits[index] = { ...visit, steps: union(visit.steps, reached), resultTimes };
  return true;
}
