import { appointments, outbox, type Settings } from '@shared/schema';
import { and, eq, gt, isNull } from 'drizzle-orm';
import { announceChange, retireMail } from '../../../intake/calendar/announce';
import { holdsSlot } from '../../../intake/calendar/availability';
import type { Context } from '../../../platform/context';
import type { Tx } from '../../../platform/database';
import { customerInvitation } from './invitation';
import type { BookingUpdate } from './news';
import { writeToCustomer } from './to-customer';
import { memberInvitation, noticeOf } from './to-team';

export const retireCallMail = (tx: Tx, ctx: Context, id: string): Promise<void> =>
  retireMail(tx, ctx, eq(outbox.aboutId, id));

/** Tells the customer and the team. The booking must be locked or new. */
export function announce(tx: Tx, ctx: Context, update: BookingUpdate): Promise<void> {
  const { booking, settings } = update;
  return announceChange(tx, ctx, update, {
    kind: 'appointment',
    request: booking,
    isAboutIt: eq(outbox.aboutId, booking.id),
    endsAt: booking.endsAt,
    inviteSequence: booking.inviteSequence,
    saveSequence: (inviteSequence) =>
      tx.update(appointments).set({ inviteSequence }).where(eq(appointments.id, booking.id)),
    invitation(method, inviteSequence, member) {
      const latest = { ...booking, inviteSequence };
      return member
        ? memberInvitation(ctx, { ...update, booking: latest }, method, member)
        : customerInvitation(ctx, latest, settings, method);
    },
    writeToGuest: (change, mail) => writeToCustomer(tx, ctx, { ...update, ...change }, mail),
    notice: (change, { language }) => noticeOf({ ...update, ...change }, language),
  });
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
