import { invitationUid } from '@shared/rules/busy-calendars';
import { interviews, outbox, type Settings } from '@shared/schema';
import { and, eq, inArray, isNull, or, type SQL, sql } from 'drizzle-orm';
import { announceChange } from '../../../../intake/calendar/announce';
import type { Change } from '../../../../intake/calendar/news';
import { idsOf, isAmong } from '../../../../platform/bulk';
import type { Context } from '../../../../platform/context';
import type { Tx } from '../../../../platform/database';
import { hasTime, type Interview, type Round } from '../interview';
import { isToCome, readRounds } from '../reading';
import { candidateInvitation, writeToCandidate } from './to-candidate';
import { memberInvitation, noticeOf } from './to-team';

/** Its mail is filed under the application, beside the recruiter's own messages and those of other rounds. */
function isAbout({ id, applicationId }: Interview): SQL | undefined {
  const hasItsInvitation = sql`strpos(${outbox.calendar} ->> 'content', ${invitationUid(id)}) > 0`;
  const isReminder = inArray(outbox.kind, ['interview_reminder', 'interview_link_missing']);
  return and(eq(outbox.aboutId, applicationId), or(hasItsInvitation, isReminder));
}

/** Tells the candidate and the hiring team. The interview must be locked. */
export async function announce(
  tx: Tx,
  ctx: Context,
  { interview, candidate }: Round,
  settings: Settings,
  change: Change,
): Promise<void> {
  if (!hasTime(interview)) return;
  const round = { interview, candidate };
  await announceChange(tx, ctx, change, {
    kind: 'application',
    request: candidate,
    isAboutIt: isAbout(interview),
    endsAt: interview.endsAt,
    inviteSequence: interview.inviteSequence,
    saveSequence: (inviteSequence) =>
      tx.update(interviews).set({ inviteSequence }).where(eq(interviews.id, interview.id)),
    invitation(method, inviteSequence, member) {
      const latest = { candidate, interview: { ...interview, inviteSequence } };
      return member
        ? memberInvitation(ctx, latest, settings, method, member)
        : candidateInvitation(ctx, latest, settings, method);
    },
    writeToGuest: (told, mail) => writeToCandidate(tx, ctx, round, settings, told, mail),
    notice: (told, { language }) => noticeOf(ctx, round, settings, told, language),
  });
}

/** The default meeting link is the link of every interview without one of its own, so a change to it is news to them. */
export async function announceDefaultLink(tx: Tx, ctx: Context, before: Settings, settings: Settings): Promise<void> {
  if (before.availability.meetingLink === settings.availability.meetingLink) return;
  const affected = await tx
    .select({ id: interviews.id })
    .from(interviews)
    .where(and(isToCome(ctx.clock.now()), isNull(interviews.meetingLink)))
    .orderBy(interviews.startsAt)
    .for('no key update');
  for (const round of await readRounds(tx, isAmong(interviews.id, idsOf(affected)))) {
    await announce(tx, ctx, round, settings, { news: 'link_changed' });
  }
}
