import { isOn } from '@shared/rules/bookings';
import { appointments, outbox } from '@shared/schema';
import { and, eq, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { dropMail, isForCustomer } from '../../platform/mail/outbox';
import { readSettings } from '../../platform/settings';
import { stateOf } from './call';
import { announce } from './mail/announce';

/**
 * After a person's address is corrected. Whoever reads the wrong mailbox holds the links that move and cancel their
 * bookings, so each gets a new one, and a call that is still to come is announced again.
 */
export async function reinvite(tx: Tx, ctx: Context, personId: string): Promise<void> {
  const bookings = await tx
    .update(appointments)
    .set({ manageToken: sql`default`, retryKeyHash: null })
    .where(eq(appointments.personId, personId))
    .returning();
  const now = ctx.clock.now();
  const settings = await readSettings(tx);
  for (const booking of bookings) {
    const state = stateOf(booking, now);
    const holdsOldLink = and(eq(outbox.aboutId, booking.id), isForCustomer);
    const dropped = await dropMail(tx, holdsOldLink, 'superseded', now);
    const isOwed = state === 'cancelled' && dropped.some(({ kind }) => kind === 'booking_cancelled');
    const news = isOn(state) ? 'confirmed' : state === 'waiting' ? 'postponed' : isOwed && 'cancelled';
    if (news) await announce(tx, ctx, { news, booking, settings, by: 'owner' });
  }
}
