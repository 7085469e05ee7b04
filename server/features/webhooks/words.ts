import type { Language } from '@shared/rules/language';

const it = {
  received: {
    contact: 'Nuovo messaggio',
    quote: 'Nuova richiesta di preventivo',
    appointment: 'Nuova call prenotata',
    application: 'Nuova candidatura',
  },
  booking: {
    moved: 'Call spostata',
    link_changed: 'Il link della call è cambiato',
    scheduled: 'Call di nuovo in programma',
    rescheduled: 'Call da riprogrammare',
    cancelled: 'Call annullata',
    completed: 'Call svolta',
    no_show: 'Il cliente non si è presentato alla call',
  },
  won: 'Offerta vinta',
  signed: 'Contratto firmato',
  renewal: (expiry: string) => `Il contratto ${expiry}`,
  firstYear: (amount: string) => `${amount} il primo anno, IVA esclusa`,
  yearly: (amount: string) => `${amount} l’anno, IVA esclusa`,
  test: 'Messaggio di prova',
  testText: 'Il collegamento funziona.',
  open: 'Apri',
};

const en: typeof it = {
  received: {
    contact: 'New message',
    quote: 'New quote request',
    appointment: 'New call booked',
    application: 'New application',
  },
  booking: {
    moved: 'Call moved',
    link_changed: 'A call’s link has changed',
    scheduled: 'Call back on',
    rescheduled: 'Call to be rescheduled',
    cancelled: 'Call cancelled',
    completed: 'Call held',
    no_show: 'The customer missed the call',
  },
  won: 'Offer won',
  signed: 'Contract signed',
  renewal: (expiry) => `Contract ${expiry}`,
  firstYear: (amount) => `${amount} in the first year, before VAT`,
  yearly: (amount) => `${amount} a year, before VAT`,
  test: 'Test message',
  testText: 'The connection works.',
  open: 'Open',
};

export const WORDS = { it, en } satisfies Record<Language, unknown>;

export type BookingChange = keyof typeof it.booking;
