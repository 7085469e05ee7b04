import { type BookingState, bookingState } from '@shared/rules/bookings';
import { localizedPath } from '@shared/rules/language';
import type { Settings } from '@shared/schema';
import { callableNumber } from '../../intake/calendar/phone-number';
import type { Venue } from '../../intake/calendar/words';
import type { RequestRow } from '../../intake/requests';
import type { Context } from '../../platform/context';

export type Booking = RequestRow<'appointment'>;

/** Marked as spam after its customer was written to. What came in as spam is answered like any booking instead. */
export const isWithdrawn = ({ isSpam, inviteSequence }: Booking): boolean => isSpam && inviteSequence !== null;

export function stateOf(booking: Booking, now: Date): BookingState {
  const state = bookingState(booking.status, { startsAt: booking.appointmentDate, endsAt: booking.endsAt }, now);
  return isWithdrawn(booking) && state !== 'past' ? 'cancelled' : state;
}

export function venueOf(booking: Booking, { availability }: Settings): Venue {
  return {
    // Spam is answered like any booking, but gets no way into the owner's meeting room.
    meetingLink: booking.isSpam ? null : (booking.meetingLink ?? availability.meetingLink),
    // Only the number: the field takes any text, and this goes to an address that anyone can type.
    phone: callableNumber(booking.phone),
  };
}

export function manageUrl({ config }: Context, { manageToken, language }: Booking): string {
  return config.publicUrl + localizedPath(`/booking/${manageToken}`, language);
}
