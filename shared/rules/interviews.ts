import { bookingState } from './bookings';
import type { Language, Localized } from './language';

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

const STEP_NAMES = {
  invited: { it: 'invito a scegliere l’orario del colloquio', en: 'invited to choose a time for an interview' },
  booked: { it: 'colloquio fissato', en: 'interview booked' },
  moved: { it: 'colloquio spostato', en: 'interview moved' },
  postponed: {
    it: 'colloquio rinviato, con l’orario da scegliere',
    en: 'interview postponed, with its time to be chosen',
  },
  cancelled: { it: 'colloquio annullato', en: 'interview cancelled' },
  withdrawn: { it: 'invito al colloquio ritirato', en: 'invitation to an interview withdrawn' },
} satisfies Record<string, Localized>;
const BY_CANDIDATE: Localized = { it: ' dal candidato', en: ' by the candidate' };

/** What an application's history keeps of a change to its interview. `startsAt` is the time that it was given. */
export type InterviewStep = { step: keyof typeof STEP_NAMES; isByCandidate: boolean; startsAt: string | null };

/** Null for a change that leaves its status and its time as they were. */
export function stepBetween(before: Timed | null, after: Timed): InterviewStep['step'] | null {
  const wasBooked = before?.status === 'scheduled';
  if (after.status === 'scheduled') {
    if (!wasBooked) return 'booked';
    return Number(before.startsAt) === Number(after.startsAt) ? null : 'moved';
  }
  if (after.status === before?.status) return null;
  if (after.status === 'invited') return wasBooked ? 'postponed' : 'invited';
  return wasBooked ? 'cancelled' : 'withdrawn';
}

export function stepInWords(
  { step, isByCandidate, startsAt }: InterviewStep,
  language: Language,
  timeInWords: (time: string) => string,
): string {
  const what = STEP_NAMES[step][language] + (isByCandidate ? BY_CANDIDATE[language] : '');
  return startsAt ? `${what}: ${timeInWords(startsAt)}` : what;
}
