import {
  consentRecords,
  conversions,
  dailyTraffic,
  realTimeMetrics,
  siteVisits,
  visitSalts,
  visits,
} from '@shared/schema';
import { and, between, eq, inArray, type SQL } from 'drizzle-orm';
import { isAmong } from '../../platform/bulk';
import type { HeldRow, Scope, TableDeclaration } from '../../platform/declarations/tables';
import { expireVisits } from './retention';

function ledToTheirRequests({ tx, subject }: Scope): SQL {
  const isTheirs = isAmong(conversions.subjectId, subject.records);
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
  merge: 'Tied to a request, which keeps its id.',
  erase: 'Deleting a request clears its conversion’s ids, by trigger. That is the only link, so the rest is anonymous.',
  expire: 'With the page views.',
};

export const analyticsTables: TableDeclaration[] = [
  { ...UNLINKED, table: conversions, copy: 'Ties a request to its visit, and both are in the copy.' },
  { ...UNLINKED, table: visits, copy: { section: 'visits', read: readVisits } },
  {
    ...UNLINKED,
    table: siteVisits,
    copy: { section: 'pageViews', read: readPageViews },
    expire: ({ db }, { periods, monthsAgo, signal }) => expireVisits(db, monthsAgo(periods.visitMonths), signal),
  },
  { table: consentRecords, notPersonal: 'Under a random id that only the browser can tie to a person.' },
  { table: dailyTraffic, notPersonal: 'Totals.' },
  { table: realTimeMetrics, notPersonal: 'Totals.' },
  { table: visitSalts, notPersonal: 'Random keys.' },
];
