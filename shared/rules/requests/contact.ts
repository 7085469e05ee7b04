import type { Language } from '../language';
import type { Service } from '../services';
import { SERVICE_NAMES } from '../services';
import type { ContactStatus } from '../statuses';
import { CONTACT_STATUSES } from '../statuses';
import type { RequestDefinition } from './definition';
import { USUAL_SORTS } from './definition';
export const contact = {
  area: 'sales',
  path: '/api/admin/contacts',
  screen: '/admin/contacts',
  collection: 'contacts',
  statuses: CONTACT_STATUSES,
  filters: ['imported', 'spam'],
  sortFields: USUAL_SORTS,
  messageField: 'message',
  notesField: 'notes',
  topic: ({ service, campaignTitle }: { service: Service; campaignTitle?: string | null }, language: Language) =>
    [SERVICE_NAMES[service][language], campaignTitle].filter(Boolean).join(' · '),
  words: {
    it: {
      one: 'Messaggio',
      many: 'Contatti',
      inCopy: ['Richiesta di contatto', 'Richieste di contatto'],
      fileName: 'contatti',
      statuses: { new: 'Nuovo', in_progress: 'In corso', answered: 'Risposto', closed: 'Chiuso' },
      overview: {
        open: (count: string) => `${count} da leggere`,
        recent: 'Contatti recenti',
        empty: 'Nessun contatto ricevuto ancora',
      },
      statusToast: {
        title: 'Status aggiornato',
        description: 'La richiesta di contatto è stata aggiornata.',
        failure: "Errore nell'aggiornamento dello status.",
      },
    },
    en: {
      one: 'Message',
      many: 'Contacts',
      inCopy: ['Enquiry', 'Enquiries'],
      fileName: 'contacts',
      statuses: { new: 'New', in_progress: 'In progress', answered: 'Answered', closed: 'Closed' },
      overview: {
        open: (count: string) => `${count} new`,
        recent: 'Recent contacts',
        empty: 'No contacts received yet',
      },
      statusToast: {
        title: 'Status updated',
        description: 'Contact status updated successfully.',
        failure: 'The status could not be updated.',
      },
    },
  },
} as const satisfies RequestDefinition<ContactStatus>;
