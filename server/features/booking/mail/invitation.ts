import type { CalendarPart, Settings } from '@shared/schema';
import { invitation } from '../../../intake/calendar/invitation';
import { venueInWords } from '../../../intake/calendar/words';
import type { Context } from '../../../platform/context';
import { type Booking, manageUrl, venueOf } from '../call';
import { WORDS } from './words';

export function customerInvitation(
  ctx: Context,
  booking: Booking,
  settings: Settings,
  method: CalendarPart['method'],
): CalendarPart {
  const t = WORDS[booking.language];
  const venue = venueOf(booking, settings);
  const how = venueInWords(venue, booking.language);
  return invitation(ctx, { ...booking, startsAt: booking.appointmentDate }, settings, method, {
    attendee: booking.email,
    summary: t.event(settings.company.brand),
    location: venue.meetingLink ?? how,
    description: [how, venue.meetingLink, `\n${t.manage}:`, manageUrl(ctx, booking)].filter(Boolean).join('\n'),
  });
}
