import type { Language } from './language';
import type { ApplicationStatus, AppointmentStatus, ContactStatus, QuoteOutcome, QuoteStatus } from './statuses';

type StatusNames = {
  contact: Record<ContactStatus, string>;
  quote: Record<QuoteStatus, string>;
  application: Record<ApplicationStatus, string>;
  appointment: Record<AppointmentStatus, string>;
};

/** The same words on screen and in a spreadsheet. */
export const STATUS_NAMES: Record<Language, StatusNames> = {
  it: {
    contact: { new: 'Nuovo', in_progress: 'In corso', answered: 'Risposto', closed: 'Chiuso' },
    quote: { pending: 'In attesa', reviewed: 'Esaminato', quoted: 'Offerta inviata', closed: 'Chiuso' },
    application: {
      new: 'Nuova',
      reviewed: 'Esaminata',
      interview: 'Colloquio',
      rejected: 'Rifiutata',
      accepted: 'Accettata',
    },
    appointment: {
      scheduled: 'In programma',
      completed: 'Completato',
      cancelled: 'Annullato',
      rescheduled: 'Da riprogrammare',
      no_show: 'Cliente assente',
    },
  },
  en: {
    contact: { new: 'New', in_progress: 'In progress', answered: 'Answered', closed: 'Closed' },
    quote: { pending: 'Pending', reviewed: 'Reviewed', quoted: 'Quoted', closed: 'Closed' },
    application: {
      new: 'New',
      reviewed: 'Reviewed',
      interview: 'Interview',
      rejected: 'Rejected',
      accepted: 'Accepted',
    },
    appointment: {
      scheduled: 'Scheduled',
      completed: 'Completed',
      cancelled: 'Cancelled',
      rescheduled: 'To reschedule',
      no_show: 'No-show',
    },
  },
};

export const OUTCOME_NAMES: Record<Language, Record<QuoteOutcome, string>> = {
  it: { won: 'Vinto', lost: 'Perso' },
  en: { won: 'Won', lost: 'Lost' },
};
