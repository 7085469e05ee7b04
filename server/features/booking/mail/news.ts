import { isOn } from '@shared/rules/bookings';
import type { Settings } from '@shared/schema';
import type { Change, News } from '../../../intake/calendar/news';
import { type Booking, stateOf, venueOf } from '../call';

/** Everything that the messages about one change are written from. */
export type BookingUpdate = Change & {
  booking: Booking;
  settings: Settings;
  by: 'customer' | 'owner';
};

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
