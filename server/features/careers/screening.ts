import { AWAITING_STATUSES } from '@shared/rules/screening';
import { APPLICATION_STATUSES } from '@shared/rules/statuses';
import {
  type ApplicationCounts,
  type ApplicationCountsQuery,
  jobApplications,
  type OtherApplication,
  type PositionTally,
  type Screening,
} from '@shared/schema';
import { and, count, desc, eq, inArray, lt, ne, not, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { requestFilter } from '../../intake/listing';
import { readRequest } from '../../intake/requests';
import { idsOf, isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import type { Queryable } from '../../platform/database';
import { opinionsOf } from './opinions';

const MAX_OTHERS = 50;

const { id, email, position, jobPositionId, status, isSpam, createdAt } = jobApplications;

/** How many rows the list would have under each status, with its other filters as they are. */
export async function countApplications(ctx: Context, query: ApplicationCountsQuery): Promise<ApplicationCounts> {
  const rows = await ctx.db
    .select({ status, count: count() })
    .from(jobApplications)
    .where(await requestFilter(ctx, 'application', { ...query, status: null }))
    .groupBy(status);
  const counts = APPLICATION_STATUSES.map((each) => [each, rows.find((row) => row.status === each)?.count ?? 0]);
  return Object.fromEntries(counts);
}

function countEarlier(db: Queryable, ids: string[]): Promise<{ id: string; count: number }[]> {
  const earlier = alias(jobApplications, 'earlier');
  return db
    .select({ id, count: count() })
    .from(jobApplications)
    .innerJoin(earlier, and(eq(earlier.email, email), lt(earlier.createdAt, createdAt), not(earlier.isSpam)))
    .where(isAmong(id, ids))
    .groupBy(id);
}

export async function withScreening<Row extends { id: string }>(
  db: Queryable,
  rows: Row[],
): Promise<(Row & Screening)[]> {
  const [opinions, earlier] = await Promise.all([opinionsOf(db, idsOf(rows)), countEarlier(db, idsOf(rows))]);
  return rows.map((row) => ({
    ...row,
    opinions: opinions.filter(({ applicationId }) => applicationId === row.id),
    earlierApplications: earlier.find((each) => each.id === row.id)?.count ?? 0,
  }));
}

/** Those from the same address, newest first. */
export async function listOtherApplications({ db }: Context, applicationId: string): Promise<OtherApplication[]> {
  const application = await readRequest(db, 'application', applicationId);
  return db
    .select({ id, position, status, createdAt })
    .from(jobApplications)
    .where(and(eq(email, application.email), ne(id, applicationId), not(isSpam)))
    .orderBy(desc(createdAt), id)
    .limit(MAX_OTHERS);
}

export async function withTallies<Row extends { id: string }>(
  db: Queryable,
  positions: Row[],
): Promise<(Row & PositionTally)[]> {
  const awaiting = sql`count(*) filter (where ${inArray(status, [...AWAITING_STATUSES])})`.mapWith(Number);
  const tallies = await db
    .select({ jobPositionId, applications: count(), awaiting })
    .from(jobApplications)
    .where(and(isAmong(jobPositionId, idsOf(positions)), not(isSpam)))
    .groupBy(jobPositionId);
  return positions.map((row) => {
    const { applications = 0, awaiting = 0 } = tallies.find((tally) => tally.jobPositionId === row.id) ?? {};
    return { ...row, applications, awaiting };
  });
}
