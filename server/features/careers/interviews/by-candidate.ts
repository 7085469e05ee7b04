import { DAY_MS } from '@shared/rules/days';
import { interviewState } from '@shared/rules/interviews';
import { type BookedSlotView, history, interviews, type OwnInterview } from '@shared/schema';
import { and, eq, gt, sql } from 'drizzle-orm';
import type { Download } from '../../../http/responses';
import { listBookedSlots } from '../../../intake/calendar/availability';
import { slotTaken } from '../../../intake/calendar/claims';
import type { Context } from '../../../platform/context';
import { only, type Tx } from '../../../platform/database';
import { AppError, found, rateLimited } from '../../../platform/errors';
import { readSettings } from '../../../platform/settings';
import { knownPosition } from '../mails';
import { changeInterview, isSetFor, takeTime } from './changes';
import {
  asMeeting,
  hasTime,
  isBooked,
  isDecided,
  linkOpens,
  type Round,
  refusedDatesOf,
  shownTime,
  venueOf,
} from './interview';
import { candidateInvitation } from './mail/to-candidate';
import { readRounds } from './reading';

const MAX_CHANGES_A_DAY = 10;

/** It doesn't say why: a rejection is for the recruiter's own message to tell. */
function checkLink(round: Round, now: Date): void {
  if (linkOpens(round, now)) return;
  throw new AppError('gone', {
    it: 'Questo link non è più attivo. Per qualsiasi domanda, rispondi alla nostra ultima email.',
    en: 'This link is no longer active. If you have any questions, reply to our latest email.',
  });
}

function checkNotBegun({ interview }: Round, now: Date): void {
  if (!['started', 'past'].includes(interviewState(interview, now))) return;
  throw new AppError('conflict', {
    it: 'L’orario di questo colloquio è già arrivato, quindi non si può più modificare. Scrivici se ti serve un altro momento.',
    en: 'The time of this interview has already come, so it can no longer be changed. Write to us if you need another.',
  });
}

/** Each change sends mail to the whole hiring team, so one link must not be able to flood it. */
async function checkChangesOf(tx: Tx, { candidate }: Round, now: Date): Promise<void> {
  const isTheirs = and(eq(history.subjectId, candidate.id), sql`${history.details} @> '{"isByCandidate": true}'`);
  const recent = await tx
    .select({ at: history.createdAt })
    .from(history)
    .where(and(isTheirs, gt(history.createdAt, new Date(+now - DAY_MS))))
    .orderBy(history.createdAt);
  if (recent.length < MAX_CHANGES_A_DAY) return;
  throw rateLimited(now, new Date(+only(recent).at + DAY_MS), {
    it: `Un colloquio si può modificare al massimo ${MAX_CHANGES_A_DAY} volte al giorno. Scrivici e lo spostiamo noi.`,
    en: `An interview can be changed at most ${MAX_CHANGES_A_DAY} times a day. Write to us and we will move it for you.`,
  });
}

async function roundWithToken({ db, clock }: Context, token: string): Promise<Round> {
  const round = found(await readRounds(db, eq(interviews.token, token)));
  checkLink(round, clock.now());
  return round;
}

async function show({ db, clock }: Context, round: Round): Promise<OwnInterview> {
  const { interview, candidate } = round;
  const state = interviewState(interview, clock.now());
  return {
    state,
    minutes: interview.minutes,
    startsAt: shownTime(interview),
    position: await knownPosition(db, candidate, candidate.language),
    ...(isBooked(state) ? venueOf(round, await readSettings(db)) : { meetingLink: null, phone: null }),
  };
}

export const readOwnInterview = async (ctx: Context, token: string): Promise<OwnInterview> =>
  show(ctx, await roundWithToken(ctx, token));

export async function listSlotsClosedTo(ctx: Context, token: string): Promise<BookedSlotView[]> {
  const { interview } = await roundWithToken(ctx, token);
  return listBookedSlots(ctx, asMeeting(interview), refusedDatesOf(interview));
}

export async function calendarFile(ctx: Context, token: string): Promise<Download> {
  const { interview, candidate } = await roundWithToken(ctx, token);
  if (!hasTime(interview) || !isBooked(interviewState(interview, ctx.clock.now()))) {
    throw new AppError('gone', { it: 'Questo colloquio non è in programma.', en: 'This interview is not scheduled.' });
  }
  const { content } = candidateInvitation(ctx, { interview, candidate }, await readSettings(ctx.db), 'PUBLISH');
  const name = candidate.language === 'it' ? 'colloquio.ics' : 'interview.ics';
  return { name, contentType: 'text/calendar; charset=utf-8', content: Buffer.from(content) };
}

export async function bookOwnInterview(ctx: Context, token: string, startsAt: Date): Promise<OwnInterview> {
  const { id } = (await roundWithToken(ctx, token)).interview;
  const booked = await changeInterview(ctx, id, async (round, tx, now) => {
    checkLink(round, now);
    if (isSetFor(round.interview, startsAt)) return {};
    checkNotBegun(round, now);
    if (refusedDatesOf(round.interview).some((date) => +date === +startsAt)) throw slotTaken('startsAt');
    await checkChangesOf(tx, round, now);
    return takeTime(tx, round.interview, startsAt, now);
  });
  return show(ctx, booked);
}

export async function cancelOwnInterview(ctx: Context, token: string): Promise<OwnInterview> {
  const { id } = (await roundWithToken(ctx, token)).interview;
  const cancelled = await changeInterview(ctx, id, (round, _tx, now) => {
    checkLink(round, now);
    checkNotBegun(round, now);
    if (round.interview.status !== 'scheduled') return {};
    return { status: isDecided(round.candidate) ? 'withdrawn' : 'cancelled' };
  });
  return show(ctx, cancelled);
}
