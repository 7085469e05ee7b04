import { isOn } from '@shared/rules/bookings';
import type { Settings } from '@shared/schema';
import { type Booking, stateOf, venueOf } from '../call';

/** What a message says has happened. `postponed` is the status `rescheduled`: waiting for a new time. */
export type News = 'confirmed' | 'moved' | 'link_changed' | 'cancelled' | 'postponed';

/** Everything that the messages about one change are written from. */
export type Story = {
  news: News;
  booking: Booking;
  settings: Settings;
  by: 'customer' | 'owner';
  /** The time that a move replaces. */
  previously?: Date;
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
  if (before.status !== 'scheduled') return 'confirmed';
  if (before.appointmentDate.getTime() !== after.appointmentDate.getTime()) return 'moved';
  return venueOf(before, settings).meetingLink === venueOf(after, settings).meetingLink ? null : 'link_changed';
}
