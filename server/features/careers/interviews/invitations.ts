import { type InterviewInvitationForm, interviews } from '@shared/schema';
import { and, inArray, or, type SQL } from 'drizzle-orm';
import { readRequest } from '../../../intake/requests';
import { isAmong } from '../../../platform/bulk';
import type { Context } from '../../../platform/context';
import { only, type Queryable, type Tx } from '../../../platform/database';
import { AppError } from '../../../platform/errors';
import { emit } from '../../../platform/events';
import { applyToInterview } from './changes';
import { type Candidate, type Interview, interviewUrl, isDecided, type Round } from './interview';
import { withdrawInvitation, withdrawLink } from './mail/to-candidate';
import { isToCome } from './reading';

const isPendingFor = (applicationIds: string[], now: Date): SQL | undefined =>
  and(
    isAmong(interviews.applicationId, applicationIds),
    or(inArray(interviews.status, ['invited', 'cancelled']), isToCome(now)),
  );

/** At most one an application: booked and not over (`status` is `scheduled`), or with a link that can still book it. */
export function pendingInterviews(db: Queryable, applicationIds: string[], now: Date): Promise<Interview[]> {
  return db.select().from(interviews).where(isPendingFor(applicationIds, now));
}

async function lockPending(tx: Tx, applicationId: string, now: Date): Promise<Interview | undefined> {
  const [interview] = await tx
    .select()
    .from(interviews)
    .where(isPendingFor([applicationId], now))
    .for('no key update');
  return interview;
}

/** A pending interview keeps its link. Otherwise a new round begins. Someone who has booked is not asked to choose. */
export async function openRound(tx: Tx, ctx: Context, candidate: Candidate, minutes: number): Promise<Round> {
  const now = ctx.clock.now();
  const pending = await lockPending(tx, candidate.id, now);
  if (pending) {
    const round = { interview: pending, candidate };
    if (pending.status === 'scheduled') {
      throw new AppError('conflict', {
        it: 'Il candidato ha già prenotato un colloquio: non serve un invito.',
        en: 'The candidate has already booked an interview, and needs no invitation.',
      });
    }
    if (pending.minutes !== minutes) await withdrawInvitation(tx, ctx, pending);
    return applyToInterview(tx, ctx, round, {
      status: 'invited',
      minutes,
      startsAt: null,
      endsAt: null,
      invitedAt: now,
    });
  }
  const values = { applicationId: candidate.id, minutes, invitedAt: now, createdAt: now, updatedAt: now };
  const interview = only(await tx.insert(interviews).values(values).returning());
  await emit(tx, ctx, 'interview.changed', { interview, before: null, at: now });
  return { interview, candidate };
}

/** Answers the link for the caller's message, and sends nothing. Lock the application first. */
export async function inviteToInterview(
  tx: Tx,
  ctx: Context,
  application: Candidate,
  { minutes }: InterviewInvitationForm,
): Promise<string> {
  return interviewUrl(ctx, await openRound(tx, ctx, application, minutes));
}

/** Ends the pending interview, if any, and its link. A booked one is taken out of the calendars. Lock the application first. */
export async function cancelInterview(tx: Tx, ctx: Context, applicationId: string): Promise<void> {
  const interview = await lockPending(tx, applicationId, ctx.clock.now());
  if (!interview) return;
  const candidate = await readRequest(tx, 'application', applicationId);
  await applyToInterview(tx, ctx, { interview, candidate }, { status: 'withdrawn' });
}

/**
 * Spam is told nothing, so a booked interview has to be cancelled first. After a decision, an invitation that has not
 * gone would only lead to a dead link.
 */
export async function followApplication(tx: Tx, ctx: Context, candidate: Candidate): Promise<void> {
  if (!candidate.isSpam && !isDecided(candidate)) return;
  const [pending] = await pendingInterviews(tx, [candidate.id], ctx.clock.now());
  if (pending?.status === 'scheduled' && candidate.isSpam) {
    throw new AppError('conflict', {
      it: 'Ha un colloquio in programma: prima annullalo, così il candidato viene avvisato.',
      en: 'They have an interview booked: cancel it first, so that the candidate is told.',
    });
  }
  if (pending && pending.status !== 'scheduled') await withdrawLink(tx, ctx, { interview: pending, candidate });
}
