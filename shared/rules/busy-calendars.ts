import { MIB } from './limits';

export const MAX_FEED_BYTES = 20 * MIB;

/** Why a calendar feed could not be read. */
export const CALENDAR_FAILURES = [
  'unknown_host',
  'unreachable',
  'insecure',
  'redirect_loop',
  'unauthorized',
  'refused',
  'rate_limited',
  'server_error',
  'slow',
  'too_large',
  'not_a_calendar',
  'cut_short',
  'too_complex',
  // Only in rows stored by version 1.0: an event in an unknown zone is skipped, and fails no feed.
  'unknown_zone',
] as const;
export type CalendarFailure = (typeof CALENDAR_FAILURES)[number];

const INVITATION_SUFFIX = '@booking.bastione';

/** The UID of a booking's invitation. It doesn't depend on the site's address, which can change. */
export function invitationUid(appointmentId: string): string {
  return appointmentId + INVITATION_SUFFIX;
}

/** Whether an event is one of our own invitations coming back in a feed. */
export function isOwnInvitation(uid: string): boolean {
  // Outlook may wrap a foreign UID, in hexadecimal, inside one of its own.
  const inHex = [...INVITATION_SUFFIX].map((letter) => letter.charCodeAt(0).toString(16)).join('');
  return [INVITATION_SUFFIX, inHex].some((mark) => uid.toLowerCase().includes(mark));
}
