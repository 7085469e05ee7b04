import { DAY_MS, MINUTE_MS } from '@shared/rules/days';
import type { Period } from '@shared/rules/period';
import { type CalendarPart, outbox, type Settings } from '@shared/schema';
import { and, desc, eq, gt, isNull, notInArray, or, type SQL, sql } from 'drizzle-orm';
import { invitation } from '../../../../intake/calendar/invitation';
import { type Change, isCalledOff, type News } from '../../../../intake/calendar/news';
import { shortTime, timeInWords, venueInWords } from '../../../../intake/calendar/words';
import type { Context } from '../../../../platform/context';
import type { Tx } from '../../../../platform/database';
import { button, type Detail, details, heading, note, paragraph } from '../../../../platform/mail/blocks';
import { dropMail, isUnsent, type NewMail, queueMail, supersedeMail } from '../../../../platform/mail/outbox';
import { readSettings } from '../../../../platform/settings';
import { CANDIDATE_MESSAGE, knownPosition } from '../../mails';
import { hasTime, type Interview, interviewUrl, type Round, venueOf } from '../interview';
import { WORDS } from './words';

const INVITATION = 'interview_invitation';
const INVITATION_LASTS_MS = 14 * DAY_MS;

export type TimedRound = Round & { interview: Period };

type Message = Omit<Change, 'news'> & { news: News | 'reminder' | 'invitation' };

export function candidateInvitation(
  ctx: Context,
  round: TimedRound,
  settings: Settings,
  method: CalendarPart['method'],
): CalendarPart {
  const { language, email } = round.candidate;
  const t = WORDS[language];
  const venue = venueOf(round, settings);
  const how = venueInWords(venue, language);
  const lines = [how, venue.meetingLink, `\n${t.manage}:`, interviewUrl(ctx, round)];
  return invitation(ctx, round.interview, settings, method, {
    attendee: email,
    summary: t.event(settings.company.brand),
    location: venue.meetingLink ?? how,
    description: method === 'CANCEL' ? t.cancelled.title : lines.filter(Boolean).join('\n'),
  });
}

function rowsOf(round: Round, settings: Settings, { news, previously }: Message): Detail[] {
  const { startsAt, minutes } = round.interview;
  const { language } = round.candidate;
  const t = WORDS[language];
  const length = { label: t.length, value: t.minutes(minutes) };
  if (news === 'invitation' || !startsAt) return [length];
  const time = timeInWords(startsAt, language);
  const before = { label: t.previously, value: previously && timeInWords(previously, language) };
  if (isCalledOff(news)) return [{ label: t.wasFor, value: time }, before];
  const venue = venueOf(round, settings);
  return [
    { label: t.when, value: time },
    before,
    length,
    { label: t.how, value: venueInWords(venue, language) },
    { label: t.link, value: venue.meetingLink, url: venue.meetingLink ?? undefined },
  ];
}

export async function writeToCandidate(
  tx: Tx,
  ctx: Context,
  round: Round,
  settings: Settings,
  message: Message,
  mail: Pick<NewMail, 'expiresAt' | 'calendar'>,
): Promise<void> {
  const { interview, candidate } = round;
  const { news, previously, hasNewVenue } = message;
  const { language } = candidate;
  const t = WORDS[language];
  const isFinal = interview.status === 'withdrawn';
  const { title, text } = t[isFinal ? 'withdrawn' : news];
  // A cancellation is recognised by the time that its reader has in their calendar.
  const time = (isCalledOff(news) && previously) || interview.startsAt;
  const asksForTime = news === 'invitation' || news === 'postponed';
  const action = interview.status === 'scheduled' ? t.manage : t.choose;
  await queueMail(tx, ctx, {
    kind: `interview_${news}`,
    audience: 'customer',
    to: candidate.email,
    replyTo: settings.contacts.careersEmail,
    language,
    subject: time && !asksForTime ? `${title}: ${shortTime(time, language)}` : title,
    blocks: [
      heading(title),
      paragraph(hasNewVenue ? `${text} ${t.newVenueToo}` : text),
      details([
        ...rowsOf(round, settings, message),
        { label: t.position, value: await knownPosition(tx, candidate, language) },
      ]),
      ...(isFinal ? [] : [button(action, interviewUrl(ctx, round)), note(t.keepLink)]),
    ],
    about: { kind: 'application', row: candidate },
    ...mail,
  });
}

