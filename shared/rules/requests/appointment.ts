import type { Language } from '../language';
import type { Service } from '../services';
import { SERVICE_NAMES } from '../services';
import type { AppointmentStatus } from '../statuses';
import { APPOINTMENT_STATUSES } from '../statuses';
import type { RequestDefinition } from './definition';
import { USUAL_SORTS } from './definition';
export const appointment = {
  area: 'sales',
  path: '/api/admin/appointments',
  screen: '/admin/appointments',
  collection: 'appointments',
  statuses: APPOINTMENT_STATUSES,
  filters: ['spam'],
  sortFields: [...USUAL_SORTS, 'appointmentDate'],
  messageField: 'notes',
  notesField: 'adminNotes',
  topic: ({ serviceType }: { serviceType: Service }, language: Language) => SERVICE_NAMES[serviceType][language],
  words: {
    it: {
      one: 'Chiamata',
      many: 'Appuntamenti',
      inCopy: ['Appuntamento', 'Appuntamenti'],
      fileName: 'appuntamenti',
      statuses: {
        scheduled: 'In programma',
        completed: 'Completato',
        cancelled: 'Annullato',
        rescheduled: 'Da riprogrammare',
        no_show: 'Cliente assente',
      },
      overview: {
        open: (count: string) => `${count} in programma`,
        recent: 'Appuntamenti recenti',
        empty: 'Nessun appuntamento',
      },
      statusToast: {
        title: 'Status appuntamento aggiornato',
        description: 'La modifica è stata salvata.',
        failure: "Errore nell'aggiornamento dello status dell'appuntamento.",
      },
    },
    en: {
      one: 'Call',
      many: 'Appointments',
      inCopy: ['Appointment', 'Appointments'],
      fileName: 'appointments',
      statuses: {
        scheduled: 'Scheduled',
        completed: 'Completed',
        cancelled: 'Cancelled',
        rescheduled: 'To reschedule',
        no_show: 'No-show',
      },
      overview: {
        open: (count: string) => `${count} scheduled`,
        recent: 'Recent appointments',
        empty: 'No appointments',
      },
      statusToast: {
        title: 'Status updated',
        description: 'Appointment status updated successfully.',
        failure: 'The appointment’s status could not be updated.',
      },
    },
  },
} as const satisfies RequestDefinition<AppointmentStatus>;
