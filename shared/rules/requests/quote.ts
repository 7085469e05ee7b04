import type { Language } from '../language';
import { formatEndpoints } from '../numbers';
import { SERVICE_NAMES } from '../services';
import type { QuoteStatus } from '../statuses';
import { QUOTE_STATUSES } from '../statuses';
import type { RequestDefinition } from './definition';
import { USUAL_SORTS } from './definition';
export const quote = {
  area: 'sales',
  path: '/api/admin/soc-quotes',
  screen: '/admin/quotes',
  collection: 'quotes',
  statuses: QUOTE_STATUSES,
  filters: ['spam'],
  sortFields: USUAL_SORTS,
  messageField: 'additionalRequirements',
  notesField: 'notes',
  topic: ({ endpoints }: { endpoints: number }, language: Language) =>
    `${SERVICE_NAMES.soc[language]}, ${formatEndpoints(endpoints, language)}`,
  words: {
    it: {
      one: 'Richiesta di preventivo',
      many: 'Preventivi SOC',
      inCopy: ['Richiesta di preventivo', 'Richieste di preventivo'],
      fileName: 'preventivi',
      statuses: { pending: 'In attesa', reviewed: 'Esaminato', quoted: 'Offerta inviata', closed: 'Chiuso' },
      overview: {
        open: (count: string) => `${count} in attesa`,
        recent: 'Preventivi recenti',
        empty: 'Nessun preventivo richiesto ancora',
      },
      statusToast: {
        title: 'Status aggiornato',
        description: 'Il preventivo è stato aggiornato.',
        failure: "Errore nell'aggiornamento dello status.",
      },
    },
    en: {
      one: 'Quote request',
      many: 'SOC quotes',
      inCopy: ['Quote request', 'Quote requests'],
      fileName: 'quote-requests',
      statuses: { pending: 'Pending', reviewed: 'Reviewed', quoted: 'Quoted', closed: 'Closed' },
      overview: {
        open: (count: string) => `${count} pending`,
        recent: 'Recent quotes',
        empty: 'No quotes requested yet',
      },
      statusToast: {
        title: 'Status updated',
        description: 'Quote status updated successfully.',
        failure: 'The status could not be updated.',
      },
    },
  },
} as const satisfies RequestDefinition<QuoteStatus>;
