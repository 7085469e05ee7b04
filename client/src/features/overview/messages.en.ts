import type { it } from './messages.it';

export const en: typeof it = {
  counts: 'Totals',
  all: 'See all',
  contact: {
    name: 'Contacts',
    open: (count) => `${count} new`,
    recent: 'Recent contacts',
    empty: 'No contacts received yet',
  },
  quote: {
    name: 'SOC quotes',
    open: (count) => `${count} pending`,
    recent: 'Recent quotes',
    empty: 'No quotes requested yet',
  },
  appointment: {
    name: 'Appointments',
    open: (count) => `${count} scheduled`,
    recent: 'Recent appointments',
    empty: 'No appointments',
  },
  application: {
    name: 'Applications',
    open: (count) => `${count} to review`,
    recent: 'Recent applications',
    empty: 'No applications found',
  },
};