const holdsLink = ({ applicationId, token }: Interview): SQL | undefined =>
  and(eq(outbox.aboutId, applicationId), sql`strpos(${outbox.text}, ${token}) > 0`);

/** Drops a request to choose a time that has not gone yet, in our words or the recruiter's. */
export async function withdrawInvitation(tx: Tx, { clock }: Context, interview: Interview): Promise<void> {
  await dropMail(tx, and(holdsLink(interview), isNull(outbox.calendar)), 'superseded', clock.now());
}

/**
 * For a link that dies while no time is booked. An unsent "choose a new time" also takes the old time out of the
 * candidate's calendar, so a plain cancellation goes in its place.
 */
export async function withdrawLink(tx: Tx, ctx: Context, { interview, candidate }: Round): Promise<void> {
  const [callOff] = await tx
    .select({ calendar: outbox.calendar, expiresAt: outbox.expiresAt })
    .from(outbox)
    .where(and(holdsLink(interview), isUnsent, sql`${outbox.calendar} ->> 'method' = 'CANCEL'`))
    .orderBy(desc(outbox.createdAt))
    .limit(1);
  await dropMail(tx, holdsLink(interview), 'superseded', ctx.clock.now());
  if (!callOff?.calendar) return;
  const ended: Round = { candidate, interview: { ...interview, status: 'withdrawn' } };
  const mail = { calendar: callOff.calendar, expiresAt: callOff.expiresAt };
  await writeToCandidate(tx, ctx, ended, await readSettings(tx), { news: 'cancelled' }, mail);
}

/** The recruiter's own invitation counts too, while it waits to leave. One that gives another length doesn't. */
async function wasJustTold(tx: Tx, { interview, candidate }: Round, kind: string, now: Date): Promise<boolean> {
  const isRecent = and(
    eq(outbox.kind, kind),
    notInArray(outbox.status, ['dropped', 'failed']),
    gt(outbox.createdAt, new Date(+now - MINUTE_MS)),
  );
  const isOwnWaiting = and(eq(outbox.kind, CANDIDATE_MESSAGE), eq(outbox.status, 'waiting'));
  const mails = await tx
    .select({ text: outbox.text })
    .from(outbox)
    .where(and(eq(outbox.aboutId, candidate.id), or(isRecent, isOwnWaiting)));
  const length = WORDS[candidate.language].minutes(interview.minutes);
  return mails.some(({ text }) => text.includes(interview.token) && text.includes(length));
}

/** Tells the candidate how things stand: the confirmation if it is booked, else the link. A double click sends one. */
export async function repeatToCandidate(tx: Tx, ctx: Context, round: Round): Promise<void> {
  const { interview, candidate } = round;
  const now = ctx.clock.now();
  const isConfirmation = interview.status === 'scheduled' && hasTime(interview);
  const kind = isConfirmation ? 'interview_restated' : INVITATION;
  // Someone who has cancelled did so after the last mail, however recent that is.
  if (interview.status !== 'cancelled' && (await wasJustTold(tx, round, kind, now))) return;

  const settings = await readSettings(tx);
  await supersedeMail(tx, candidate.id, [kind], now);
  const mail = isConfirmation
    ? { expiresAt: interview.endsAt, calendar: candidateInvitation(ctx, { interview, candidate }, settings, 'REQUEST') }
    : { expiresAt: new Date(+now + INVITATION_LASTS_MS) };
  await writeToCandidate(tx, ctx, round, settings, { news: isConfirmation ? 'restated' : 'invitation' }, mail);
}
