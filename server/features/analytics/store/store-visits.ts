import { VISIT_REACH_MS } from '@shared/rules/analytics';
import { siteVisits, visits } from '@shared/schema';
import { and, gt, sql } from 'drizzle-orm';
import { asRows, idsOf, isAmong } from '../../../platform/bulk';
import type { Tx } from '../../../platform/database';
import { recopyVisits } from './conversions';
import type { StepEvent, ViewEvent } from './events';
import type { Tally } from './tally';
import { joinVisits, takeStep, type Visit, visitOf } from './visit';

/** Counts, by day, the visitors of these visits who have a stored visit on that day. */
async function countVisitors(tx: Tx, tally: Tally, touched: Visit[], sign: 1 | -1): Promise<void> {
  const days = sql.param(touched.map(({ day }) => day));
  const visitors = sql.param(touched.map(({ visitorId }) => visitorId));
  const { rows } = await tx.execute<{ day: string; count: number }>(sql`
    select day::text, count(*)::int
    from (select distinct * from unnest(${days}::date[], ${visitors}::uuid[]) as pair (day, visitor_id)) as pair,
      lateral (select from visits where visitor_id = pair.visitor_id and day = pair.day limit 1) as stored
    group by day`);
  for (const { day, count } of rows) tally.countVisitors(day, sign * count);
}

function bySession(parts: Visit[]): Map<string | null, Visit[]> {
  const sessions = new Map<string | null, Visit[]>();
  for (const part of parts) {
    const known = sessions.get(part.sessionId);
    if (known) known.push(part);
    else sessions.set(part.sessionId, [part]);
  }
  for (const [sessionId, own] of sessions) sessions.set(sessionId, joinVisits(own));
  return sessions;
}

type Batch = { views: ViewEvent[]; steps: StepEvent[]; earliest: Date };

/** Works new views and steps into their sessions' visits. Answers the views that now end one, and the steps that found none. */
export async function storeVisits(
  tx: Tx,
  tally: Tally,
  { views, steps, earliest }: Batch,
): Promise<{ exits: Set<string>; unmatched: StepEvent[] }> {
  const sessionIds = new Set([...views, ...steps].map(({ sessionId }) => sessionId));
  const isInReach = gt(visits.lastViewAt, new Date(earliest.getTime() - VISIT_REACH_MS));
  const stored = await tx
    .select()
    .from(visits)
    .where(and(isAmong(visits.sessionId, sessionIds), isInReach));

  const sessions = bySession([...stored, ...views.map(visitOf)]);
  const unmatched = steps.filter((step) => !takeStep(sessions.get(step.sessionId) ?? [], step));
  // Visits are never changed in place, so one that is still the same object is untouched.
  const [before, after] = [new Set(stored), new Set([...sessions.values()].flat())];
  const removed = stored.filter((visit) => !after.has(visit));
  const added = [...after].filter((visit) => !before.has(visit));

  await countVisitors(tx, tally, [...removed, ...added], -1);
  await tx.delete(visits).where(isAmong(visits.id, idsOf(removed)));
  await tx.insert(visits).select(asRows(visits, added, {}));
  await recopyVisits(tx, idsOf(removed));
  await countVisitors(tx, tally, [...removed, ...added], 1);
  for (const visit of removed) tally.countVisit(visit, -1);
  for (const visit of added) tally.countVisit(visit, 1);

  const exits = new Set(added.map(({ lastViewId }) => lastViewId));
  const formerExits = removed.map(({ lastViewId }) => lastViewId).filter((id) => !exits.has(id));
  await tx.update(siteVisits).set({ exitPage: false }).where(isAmong(siteVisits.id, formerExits));
  return { exits, unmatched };
}
