import { isDeepStrictEqual } from 'node:util';
import { reminderHours } from '@shared/rules/bookings';
import { interviewState } from '@shared/rules/interviews';
import { slotEnd } from '@shared/rules/slots';
import { interviews, type Settings } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { claimSlot, explainOverlap } from '../../../intake/calendar/claims';
import type { News } from '../../../intake/calendar/news';
import { lockRequest } from '../../../intake/triage';
import type { Context } from '../../../platform/context';
import { only, type Tx, transaction } from '../../../platform/database';
import { found } from '../../../platform/errors';
import { emit } from '../../../platform/events';
import { readSettings } from '../../../platform/settings';
import { asMeeting, type Interview, isBooked, type Round, venueOf } from './interview';
import { announce } from './mail/announce';
import { withdrawInvitation, withdrawLink } from './mail/to-candidate';
import { readRound } from './reading';

declare module '../../../platform/events' {
  interface Events {
    /** `before` is null for a new invitation. */
    'interview.changed': { interview: Interview; before: Interview | null };
  }
}

type Changes = Partial<Interview>;

/** What candidate and team must be told of a change, if anything. */
function newsOf(before: Round, after: Round, settings: Settings, now: Date): News | null {
  const wasBooked = isBooked(interviewState(before.interview, now));
  const state = interviewState(after.interview, now);
  if (state === 'invited') return before.interview.status === 'scheduled' ? 'postponed' : null;
  if (!isBooked(state)) return wasBooked ? 'cancelled' : null;
  if (before.interview.status !== 'scheduled') return 'confirmed';
  if (Number(before.interview.startsAt) !== Number(after.interview.startsAt)) return 'moved';
  return venueOf(before, settings).meetingLink === venueOf(after, settings).meetingLink ? null : 'link_changed';
}

/** Every change of an interview goes through here, so its messages follow from what really changed. Lock its application first. */
export async function applyToInterview(tx: Tx, ctx: Context, before: Round, changes: Changes): Promise<Round> {
  if (isDeepStrictEqual({ ...before.interview, ...changes }, before.interview)) return before;
  const now = ctx.clock.now();
  const isIt = eq(interviews.id, before.interview.id);
  const interview = only(
    await tx
      .update(interviews)
      .set({ ...changes, updatedAt: now })
      .where(isIt)
      .returning(),
  );
  const after = { ...before, interview };
  await emit(tx, ctx, 'interview.changed', { interview, before: before.interview, at: now });
  if (before.interview.status !== 'scheduled') {
    if (interview.status === 'scheduled') await withdrawInvitation(tx, ctx, interview);
    if (interview.status === 'withdrawn') await withdrawLink(tx, ctx, after);
  }
  const settings = await readSettings(tx);
  const news = newsOf(before, after, settings, now);
  const previously = (news === 'moved' && before.interview.startsAt) || undefined;
  if (news) await announce(tx, ctx, after, settings, { news, previously });
  return after;
}

/** `decide` sees the interview and its application locked, and as they are now. */
export function changeInterview(
  ctx: Context,
  id: string,
  decide: (round: Round, tx: Tx, now: Date) => Changes | Promise<Changes>,
): Promise<Round> {
  return transaction(ctx.db, async (tx) => {
    const candidate = await lockRequest(tx, 'application', (await readRound(tx, id)).candidate.id);
    const interview = found(await tx.select().from(interviews).where(eq(interviews.id, id)).for('no key update'));
    const round = { interview, candidate };
    return applyToInterview(tx, ctx, round, await decide(round, tx, ctx.clock.now()));
  }).catch(explainOverlap);
}

export const isSetFor = ({ status, startsAt }: Interview, wanted: Date): boolean =>
  status === 'scheduled' && Number(startsAt) === +wanted;

/** Takes a time, and answers the columns of an interview that holds it. */
export async function takeTime(
  tx: Tx,
  interview: Interview,
  startsAt: Date,
  now: Date,
  overrideRules?: boolean,
): Promise<Changes> {
  return {
    acceptedClashes: await claimSlot(tx, startsAt, now, { ...asMeeting(interview), overrideRules }),
    status: 'scheduled',
    startsAt,
    endsAt: slotEnd(startsAt, interview.minutes),
    reminderSent: false,
    reminderHours: reminderHours(startsAt, now),
  };
}
