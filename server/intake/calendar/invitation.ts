import { invitationUid } from '@shared/rules/busy-calendars';
import type { Period } from '@shared/rules/period';
import type { CalendarPart, Settings } from '@shared/schema';
import ical, { ICalAttendeeStatus, ICalCalendarMethod, ICalEventStatus, ICalEventTransparency } from 'ical-generator';
import type { Context } from '../../platform/context';

type Version = Period & { id: string; inviteSequence: number | null };

type Event = { attendee: string; summary: string; description: string; location: string };

/** The address that mail comes from, since some calendars distrust an invitation that is sent for someone else. */
function organizerFor({ config }: Context, { company, contacts }: Settings, attendee: string) {
  const sender = config.mail?.from.match(/[^\s<]+@[^\s>]+(?=>?\s*$)/)?.[0].toLowerCase() ?? contacts.email;
  return {
    // A parameter has no way to hold a quotation mark.
    name: company.brand.replace(/["\\]/g, ''),
    // A calendar doesn't add an event that its own user is said to have organised.
    email: sender === attendee ? `no-reply@${new URL(config.publicUrl).hostname}` : sender,
  };
}

/** The guest and each member get a copy of their own, with the same UID and themselves as its only attendee. */
export function invitation(
  ctx: Context,
  meeting: Version,
  settings: Settings,
  method: CalendarPart['method'],
  { attendee, ...event }: Event,
): CalendarPart {
  const calendar = ical({ method: ICalCalendarMethod[method], prodId: '//Bastione//Bookings//EN' });
  calendar.createEvent({
    ...event,
    id: invitationUid(meeting.id),
    sequence: meeting.inviteSequence ?? 0,
    stamp: ctx.clock.now(),
    start: meeting.startsAt,
    end: meeting.endsAt,
    status: method === 'CANCEL' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    transparency: ICalEventTransparency.OPAQUE,
    organizer: organizerFor(ctx, settings, attendee),
    // RFC 5546 allows no attendee in a published event.
    attendees: method === 'PUBLISH' ? [] : [{ email: attendee, rsvp: false, status: ICalAttendeeStatus.ACCEPTED }],
  });
  return { method, content: `${calendar.toString()}\r\n` };
}

/** Google Calendar reads a description as HTML, so a visitor's markup must not look like any. */
export const withoutMarkup = (text: string): string => text.replaceAll('<', '‹').replaceAll('>', '›');
