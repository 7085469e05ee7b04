import { DAY_MS } from '@shared/rules/days';
import { REQUESTS, type RequestKind } from '@shared/rules/requests';
import { type CalendarPart, outbox } from '@shared/schema';
import { and, eq, gt, isNull, notInArray, type SQL, sql } from 'drizzle-orm';
import type { Member } from '../../platform/actor';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { expireMailBy } from '../../platform/mail/changes';
import { dropMail, isForCustomer, isForStaff, type NewMail } from '../../platform/mail/outbox';
import { isForMember } from '../../platform/mail/staff';
import { listMembers } from '../../platform/members';
import { type Notice, notifyTeam, readersOf } from '../notices';
import type { RequestRow } from '../requests';
import { catchUp, type DeliveryHistory, readDeliveryHistory } from './catch-up';
import { type Change, isCalledOff } from './news';

const ON_ITS_WAY_MS = 30_000;
const CALL_OFF_LASTS_MS = 7 * DAY_MS;

/** A call or an interview, and how its messages are worded. */
type Correspondence = {
  kind: RequestKind;
  request: RequestRow;
  /** Picks its messages out of the outbox. */
  isAboutIt: SQL | undefined;
  endsAt: Date;
  inviteSequence: number | null;
  saveSequence(inviteSequence: number): Promise<unknown>;
  /** The calendar invitation for a member, or else for the guest. */
  invitation(method: CalendarPart['method'], sequence: number, member?: Member): CalendarPart;
  writeToGuest(change: Change, mail: Pick<NewMail, 'expiresAt' | 'calendar'>): Promise<void>;
  notice(change: Change, member: Member): Notice;
};

/**
 * Keeps unsent messages about a meeting from arriving after newer ones. One that was written a moment ago and is about
 * to be tried keeps that moment, so that a working mail server delivers every step of a quick series of changes.
 */
export async function retireMail(tx: Tx, { config, clock }: Context, isAboutIt: SQL | undefined): Promise<void> {
  const now = clock.now();
  const isOnItsWay = and(
    eq(outbox.status, 'waiting'),
    eq(outbox.attempts, 0),
    isNull(outbox.pausedUntil),
    notInArray(outbox.kind, [
      'booking_reminder',
      'booking_link_missing',
      'interview_reminder',
      'interview_link_missing',
    ]),
    gt(outbox.createdAt, new Date(now.getTime() - ON_ITS_WAY_MS)),
  );
  await dropMail(tx, config.mail ? and(isAboutIt, sql`not ${isOnItsWay}`) : isAboutIt, 'superseded', now);
  await expireMailBy(tx, and(isAboutIt, isOnItsWay), new Date(now.getTime() + ON_ITS_WAY_MS));
}

const readMemberHistory = (
  tx: Tx,
  { config }: Context,
  { isAboutIt }: Correspondence,
  member: Member,
): Promise<DeliveryHistory> => readDeliveryHistory(tx, isAboutIt, isForStaff, isForMember(member, config));

/** Besides its usual readers, colleagues who were invited before it was assigned: their calendars still show it. */
async function readersOfMeeting(tx: Tx, ctx: Context, meeting: Correspondence): Promise<Member[]> {
  const { area } = REQUESTS[meeting.kind];
  const readers = await readersOf(tx, ctx, area, meeting.request);
  for (const member of await listMembers(tx, ctx.config, area)) {
    if (readers.some(({ id }) => id === member.id)) continue;
    const { last, missed } = await readMemberHistory(tx, ctx, meeting, member);
    if (last?.isOn || missed.some(({ mayArrive, isOn }) => mayArrive && isOn)) readers.push(member);
  }
  return readers;
}

/** Tells the guest and the team, each with the next version of the invitation. The meeting must be locked or new. */
export async function announceChange(tx: Tx, ctx: Context, change: Change, meeting: Correspondence): Promise<void> {
  const { request, isAboutIt, endsAt, inviteSequence } = meeting;
  if (request.isSpam || request.isDemo) return;
  if (inviteSequence !== null) await retireMail(tx, ctx, isAboutIt);
  const guest = await readDeliveryHistory(tx, isAboutIt, and(isForCustomer, eq(outbox.recipient, request.email)));
  const team = await readDeliveryHistory(tx, isAboutIt, isForStaff);
  // Completing a call tells nobody, so undoing that is news only to someone who missed a message meanwhile.
  if (change.news === 'restated' && guest.missed.length + team.missed.length === 0) return;

  // An invitation that never went can't be withdrawn.
  const method = isCalledOff(change.news) ? (inviteSequence === null ? null : 'CANCEL') : 'REQUEST';
  const sequence = (inviteSequence ?? -1) + 1;
  if (method) await meeting.saveSequence(sequence);

  // A request for a new time, and the answer to it, still matter once the old time has gone.
  const now = ctx.clock.now();
  const outlastsMeeting = change.news === 'postponed' || endsAt <= now;
  const expiresAt = new Date(Math.max(+endsAt, outlastsMeeting ? +now + CALL_OFF_LASTS_MS : 0));
  const calendar = method ? meeting.invitation(method, sequence) : undefined;
  await meeting.writeToGuest(catchUp(change, guest, calendar), { expiresAt, calendar });
  // Members hear of their own changes too, since the invitation is what updates their calendar.
  const write = async (reader: Member): Promise<Notice> => {
    const heard = await readMemberHistory(tx, ctx, meeting, reader);
    const calendar = method ? meeting.invitation(method, sequence, reader) : undefined;
    return { ...meeting.notice(catchUp(change, heard, calendar), reader), expiresAt, calendar };
  };
  await notifyTeam(tx, ctx, meeting.kind, request, write, await readersOfMeeting(tx, ctx, meeting));
}
