import { TIME_ZONE } from '@shared/rules/days';
import { type Language, LOCALES } from '@shared/rules/language';
import { romeTime } from '@shared/rules/rome-time';
import { SLOT_MINUTES } from '@shared/rules/slots';
import type { Venue } from '../call';

const it = {
  at: 'ore',
  romeTime: 'ora di Roma',
  event: (brand: string) => `Consulenza con ${brand}`,
  when: 'Quando',
  previously: 'Orario precedente',
  wasFor: 'Era fissato per',
  length: 'Durata',
  minutes: `${SLOT_MINUTES} minuti`,
  topic: 'Argomento',
  how: 'Come',
  byLink: 'In videochiamata',
  link: 'Link',
  byPhone: (phone: string) => `Ti chiamiamo noi al ${phone}`,
  linkFollows: 'In videochiamata. Ti manderemo il link prima dell’appuntamento',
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
  newVenueToo: 'Cambia anche il modo in cui ci sentiamo.',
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
  at: 'at',
  romeTime: 'Rome time',
  event: (brand) => `Consultation with ${brand}`,
  when: 'When',
  previously: 'Previous time',
  wasFor: 'Was set for',
  length: 'Length',
  minutes: `${SLOT_MINUTES} minutes`,
  topic: 'Topic',
  how: 'How',
  byLink: 'By video call',
  link: 'Link',
  byPhone: (phone) => `We will call you on ${phone}`,
  linkFollows: 'By video call. We will send you the link before the appointment',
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
  newVenueToo: 'The way we meet has changed too.',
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

/** "martedì 23 marzo 2027, ore 09:00 (ora di Roma)". */
export function timeInWords(instant: Date, language: Language): string {
  const day = instant.toLocaleDateString(LOCALES[language], { dateStyle: 'full', timeZone: TIME_ZONE });
  return `${day}, ${WORDS[language].at} ${romeTime(instant)} (${WORDS[language].romeTime})`;
}

/** "23 marzo, 09:00", for a subject line. */
export function shortTime(instant: Date, language: Language): string {
  const day = instant.toLocaleDateString(LOCALES[language], { day: 'numeric', month: 'long', timeZone: TIME_ZONE });
  return `${day}, ${romeTime(instant)}`;
}

export function venueInWords({ meetingLink, phone }: Venue, language: Language): string {
  const t = WORDS[language];
  if (meetingLink) return t.byLink;
  return phone ? t.byPhone(phone) : t.linkFollows;
}
