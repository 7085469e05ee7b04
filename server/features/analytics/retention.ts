import { DAY_MS } from '@shared/rules/days';
import { consentRecords, conversions, realTimeMetrics, siteVisits, visits } from '@shared/schema';
import { and, eq, isNotNull, lt, min, notExists } from 'drizzle-orm';
import type { Db } from '../../platform/database';
import { only, transaction } from '../../platform/database';

const VISITS_STEP_MS = 7 * DAY_MS;
const CONSENT_LIFETIME_MS = 365 * DAY_MS;

/** Deletes the raw traffic from before this instant, and answers how many page views that was. No report changes. */
export function deleteVisitsBefore(db: Db, before: Date): Promise<number> {
  return transaction(db, async (tx) => {
    const { rowCount } = await tx.delete(siteVisits).where(lt(siteVisits.timestamp, before));
    const isOld = lt(visits.lastViewAt, before);
    const itsRequests = tx.select().from(conversions).where(eq(conversions.sourceVisit, visits.id));
    await tx.delete(visits).where(and(isOld, notExists(itsRequests)));
    // A visit that led to a request is part of its sender's record, so it stays, without what identified the browser.
    await tx
      .update(visits)
      .set({ sessionId: null, visitorId: null })
      .where(and(isOld, isNotNull(visits.sessionId)));
    await tx
      .update(conversions)
      .set({ sessionId: null })
      .where(and(lt(conversions.createdAt, before), isNotNull(conversions.sessionId)));
    await tx.delete(realTimeMetrics).where(lt(realTimeMetrics.timestamp, before));
    // A consent covers a year of views, and its proof is kept as long as any of them.
    await tx
      .delete(consentRecords)
      .where(lt(consentRecords.createdAt, new Date(before.getTime() - CONSENT_LIFETIME_MS)));
    return rowCount ?? 0;
  });
}

/** A week at a time, from the oldest view. */
export async function expireVisits(db: Db, end: Date, signal: AbortSignal): Promise<number> {
  for (let count = 0; ; ) {
    signal.throwIfAborted();
    const { oldest } = only(await db.select({ oldest: min(siteVisits.timestamp) }).from(siteVisits));
    const before = Math.min((oldest ?? end).getTime() + VISITS_STEP_MS, end.getTime());
    count += await deleteVisitsBefore(db, new Date(before));
    if (before === end.getTime()) return count;
  }
}
