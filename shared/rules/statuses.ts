import type { Language } from './language';

export const CONTACT_STATUSES = ['new', 'in_progress', 'answered', 'closed'] as const;
export type ContactStatus = (typeof CONTACT_STATUSES)[number];

export const APPLICATION_STATUSES = ['new', 'reviewed', 'interview', 'rejected', 'accepted'] as const;
export type ApplicationStatus = (typeof APPLICATION_STATUSES)[number];

export const QUOTE_STATUSES = ['pending', 'reviewed', 'quoted', 'closed'] as const;
export type QuoteStatus = (typeof QUOTE_STATUSES)[number];

export const QUOTE_OUTCOMES = ['won', 'lost'] as const;
export type QuoteOutcome = (typeof QUOTE_OUTCOMES)[number];

export const APPOINTMENT_STATUSES = ['scheduled', 'completed', 'cancelled', 'rescheduled', 'no_show'] as const;
export type AppointmentStatus = (typeof APPOINTMENT_STATUSES)[number];

/** A booking in one of these statuses holds no slot. */
export const RELEASED_STATUSES = ['cancelled', 'rescheduled'] as const satisfies AppointmentStatus[];

/** Where a quote request stands. `closedFrom` is the step at which it was closed, which an undo returns to. */
export type QuoteStep = { status: QuoteStatus; closedFrom: QuoteStatus | null };

export function nextQuoteStatus(status: QuoteStatus): QuoteStatus | null {
  return QUOTE_STATUSES[QUOTE_STATUSES.indexOf(status) + 1] ?? null;
}

/** The status that undoing the last step leads to. */
export function previousQuoteStatus({ status, closedFrom }: QuoteStep): QuoteStatus | null {
  if (status === 'closed' && closedFrom) return closedFrom;
  return QUOTE_STATUSES[QUOTE_STATUSES.indexOf(status) - 1] ?? null;
}

/** A quote request moves one step forward or back, or is closed early by giving an outcome. */
export function canMoveQuote(from: QuoteStep, to: QuoteStatus, outcome?: QuoteOutcome | null): boolean {
  if (to === nextQuoteStatus(from.status) || to === previousQuoteStatus(from)) return true;
  return to === 'closed' && Boolean(outcome);
}

/** The statuses that the admin may set. An outcome can be corrected or undone; a slot given up needs a new time. */
export function appointmentActions(status: AppointmentStatus, startsAt: Date, now: Date): AppointmentStatus[] {
  const isToCome = startsAt > now;
  switch (status) {
    case 'scheduled':
      return isToCome ? ['completed', 'cancelled', 'rescheduled'] : ['completed', 'no_show'];
    case 'completed':
      return isToCome ? ['scheduled'] : ['no_show', 'scheduled'];
    case 'no_show':
      return ['completed', 'scheduled'];
    case 'rescheduled':
      return ['cancelled'];
    case 'cancelled':
      return [];
  }
}

export const OUTCOME_NAMES: Record<Language, Record<QuoteOutcome, string>> = {
  it: { won: 'Vinto', lost: 'Perso' },
  en: { won: 'Won', lost: 'Lost' },
};
