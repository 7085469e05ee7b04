import type { Clash } from '@shared/rules/bookings';
import { interviewState, isPending } from '@shared/rules/interviews';
import type { Period } from '@shared/rules/period';
import { type Availability, clashesOf } from '@shared/rules/slots';
import {
  type ApplicationInterview,
  busyPeriods,
  type InterviewView,
  interviews,
  jobApplications,
} from '@shared/schema';
import { and, eq, gt, type SQL } from 'drizzle-orm';
import { readRequest } from '../../../intake/requests';
import { isAmong } from '../../../platform/bulk';
import type { Context } from '../../../platform/context';
import type { Queryable, Tx } from '../../../platform/database';
import { found } from '../../../platform/errors';
import { readSettings } from '../../../platform/settings';
import {
  hasTime,
  type Interview,
  interviewUrl,
  isBooked,
  linkOpens,
  type Round,
  shownTime,
  venueOf,
} from './interview';

export const isToCome = (now: Date): SQL | undefined =>
  and(eq(interviews.status, 'scheduled'), gt(interviews.endsAt, now));

/** Oldest first. */
export function readRounds(db: Queryable, where: SQL | undefined): Promise<Round[]> {
  return db
    .select({ interview: interviews, candidate: jobApplications })
    .from(interviews)
    .innerJoin(jobApplications, eq(jobApplications.id, interviews.applicationId))
    .where(where)
    .orderBy(interviews.createdAt, interviews.updatedAt);
}

export const readRound = async (db: Queryable, id: string): Promise<Round> =>
  found(await readRounds(db, eq(interviews.id, id)));

export const readBusy = (db: Queryable, now: Date): Promise<Period[]> =>
  db.select().from(busyPeriods).where(gt(busyPeriods.endsAt, now));

/** Worked out from the calendar as it stands, so a clash ends with its cause. */
export function openClashes(interview: Interview, busy: Period[], availability: Availability): Clash[] {
  if (!hasTime(interview)) return [];
  return clashesOf(interview, busy, availability).filter((clash) => !interview.acceptedClashes.includes(clash));
}

export async function showToTeam(ctx: Context, round: Round): Promise<InterviewView> {
  const { interview } = round;
  const now = ctx.clock.now();
  const settings = await readSettings(ctx.db);
  const state = interviewState(interview, now);
  return {
    ...interview,
    state,
    startsAt: shownTime(interview),
    url: linkOpens(round, now) ? interviewUrl(ctx, round) : null,
    defaultMeetingLink: settings.availability.meetingLink,
    phone: venueOf(round, settings).phone,
    clashes: isBooked(state) ? openClashes(interview, await readBusy(ctx.db, now), settings.availability) : [],
  };
}

export async function readInterviewOf(ctx: Context, applicationId: string): Promise<ApplicationInterview> {
  await readRequest(ctx.db, 'application', applicationId);
  const rounds = await readRounds(ctx.db, eq(interviews.applicationId, applicationId));
  // Two rounds may have begun at one moment, and then the withdrawn one came first.
  const latest = rounds.find(({ interview }) => isPending(interviewState(interview, ctx.clock.now()))) ?? rounds.at(-1);
  const held = rounds.filter((round) => round !== latest && round.interview.status === 'scheduled');
  return {
    interview: latest ? await showToTeam(ctx, latest) : null,
    earlier: held.flatMap(({ interview }) => interview.startsAt ?? []),
  };
}

/** Deleting tells nobody, so an interview that its candidate still expects has to be cancelled first. */
export async function expectedForInterview(tx: Tx, ids: string[], now: Date): Promise<string[]> {
  // Locked, so that nobody books between this look and the deletion.
  const { id } = jobApplications;
  await tx.select({ id }).from(jobApplications).where(isAmong(id, ids)).orderBy(id).for('no key update');
  const rounds = await readRounds(tx, and(isAmong(interviews.applicationId, ids), isToCome(now)));
  return rounds.filter(({ candidate }) => !candidate.isDemo).map(({ candidate }) => candidate.id);
}
