import { type InterviewInvitationForm, interviews } from '@shared/schema';
import { and, eq, gt, inArray, or, type SQL } from 'drizzle-orm';
import { isAmong } from '../../../platform/bulk';
import type { Context } from '../../../platform/context';
import { only, type Queryable, type Tx } from '../../../platform/database';
import { type Candidate, type Interview, interviewUrl } from './interview';

const isPendingAt = (now: Date): SQL | undefined =>
  or(
    inArray(interviews.status, ['invited', 'cancelled']),
    and(eq(interviews.status, 'scheduled'), gt(interviews.endsAt, now)),
  );

/** At most one an application: booked and not over (`status` is `scheduled`), or with a link that can still book it. */
export function pendingInterviews(db: Queryable, applicationIds: string[], now: Date): Promise<Interview[]> {
  return db
    .select()
    .from(interviews)
    .where(and(isAmong(interviews.applicationId, applicationIds), isPendingAt(now)));
}

/** Answers the link for the caller's message, and sends nothing. A pending interview keeps its link. Lock the application first. */
export async function inviteToInterview(
  tx: Tx,
  ctx: Context,
  application: Candidate,
  { minutes }: InterviewInvitationForm,
): Promise<string> {
  const now = ctx.clock.now();
  const [pending] = await pendingInterviews(tx, [application.id], now);
  const values = { applicationId: application.id, minutes, invitedAt: now, createdAt: now, updatedAt: now };
  return interviewUrl(ctx, pending ?? only(await tx.insert(interviews).values(values).returning()), application);
}

/** Ends the pending interview, if any, and its link. A booked one is taken out of the calendars. Lock the application first. */
export async function cancelInterview(tx: Tx, ctx: Context, applicationId: string): Promise<void> {
  const isIt = and(eq(interviews.applicationId, applicationId), isPendingAt(ctx.clock.now()));
  await tx.update(interviews).set({ status: 'withdrawn' }).where(isIt);
}
