import { conversions, siteVisits, visits } from '@shared/schema';
import { gte, sql } from 'drizzle-orm';
import { asRows, isAmong } from '../../../platform/bulk';
import type { Context } from '../../../platform/context';
import { advisoryLock, type Tx, transaction } from '../../../platform/database';
import { attributeConversions } from './conversions';
import type { StepEvent, TrafficEvent, ViewEvent } from './events';
import { type LabelRules, limitLabels, sitePages } from './label-limits';
import { addressHasher } from './salt';
import { storeTimes } from './store-times';
import { storeVisits } from './store-visits';
import { Tally } from './tally';

/** A view counts once, also when the browser sends it twice, or a batch is tried again after a commit went unanswered. */
async function unseen(tx: Tx, views: ViewEvent[]): Promise<ViewEvent[]> {
  const ids = views.map(({ id }) => id);
  const stored = await tx
    .select({ id: siteVisits.id })
    .from(siteVisits)
    .where(isAmong(siteVisits.id, ids))
    .unionAll(tx.select({ id: visits.id }).from(visits).where(isAmong(visits.id, ids)));
  const seen = new Set(stored.map(({ id }) => id));
  return views.filter(({ id }) => !seen.has(id) && seen.add(id));
}

async function storeViews(
  tx: Tx,
  tally: Tally,
  events: (ViewEvent | StepEvent)[],
  now: Date,
  rules: LabelRules,
): Promise<StepEvent[]> {
  if (events.length === 0) return [];
  const earliest = new Date(events.reduce((least, { timestamp }) => Math.min(least, timestamp.getTime()), Infinity));
  const hash = await addressHasher(tx, now);
  const views = await limitLabels(
    tx,
    await unseen(
      tx,
      events.filter((event) => event.type === 'view'),
    ),
    rules,
    hash,
  );
  const steps = events.filter((event) => event.type === 'step');
  const { exits, unmatched } = await storeVisits(tx, tally, { views, steps, earliest });

  const rows = asRows(siteVisits, views, {
    ipHash: ({ address }: ViewEvent) => address && hash(address),
    exitPage: ({ id }: ViewEvent) => exits.has(id),
  });
  await tx.insert(siteVisits).select(rows);
  for (const view of views) tally.countView(view, 1);
  await attributeConversions(tx, gte(conversions.createdAt, earliest));
  return unmatched;
}

/** Stores a batch in one transaction: views, visits and daily figures. Answers the events whose view or visit isn't there. */
export function storeEvents(
  { db, clock }: Context,
  events: TrafficEvent[],
  rules: LabelRules = { sitePages: sitePages([]), shares: new Map() },
): Promise<TrafficEvent[]> {
  return transaction(db, async (tx) => {
    // One lock for all writers keeps visits and the daily figures exact with any number of processes.
    await advisoryLock(tx, 'traffic');
    // Every look-up below has an index, but on a table that has outgrown its statistics the planner would scan instead.
    await tx.execute(sql`set local enable_seqscan = off; set local jit = off`);
    const tally = new Tally();
    const steps = await storeViews(
      tx,
      tally,
      events.filter((event) => event.type !== 'time'),
      clock.now(),
      rules,
    );
    const times = await storeTimes(
      tx,
      tally,
      events.filter((event) => event.type === 'time'),
    );
    await tally.save(tx);
    return [...steps, ...times];
  });
}
