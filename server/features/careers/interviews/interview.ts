import { type InterviewState, interviewState } from '@shared/rules/interviews';
import { localizedPath } from '@shared/rules/language';
import type { Period } from '@shared/rules/period';
import type { interviews, Settings } from '@shared/schema';
import type { Meeting } from '../../../intake/calendar/availability';
import { callableNumber } from '../../../intake/calendar/phone-number';
import type { Venue } from '../../../intake/calendar/words';
import type { RequestRow } from '../../../intake/requests';
import type { Context } from '../../../platform/context';

export type Interview = typeof interviews.$inferSelect;
export type Candidate = RequestRow<'application'>;

/** An interview with its application. */
export type Round = { interview: Interview; candidate: Candidate };

/** It has a time, or had one before it was called off. */
export const hasTime = (interview: Interview): interview is Interview & Period =>
  interview.startsAt !== null && interview.endsAt !== null;

export const isBooked = (state: InterviewState): boolean => state === 'upcoming' || state === 'started';

export const isDecided = ({ status }: Candidate): boolean => status === 'accepted' || status === 'rejected';

/** A decision ends the link, unless the recruiter kept a booked interview. Undoing the decision brings it back. */
export function linkOpens({ interview, candidate }: Round, now: Date): boolean {
  const state = interviewState(interview, now);
  return state !== 'withdrawn' && !candidate.isSpam && (isBooked(state) || !isDecided(candidate));
}

export function interviewUrl({ config }: Context, { interview, candidate }: Round): string {
  return config.publicUrl + localizedPath(`/interview/${interview.token}`, candidate.language);
}

export function venueOf({ interview, candidate }: Round, { availability }: Settings): Venue {
  return { meetingLink: interview.meetingLink ?? availability.meetingLink, phone: callableNumber(candidate.phone) };
}

export const asMeeting = ({ id, minutes }: Interview): Meeting => ({ movingId: id, minutes, field: 'startsAt' });

/** An invited candidate's row keeps the time that the recruiter turned down, which isn't offered to them again. */
export const refusedDatesOf = ({ status, startsAt }: Interview): Date[] =>
  status === 'invited' && startsAt ? [startsAt] : [];

export const shownTime = ({ status, startsAt }: Interview): Date | null => (status === 'invited' ? null : startsAt);
