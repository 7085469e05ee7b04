import { isOn } from '@shared/rules/bookings';
import type { Settings } from '@shared/schema';
import { type Booking, stateOf, venueOf } from '../call';

/**
 * What a message says has happened. `postponed` is the status `rescheduled`: waiting for a new time.
 * `restated` follows a change that was undone, which its reader may or may not have heard of.
 */
export type News = 'confirmed' | 'restated' | 'moved' | 'link_changed' | 'cancelled' | 'postponed';

/** Everything that the messages about one change are written from. */
export type BookingUpdate = {
  news: News;
  booking: Booking;
  settings: Settings;
  by: 'customer' | 'owner';
  /** The time that the reader last heard of, if it was another. */
  previously?: Date;
  /** A move that also changes how the call takes place. */
  hasNewVenue?: boolean;
};

export const isCalledOff = (news: string): news is 'cancelled' | 'postponed' =>
  news === 'cancelled' || news === 'postponed';

/** What customer and owner must be told of a change, if anything. */
export function newsOf(before: Booking, after: Booking, settings: Settings, now: Date): News | null {
  const state = stateOf(after, now);
  if (after.isSpam || state === 'past') return null;
  if (before.isSpam) {
    // Its customer has heard nothing while it was spam, so they are told how it stands, unless its time has gone.
    if (state === 'cancelled' || after.endsAt <= now) return null;
    return state === 'waiting' ? 'postponed' : 'confirmed';
  }
  if (!isOn(state)) {
    if (before.status === after.status) return null;
    return state === 'waiting' ? 'postponed' : 'cancelled';
  }
  if (before.status === 'completed') return 'restated';
  if (before.status !== 'scheduled') return 'confirmed';
  if (before.appointmentDate.getTime() !== after.appointmentDate.getTime()) return 'moved';
  const [was, is] = [venueOf(before, settings), venueOf(after, settings)];
  return (was.meetingLink ?? was.phone) === (is.meetingLink ?? is.phone) ? null : 'link_changed';
}
