import { DAY_MS } from '@shared/rules/days';
import { appointments, outbox, type Settings } from '@shared/schema';
import { and, eq, gt, isNull, notInArray, sql } from 'drizzle-orm';
import { type Notice, notifyTeam, readersOf } from '../../../intake/notices';
import type { Member } from '../../../platform/actor';
import type { Context } from '../../../platform/context';
import { only, type Tx } from '../../../platform/database';
import { expireMailBy } from '../../../platform/mail/changes';
import { dropMail, isForCustomer, isForStaff } from '../../../platform/mail/outbox';
import { isForMember } from '../../../platform/mail/staff';
import { listMembers } from '../../../platform/members';
import { holdsSlot } from '../availability';
import type { Booking } from '../call';
import { catchUp, type DeliveryHistory, readDeliveryHistory } from './catch-up';
import { customerInvitation } from './invitation';
import { type BookingUpdate, isCalledOff } from './news';
import { writeToCustomer } from './to-customer';
import { memberInvitation, noticeOf } from './to-team';

const ON_ITS_WAY_MS = 30_000;
const CALL_OFF_LASTS_MS = 7 * DAY_MS;

/**
 * Keeps unsent messages about a booking from arriving after newer ones. One that was written a moment ago and is about
 * to be tried keeps that moment, so that a working mail server delivers every step of a quick series of changes.
 */
export async function retireMail(tx: Tx, { config, clock }: Context, id: string): Promise<void> {
  const now = clock.now();
  const isAboutIt = eq(outbox.aboutId, id);
  const isOnItsWay = and(
    eq(outbox.status, 'waiting'),
    eq(outbox.attempts, 0),
    isNull(outbox.pausedUntil),
    notInArray(outbox.kind, ['booking_reminder', 'booking_link_missing']),
    gt(outbox.createdAt, new Date(now.getTime() - ON_ITS_WAY_MS)),
  );
  await dropMail(tx, config.mail ? and(isAboutIt, sql`not ${isOnItsWay}`) : isAboutIt, 'superseded', now);
  await expireMailBy(tx, and(isAboutIt, isOnItsWay), new Date(now.getTime() + ON_ITS_WAY_MS));
}

const readMemberHistory = (tx: Tx, { config }: Context, { id }: Booking, member: Member): Promise<DeliveryHistory> =>
  readDeliveryHistory(tx, id, isForStaff, isForMember(member, config));

/** Besides its usual readers, colleagues who were invited before it was assigned: their calendars still show the call. */
async function readersOfCall(tx: Tx, ctx: Context, booking: Booking): Promise<Member[]> {
  const readers = await readersOf(tx, ctx, 'sales', booking);
  for (const member of await listMembers(tx, ctx.config, 'sales')) {
    if (readers.some(({ id }) => id === member.id)) continue;
    const { last, missed } = await readMemberHistory(tx, ctx, booking, member);
    if (last?.isOn || missed.some(({ mayArrive, isOn }) => mayArrive && isOn)) readers.push(member);
  }
  return readers;
}

/** Tells the customer and the team, each with the next version of the invitation. The booking must be locked or new. */
export async function announce(tx: Tx, ctx: Context, { booking: known, ...rest }: BookingUpdate): Promise<void> {
  if (known.isSpam || known.isDemo) return;
  if (known.inviteSequence !== null) await retireMail(tx, ctx, known.id);
  const customer = await readDeliveryHistory(tx, known.id, and(isForCustomer, eq(outbox.recipient, known.email)));
  const team = await readDeliveryHistory(tx, known.id, isForStaff);
  // Completing a call tells nobody, so undoing that is news only to someone who missed a message meanwhile.
  if (rest.news === 'restated' && customer.missed.length + team.missed.length === 0) return;

  const isOff = isCalledOff(rest.news);
  // An invitation that never went can't be withdrawn.
  const method = isOff ? (known.inviteSequence === null ? null : 'CANCEL') : 'REQUEST';
  const inviteSequence = method && (known.inviteSequence ?? -1) + 1;
  const booking = only(
    await tx.update(appointments).set({ inviteSequence }).where(eq(appointments.id, known.id)).returning(),
  );

  // A request for a new time, and the answer to it, still matter once the old time has gone.
  const now = ctx.clock.now();
  const outlastsCall = rest.news === 'postponed' || booking.endsAt <= now;
  const expiresAt = new Date(Math.max(+booking.endsAt, outlastsCall ? +now + CALL_OFF_LASTS_MS : 0));
  const update = { ...rest, booking };
  const calendar = method ? customerInvitation(ctx, booking, update.settings, method) : undefined;
  await writeToCustomer(tx, ctx, catchUp(update, customer, calendar), { expiresAt, calendar });
  // Members hear of their own changes too, since the invitation is what updates their calendar.
  const write = async (reader: Member): Promise<Notice> => {
    const heard = await readMemberHistory(tx, ctx, booking, reader);
    const calendar = method ? memberInvitation(ctx, update, method, reader) : undefined;
    return { ...noticeOf(catchUp(update, heard, calendar), reader.language), expiresAt, calendar };
  };
  await notifyTeam(tx, ctx, 'appointment', booking, write, await readersOfCall(tx, ctx, booking));
}

/** The default meeting link is the link of every booking without one of its own, so a change to it is news to them. */
export async function announceDefaultLink(tx: Tx, ctx: Context, before: Settings, settings: Settings): Promise<void> {
  if (before.availability.meetingLink === settings.availability.meetingLink) return;
  const isToCome = and(eq(appointments.status, 'scheduled'), gt(appointments.endsAt, ctx.clock.now()));
  const affected = await tx
    .select()
    .from(appointments)
    .where(and(holdsSlot, isToCome, isNull(appointments.meetingLink)))
    .orderBy(appointments.appointmentDate)
    .for('no key update');
  for (const booking of affected) await announce(tx, ctx, { news: 'link_changed', booking, settings, by: 'owner' });
}
