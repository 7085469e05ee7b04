import { positionName } from '../careers';
import type { Language } from '../language';
import type { ApplicationStatus } from '../statuses';
import { APPLICATION_STATUSES } from '../statuses';
import type { RequestDefinition } from './definition';
import { USUAL_SORTS } from './definition';
export const application = {
  area: 'hiring',
  path: '/api/admin/job-applications',
  screen: '/admin/applications',
  collection: 'applications',
  statuses: APPLICATION_STATUSES,
  filters: ['awaiting', 'spam'],
  sortFields: USUAL_SORTS,
  messageField: 'coverLetter',
  notesField: 'notes',
  topic: ({ position }: { position: string }, language: Language) => positionName(position, language),
  words: {
    it: {
      one: 'Candidatura',
      many: 'Candidature',
      inCopy: ['Candidatura', 'Candidature'],
      fileName: 'candidature',
      statuses: {
        new: 'Nuova',
        reviewed: 'Esaminata',
        interview: 'Colloquio',
        rejected: 'Rifiutata',
        accepted: 'Accettata',
      },
      overview: {
        open: (count: string) => `${count} da esaminare`,
        recent: 'Candidature recenti',
        empty: 'Nessuna candidatura trovata',
      },
      statusToast: {
        title: 'Status candidatura aggiornato',
        description: 'La modifica è stata salvata.',
        failure: "Errore nell'aggiornamento dello status della candidatura.",
      },
    },
    en: {
      one: 'Application',
      many: 'Applications',
      inCopy: ['Job application', 'Job applications'],
      fileName: 'applications',
      statuses: {
        new: 'New',
        reviewed: 'Reviewed',
        interview: 'Interview',
        rejected: 'Rejected',
        accepted: 'Accepted',
      },
      overview: {
        open: (count: string) => `${count} to review`,
        recent: 'Recent applications',
        empty: 'No applications found',
      },
      statusToast: {
        title: 'Status updated',
        description: 'Application status updated successfully.',
        failure: 'The application’s status could not be updated.',
      },
    },
  },
} as const satisfies RequestDefinition<ApplicationStatus>;
