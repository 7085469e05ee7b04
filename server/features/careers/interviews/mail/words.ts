import { MEETING_WORDS } from '../../../../intake/calendar/words';

const it = {
  ...MEETING_WORDS.it,
  event: (name: string) => `Colloquio con ${name}`,
  minutes: (count: number) => `${count} minuti`,
  position: 'Posizione',
  manage: 'Gestisci il colloquio',
  choose: 'Scegli un orario',
  keepLink: 'Il link è personale: chi lo ha può fissare, spostare o annullare il colloquio.',
  invitation: {
    title: 'Scegli l’orario del colloquio',
    text: 'Vorremmo parlare con te della tua candidatura. Scegli tra gli orari liberi quello che preferisci: riceverai subito la conferma, con l’invito per il calendario.',
  },
  confirmed: {
    title: 'Colloquio confermato',
    text: 'Il tuo colloquio è fissato. In allegato trovi l’invito per il calendario.',
  },
  restated: {
    title: 'Colloquio confermato',
    text: 'Il colloquio è confermato così come lo trovi qui sotto. L’invito in allegato sostituisce i precedenti.',
  },
  moved: {
    title: 'Colloquio spostato',
    text: 'Il colloquio ha un nuovo orario. L’invito in allegato aggiorna quello che hai in calendario.',
  },
  link_changed: {
    title: 'Collegamento del colloquio aggiornato',
    text: 'L’orario resta lo stesso, ma cambia il modo in cui ci sentiamo. L’invito in allegato aggiorna quello che hai in calendario.',
  },
  reminder: {
    title: 'Promemoria del tuo colloquio',
    text: 'Manca poco al colloquio. Se hai un imprevisto, puoi ancora scegliere un altro orario.',
  },
  cancelled: {
    title: 'Colloquio annullato',
    text: 'Hai annullato il colloquio. Se vuoi fissarlo di nuovo, puoi scegliere un altro orario.',
  },
  withdrawn: {
    title: 'Colloquio annullato',
    text: 'Il colloquio è stato annullato e non avrà luogo. Per qualsiasi domanda, rispondi a questa email.',
  },
  postponed: {
    title: 'Scegli un nuovo orario per il colloquio',
    text: 'Ci dispiace, dobbiamo cambiare l’orario del colloquio. Scegline un altro tra quelli liberi.',
  },
  team: {
    confirmed: 'Colloquio fissato',
    restated: 'Colloquio confermato',
    moved: 'Colloquio spostato',
    link_changed: 'Collegamento del colloquio aggiornato',
    cancelled: 'Colloquio annullato',
    postponed: 'Colloquio da riprogrammare',
    byCandidate: 'dal candidato',
    call: (phone: string) => `Chiama tu il candidato al ${phone}`,
    addLink: 'Il candidato aspetta un link: aggiungilo dall’area riservata',
    linkMissing: 'Manca il link per il colloquio',
  },
};

const en: typeof it = {
  ...MEETING_WORDS.en,
  event: (name) => `Interview with ${name}`,
  minutes: (count) => `${count} minutes`,
  position: 'Position',
  manage: 'Manage the interview',
  choose: 'Choose a time',
  keepLink: 'This link is personal: anyone who has it can book, move or cancel the interview.',
  invitation: {
    title: 'Choose a time for your interview',
    text: 'We would like to talk with you about your application. Pick whichever of the free times suits you, and you will get a confirmation with a calendar invitation straight away.',
  },
  confirmed: { title: 'Interview confirmed', text: 'Your interview is booked, and a calendar invitation is attached.' },
  restated: {
    title: 'Interview confirmed',
    text: 'Your interview is confirmed as set out below. The attached invitation replaces any earlier one.',
  },
  moved: {
    title: 'Interview moved',
    text: 'Your interview has a new time. The attached invitation updates the one in your calendar.',
  },
  link_changed: {
    title: 'Interview joining details updated',
    text: 'The time is the same, but the way we meet has changed. The attached invitation updates the one in your calendar.',
  },
  reminder: {
    title: 'Reminder of your interview',
    text: 'Your interview is coming up. If something has got in the way, you can still choose another time.',
  },
  cancelled: {
    title: 'Interview cancelled',
    text: 'You have cancelled the interview. If you would like to book it again, you can choose another time.',
  },
  withdrawn: {
    title: 'Interview cancelled',
    text: 'The interview has been cancelled and will not take place. If you have any questions, reply to this email.',
  },
  postponed: {
    title: 'Please choose a new time for your interview',
    text: 'We are sorry that we have to change the time of your interview. Please pick another of the free times.',
  },
  team: {
    confirmed: 'Interview booked',
    restated: 'Interview confirmed',
    moved: 'Interview moved',
    link_changed: 'Interview joining details updated',
    cancelled: 'Interview cancelled',
    postponed: 'Interview to be rescheduled',
    byCandidate: 'by the candidate',
    call: (phone) => `Call the candidate on ${phone}`,
    addLink: 'The candidate is waiting for a link: add it in the admin',
    linkMissing: 'The interview has no link',
  },
};

export const WORDS = { it, en };
