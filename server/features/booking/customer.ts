import { customerCanCancel, customerCanMove, isOn } from '@shared/rules/bookings';
import { appointments, type BookedSlotView, type OwnBooking } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { listBookedSlots } from '../../intake/calendar/availability';
import { slotTaken } from '../../intake/calendar/claims';
import type { Context } from '../../platform/context';
import { AppError, found } from '../../platform/errors';
import { readSettings } from '../../platform/settings';
import { type Booking, isWithdrawn, stateOf, venueOf } from './call';
import { changeBooking, isSetFor, takeSlot } from './changes';
import { checkBookingsOf, checkChangesOf } from './limits';
import { customerInvitation } from './mail/invitation';

const tooLate = (): AppError =>
  new AppError('conflict', {
    it: 'L’orario di questo appuntamento è già arrivato, quindi non si può più modificare. Puoi prenotarne uno nuovo.',
    en: 'The time of this appointment has already come, so it can no longer be changed. You can book a new one.',
  });

export async function bookingWithToken({ db }: Context, token: string): Promise<Booking> {
  return found(await db.select().from(appointments).where(eq(appointments.manageToken, token)));
}

export async function showToCustomer({ db, clock }: Context, booking: Booking): Promise<OwnBooking> {
  const state = stateOf(booking, clock.now());
  const venue = isOn(state) ? venueOf(booking, await readSettings(db)) : { meetingLink: null, phone: null };
  return { ...booking, ...venue, state, ...(isWithdrawn(booking) && { isFinal: true }) };
}

/** The time that a waiting booking had is refused too, whatever put it on hold. */
function refusedDatesOf({ status, appointmentDate, refusedDates }: Booking): Date[] {
  return status === 'rescheduled' ? [...refusedDates, appointmentDate] : refusedDates;
}

export async function listSlotsClosedTo(ctx: Context, token: string): Promise<BookedSlotView[]> {
  const booking = await bookingWithToken(ctx, token);
  return listBookedSlots(ctx, { movingId: booking.id }, refusedDatesOf(booking));
}

export async function calendarFile(ctx: Context, booking: Booking): Promise<Buffer> {
  if (!isOn(stateOf(booking, ctx.clock.now()))) {
    throw new AppError('gone', {
      it: 'Questo appuntamento non è più in programma.',
      en: 'This appointment is no longer scheduled.',
    });
  }
  return Buffer.from(customerInvitation(ctx, booking, await readSettings(ctx.db), 'PUBLISH').content);
}

export async function moveOwnBooking(ctx: Context, token: string, appointmentDate: Date): Promise<OwnBooking> {
  const { id } = await bookingWithToken(ctx, token);
  const moved = await changeBooking(ctx, id, 'customer', async (booking, tx, now) => {
    if (isWithdrawn(booking)) {
      throw new AppError('conflict', {
        it: 'Questo appuntamento non è più in programma e non si può spostare. Scrivici se vuoi fissarne un altro.',
        en: 'This appointment is no longer scheduled and can’t be moved. Write to us if you would like another.',
      });
    }
    if (isSetFor(booking, appointmentDate)) return {};
    const state = stateOf(booking, now);
    if (!customerCanMove(state)) throw tooLate();
    if (refusedDatesOf(booking).some((date) => +date === +appointmentDate)) throw slotTaken();
    await checkChangesOf(tx, id, now);
    if (state !== 'upcoming') await checkBookingsOf(tx, booking.email, now);
    return takeSlot(tx, appointmentDate, now, { movingId: id });
  });
  return showToCustomer(ctx, moved);
}

export async function cancelOwnBooking(ctx: Context, token: string): Promise<OwnBooking> {
  const { id } = await bookingWithToken(ctx, token);
  const cancelled = await changeBooking(ctx, id, 'customer', (booking, _tx, now) => {
    const state = stateOf(booking, now);
    if (state !== 'cancelled' && !customerCanCancel(state)) throw tooLate();
    return { status: 'cancelled' };
  });
  return showToCustomer(ctx, cancelled);
}
