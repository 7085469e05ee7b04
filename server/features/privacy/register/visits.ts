import { conversions, siteVisits, visits } from '@shared/schema';
import { and, between, eq, inArray, type SQL } from 'drizzle-orm';
import { isAmong } from '../../../platform/bulk';
import { requestIds } from '../subject';
import type { HeldRow, Personal, Scope } from './entry';

function ledToTheirRequests({ tx, subject }: Scope): SQL {
  const isTheirs = isAmong(conversions.subjectId, requestIds(subject));
  return inArray(visits.id, tx.select({ id: conversions.sourceVisit }).from(conversions).where(isTheirs));
}

function readVisits(scope: Scope): Promise<HeldRow[]> {
  const { id, startedAt, source, medium, campaign, device, browser, country, pages, steps } = visits;
  return scope.tx
    .select({ id, startedAt, source, medium, campaign, device, browser, country, pages, steps })
    .from(visits)
    .where(ledToTheirRequests(scope))
    .orderBy(startedAt);
}

function readPageViews(scope: Scope): Promise<HeldRow[]> {
  const { timestamp, page, referrer, timeOnPage, userAgent } = siteVisits;
  const isInVisit = and(
    eq(siteVisits.sessionId, visits.sessionId),
    between(timestamp, visits.startedAt, visits.lastViewAt),
  );
  return scope.tx
    .select({ visitId: visits.id, createdAt: timestamp, page, referrer, timeOnPage, userAgent })
    .from(visits)
    .innerJoin(siteVisits, isInVisit)
    .where(ledToTheirRequests(scope))
    .orderBy(timestamp);
}

const UNLINKED = {
  erase: 'Deleting a request clears its conversion’s ids, by trigger. That is the only link, so the rest is anonymous.',
  expiry: 'Analytics deletes raw traffic after the months set for visits.',
};

export const VISIT_ENTRIES: Record<string, Personal> = {
  conversions: { ...UNLINKED, copy: 'Ties a request to its visit, and both are in the copy.' },
  visits: { ...UNLINKED, copy: { section: 'visits', read: readVisits } },
  site_visits: { ...UNLINKED, copy: { section: 'pageViews', read: readPageViews } },
};
