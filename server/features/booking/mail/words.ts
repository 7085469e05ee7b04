import { SLOT_MINUTES } from '@shared/rules/slots';
import { MEETING_WORDS } from '../../../intake/calendar/words';

const it = {
  ...MEETING_WORDS.it,
  event: (brand: string) => `Consulenza con ${brand}`,
  minutes: `${SLOT_MINUTES} minuti`,
  topic: 'Argomento',
  manage: 'Gestisci l’appuntamento',
  keepLink: 'Il link è personale: chi lo ha può spostare o annullare l’appuntamento.',
  confirmed: {
    title: 'Appuntamento confermato',
    text: 'La tua consulenza gratuita è fissata. In allegato trovi l’invito per il calendario. Se non l’hai chiesta tu, puoi annullarla qui sotto.',
  },
  restated: {
    title: 'Appuntamento confermato',
    text: 'La tua consulenza è confermata così come la trovi qui sotto. L’invito in allegato sostituisce i precedenti.',
  },
  moved: {
    title: 'Appuntamento spostato',
    text: 'La tua consulenza ha un nuovo orario. L’invito in allegato aggiorna quello che hai in calendario.',
  },
  link_changed: {
    title: 'Collegamento aggiornato',
    text: 'L’orario resta lo stesso, ma cambia il modo in cui ci sentiamo. L’invito in allegato aggiorna quello che hai in calendario.',
  },
  reminder: {
    title: 'Promemoria del tuo appuntamento',
    text: 'Manca poco alla tua consulenza. Se hai un imprevisto, puoi ancora scegliere un altro orario.',
  },
  cancelled: {
    title: 'Appuntamento annullato',
    text: 'La consulenza è stata annullata e non avrà luogo. Se vuoi ancora parlarne, puoi fissarla di nuovo quando preferisci.',
    action: 'Fissa un nuovo orario',
  },
  postponed: {
    title: 'Scegli un nuovo orario',
    text: 'Ci dispiace, non possiamo sentirci all’orario previsto. Scegline un altro tra quelli liberi: non serve reinserire i tuoi dati.',
    action: 'Scegli un nuovo orario',
  },
};

const en: typeof it = {
  ...MEETING_WORDS.en,
  event: (brand) => `Consultation with ${brand}`,
  minutes: `${SLOT_MINUTES} minutes`,
  topic: 'Topic',
  manage: 'Manage the appointment',
  keepLink: 'This link is personal: anyone who has it can move or cancel the appointment.',
  confirmed: {
    title: 'Appointment confirmed',
    text: 'Your free consultation is booked, and a calendar invitation is attached. If you didn’t ask for it, you can cancel it below.',
  },
  restated: {
    title: 'Appointment confirmed',
    text: 'Your consultation is confirmed as set out below. The attached invitation replaces any earlier one.',
  },
  moved: {
    title: 'Appointment moved',
    text: 'Your consultation has a new time. The attached invitation updates the one in your calendar.',
  },
  link_changed: {
    title: 'Joining details updated',
    text: 'The time is the same, but the way we meet has changed. The attached invitation updates the one in your calendar.',
  },
  reminder: {
    title: 'Reminder of your appointment',
    text: 'Your consultation is coming up. If something has got in the way, you can still choose another time.',
  },
  cancelled: {
    title: 'Appointment cancelled',
    text: 'The consultation has been cancelled and will not take place. If you would still like to talk, you can book it again whenever you wish.',
    action: 'Book a new time',
  },
  postponed: {
    title: 'Please choose a new time',
    text: 'We are sorry that we can’t make the time that you booked. Please pick another of the free times. You won’t need to enter your details again.',
    action: 'Choose a new time',
  },
};

export const WORDS = { it, en };
