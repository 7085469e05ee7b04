import { interviewState } from '@shared/rules/interviews';
import { clashesOf } from '@shared/rules/slots';
import type {
  BookedSlotView,
  InterviewInvitationForm,
  InterviewLinkForm,
  InterviewMoveForm,
  InterviewStepForm,
  InterviewView,
  SlotCheck,
} from '@shared/schema';
import { listBookedSlots } from '../../../intake/calendar/availability';
import { checkSlot } from '../../../intake/calendar/claims';
import { applyChanges, lockRequest } from '../../../intake/triage';
import type { Context } from '../../../platform/context';
import { type Tx, transaction } from '../../../platform/database';
import { AppError } from '../../../platform/errors';
import { readSettings } from '../../../platform/settings';
import { checkNotStale } from '../../../platform/stale-edit';
import { changeInterview, isSetFor, takeTime } from './changes';
import { asMeeting, type Candidate, hasTime, isBooked, isDecided, linkOpens, type Round, shownTime } from './interview';
import { openRound, pendingInterviews } from './invitations';
import { repeatToCandidate } from './mail/to-candidate';
import { readBusy, readRound, showToTeam } from './reading';

const conflict = (it: string, en: string): AppError => new AppError('conflict', { it, en });

function checkUndecided(candidate: Candidate): void {
  if (!isDecided(candidate) && !candidate.isSpam) return;
  throw conflict(
    'Questa candidatura è già decisa, o è spam. Riaprila per fissare un colloquio.',
    'This application has been decided, or is spam. Reopen it to arrange an interview.',
  );
}

function checkOpen(round: Round, now: Date): void {
  if (round.interview.status === 'withdrawn') {
    throw conflict(
      'Questo colloquio è stato annullato. Manda un nuovo invito.',
      'This interview has been cancelled. Send a new invitation.',
    );
  }
  if (!linkOpens(round, now)) checkUndecided(round.candidate);
}

function checkTimeSeen({ interview }: Round, { expectedStartsAt }: InterviewStepForm): void {
  if (expectedStartsAt === undefined) return;
  checkNotStale({ time: shownTime(interview) }, { time: expectedStartsAt?.toISOString() ?? null });
}

const alreadyOver = (): AppError =>
  conflict(
    'L’orario di questo colloquio è già passato. Per un altro, manda un nuovo invito.',
    'The time of this interview has passed. For another, send a new invitation.',
  );

/** One that a candidate missed can be given a new time, unless a later round has taken its place. */
async function checkIsLatest(tx: Tx, { interview }: Round, now: Date): Promise<void> {
  const [pending] = await pendingInterviews(tx, [interview.applicationId], now);
  if (!pending || pending.id === interview.id) return;
  throw conflict(
    'Nel frattempo è stato mandato un nuovo invito. Ricarica la pagina.',
    'A new invitation has been sent in the meantime. Reload the page.',
  );
}

const change = async (...[ctx, id, decide]: Parameters<typeof changeInterview>): Promise<InterviewView> =>
  showToTeam(ctx, await changeInterview(ctx, id, decide));

/** Invites in our standard words, as for a second round. */
export async function invite(
  ctx: Context,
  applicationId: string,
  { minutes }: InterviewInvitationForm,
): Promise<InterviewView> {
  const invited = await transaction(ctx.db, async (tx) => {
    const application = await lockRequest(tx, 'application', applicationId);
    checkUndecided(application);
    const candidate = await applyChanges(tx, ctx, 'application', application, { status: 'interview' }, ctx.clock.now());
    const round = await openRound(tx, ctx, candidate, minutes);
    await repeatToCandidate(tx, ctx, round);
    return round;
  });
  return showToTeam(ctx, invited);
}

export function moveInterview(ctx: Context, id: string, form: InterviewMoveForm): Promise<InterviewView> {
  const { startsAt, overrideRules } = form;
  return change(ctx, id, async (round, tx, now) => {
    const { interview } = round;
    if (isSetFor(interview, startsAt)) return {};
    checkOpen(round, now);
    checkTimeSeen(round, form);
    await checkIsLatest(tx, round, now);
    return takeTime(tx, interview, startsAt, now, overrideRules);
  });
}

export function setMeetingLink(
  ctx: Context,
  id: string,
  { meetingLink, expected }: InterviewLinkForm,
): Promise<InterviewView> {
  return change(ctx, id, ({ interview }) => {
    checkNotStale(interview, expected, { meetingLink });
    return meetingLink === undefined ? {} : { meetingLink };
  });
}

export function withdrawInterview(ctx: Context, id: string, form: InterviewStepForm): Promise<InterviewView> {
  return change(ctx, id, (round, _tx, now) => {
    if (interviewState(round.interview, now) === 'past') throw alreadyOver();
    if (round.interview.status === 'scheduled') checkTimeSeen(round, form);
    return { status: 'withdrawn' };
  });
}

/** Frees its time, and asks the candidate to choose another. */
export function postponeInterview(ctx: Context, id: string, form: InterviewStepForm): Promise<InterviewView> {
  return change(ctx, id, async (round, tx, now) => {
    checkOpen(round, now);
    checkUndecided(round.candidate);
    await checkIsLatest(tx, round, now);
    if (round.interview.status !== 'scheduled') return {};
    checkTimeSeen(round, form);
    return { status: 'invited', invitedAt: now };
  });
}

export function resendInterview(ctx: Context, id: string): Promise<InterviewView> {
  return change(ctx, id, async (round, tx, now) => {
    checkOpen(round, now);
    const state = interviewState(round.interview, now);
    if (state === 'past') throw alreadyOver();
    await repeatToCandidate(tx, ctx, round);
    if (state === 'cancelled') return { status: 'invited', startsAt: null, endsAt: null, invitedAt: now };
    return isBooked(state) ? {} : { invitedAt: now };
  });
}

/** It takes place at its time after all, so what clashes with it today is no longer pointed out. */
export function keepDespiteClashes(ctx: Context, id: string): Promise<InterviewView> {
  return change(ctx, id, async ({ interview }, tx, now) => {
    if (!hasTime(interview) || !isBooked(interviewState(interview, now))) return {};
    return { acceptedClashes: clashesOf(interview, await readBusy(tx, now), (await readSettings(tx)).availability) };
  });
}

export async function listSlotsTakenFor(ctx: Context, id: string): Promise<BookedSlotView[]> {
  return listBookedSlots(ctx, asMeeting((await readRound(ctx.db, id)).interview));
}

export async function checkTimeFor({ db, clock }: Context, id: string, startsAt: Date): Promise<SlotCheck> {
  return checkSlot(db, startsAt, clock.now(), asMeeting((await readRound(db, id)).interview));
}
