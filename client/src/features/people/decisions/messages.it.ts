import { UNDO_SECONDS } from '@shared/rules/decisions';

const applications = (count: number): string => (count === 1 ? '1 candidatura' : `${count} candidature`);

export const it = {
  titleForOne: (name: string) => `Messaggio per ${name}`,
  titleForMany: (count: number) => `Decidi per ${applications(count)}`,
  becomes: (status: string) => `La candidatura passa a «${status}».`,
  goesTo: (email: string) => `Il messaggio va a ${email}.`,
  wroteIn: { it: 'Ha scritto in italiano.', en: 'Ha scritto in inglese.' },
  become: (status: string) => `Passano a «${status}». Ogni persona riceve un’email tutta sua, nella sua lingua.`,
  already: (count: number) =>
    count === 1
      ? '1 ha già questo status, e non riceve nulla.'
      : `${count} hanno già questo status, e non ricevono nulla.`,
  reverses: (status: string, names: string) => `Cambia anche chi ha già lo status «${status}»: ${names}`,
  nobody: 'Non c’è nessuno a cui scrivere.',
  noServer: 'Manca un server di posta: i messaggi resteranno in attesa, per 14 giorni al massimo.',
  demo: 'Ai candidati dimostrativi non parte nessuna email.',
  length: 'Colloquio',
  booksFor: (minutes: number) => `${minutes} minuti, all’orario che sceglie dal link`,
  noLink: 'Senza link: concordo io l’orario',
  languages: { it: 'In italiano', en: 'In inglese' },
  people: (count: number) => (count === 1 ? '1 persona' : `${count} persone`),
  subject: 'Oggetto',
  text: 'Testo',
  linkHint: 'Al posto di {link} compare il pulsante per scegliere l’orario.',
  insert: 'Inserisci',
  insertPlaceholder: (placeholder: string) => `Inserisci ${placeholder}`,
  booked: {
    title: (count: number) =>
      count === 1 ? 'C’è un colloquio in programma' : `Ci sono ${count} colloqui in programma`,
    cancel: (count: number): string => (count === 1 ? 'Annulla il colloquio' : 'Annulla i colloqui'),
    cancels: 'L’orario torna libero e la disdetta parte subito per email: non si può ritirare.',
    keeps: 'L’orario resta occupato in calendario.',
  },
  preview: {
    open: 'Anteprima',
    recipient: 'Destinatario',
    previous: 'Destinatario precedente',
    next: 'Destinatario successivo',
    place: (place: number, count: number) => `${place} di ${count}`,
    to: 'A',
    once: (count: number) => `Ha ${count} candidature nella selezione, e riceve un solo messaggio.`,
    back: 'Modifica il testo',
  },
  without: 'Aggiorna senza scrivere',
  send: 'Aggiorna e invia',
  sendTo: (count: number) => `Invia ${count} email`,
  leaves: (count: number, name: string) =>
    `${count === 1 ? `L’email per ${name} parte` : `${count} email partono`} tra ${UNDO_SECONDS} secondi.`,
  undo: {
    action: 'Annulla',
    done: 'Decisione annullata',
    unsent: 'Il messaggio non partirà, e lo status è quello di prima.',
    refused: (count: number) => `Non è stato possibile annullare per ${applications(count)}`,
    failure: 'La decisione non è stata annullata.',
  },
};
