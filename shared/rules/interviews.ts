import { bookingState } from './bookings';

/** The lengths that a recruiter can give an interview: whole slots of the calendar. */
export const INTERVIEW_MINUTES = [15, 30, 45, 60, 90, 120] as const;
export const DEFAULT_INTERVIEW_MINUTES = 45;

/** `cancelled` is the candidate's doing, and they can book again. `withdrawn` is the firm's, and ends the link. */
export const INTERVIEW_STATUSES = ['invited', 'scheduled', 'cancelled', 'withdrawn'] as const;
type InterviewStatus = (typeof INTERVIEW_STATUSES)[number];

export const INTERVIEW_STATES = ['invited', 'upcoming', 'started', 'past', 'cancelled', 'withdrawn'] as const;
export type InterviewState = (typeof INTERVIEW_STATES)[number];

type Timed = { status: InterviewStatus; startsAt: Date | null; endsAt: Date | null };

export function interviewState({ status, startsAt, endsAt }: Timed, now: Date): InterviewState {
  if (status !== 'scheduled') return status;
  if (!startsAt || !endsAt) return 'invited';
  const state = bookingState(status, { startsAt, endsAt }, now);
  return state === 'waiting' ? 'invited' : state;
}

/** It is still to take place, or its link can still book it. */
export const isPending = (state: InterviewState): boolean => state !== 'past' && state !== 'withdrawn';
