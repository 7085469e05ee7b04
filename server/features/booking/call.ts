import { type BookingState, bookingState } from '@shared/rules/bookings';
import { localizedPath } from '@shared/rules/language';
import type { Settings } from '@shared/schema';
import type { RequestRow } from '../../intake/requests';
import type { Context } from '../../platform/context';

export type Booking = RequestRow<'appointment'>;

/** How a call takes place. With neither, a link will follow. */
export type Venue = { meetingLink: string | null; phone: string | null };

export function stateOf({ status, appointmentDate, endsAt }: Booking, now: Date): BookingState {
  return bookingState(status, { startsAt: appointmentDate, endsAt }, now);
}

export function venueOf(booking: Booking, { availability }: Settings): Venue {
  return {
    // Spam is answered like any booking, but gets no way into the owner's meeting room.
    meetingLink: booking.isSpam ? null : (booking.meetingLink ?? availability.meetingLink),
    // Only the number: the field takes any text, and this goes to an address that anyone can type.
    phone: booking.phone?.match(/[+(]*\d([\d ()./-]*\d)?/)?.[0] ?? null,
  };
}

export function manageUrl({ config }: Context, { manageToken, language }: Booking): string {
  return config.publicUrl + localizedPath(`/booking/${manageToken}`, language);
}
