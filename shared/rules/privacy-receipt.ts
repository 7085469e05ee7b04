import type { Language } from './language';
import { type Outcome, privacyReference, SECTION_NAMES, SECTIONS } from './privacy';

const WORDS = {
  it: {
    title: 'Ricevuta di cancellazione',
    dates: (received: string, done: string) => `Richiesta ricevuta il ${received} ed eseguita il ${done}.`,
    erased: 'Abbiamo cancellato:',
    nothing: 'Non abbiamo trovato dati da cancellare per il tuo indirizzo.',
    visits: 'Le visite al sito restano nelle statistiche, senza più alcun collegamento con te.',
    calls: 'Gli appuntamenti in programma sono annullati: puoi toglierli dal tuo calendario.',
    offers: (count: number) =>
      `Conserviamo ${count === 1 ? '1 offerta accettata' : `${count} offerte accettate`}, con i dati del destinatario e la risposta, per obblighi di legge e per la difesa dei nostri diritti (art. 17.3 GDPR). I link personali non funzionano più.`,
    log: 'Della richiesta resta una registrazione in cui il tuo indirizzo non è leggibile. I dati cancellati possono restare nei backup, di norma per non più di 30 giorni.',
  },
  en: {
    title: 'Erasure receipt',
    dates: (received: string, done: string) => `Request received on ${received} and carried out on ${done}.`,
    erased: 'We have erased:',
    nothing: 'We found no data to erase for your address.',
    visits: 'Visits to the site stay in our statistics, with no link to you any more.',
    calls: 'Upcoming appointments are cancelled: you can remove them from your calendar.',
    offers: (count: number) =>
      `We keep ${count === 1 ? '1 accepted offer' : `${count} accepted offers`}, with the addressee’s details and the answer, to meet legal duties and to defend our rights (Art. 17(3) GDPR). Personal links no longer work.`,
    log: 'A record of the request remains, in which your address cannot be read. Erased data may remain in backups, normally for no more than 30 days.',
  },
};

/** The two dates are already in words. */
type Erasure = { id: string; brand: string; received: string; done: string; outcome: Outcome };

/** What the owner sends to the person after an erasure. */
export function erasureReceipt({ id, brand, received, done, outcome }: Erasure, language: Language): string {
  const words = WORDS[language];
  const { visits, pageViews: _, ...erased } = outcome.counts;
  const counts: Outcome['counts'] = erased;
  const lines = SECTIONS.filter((section) => counts[section]).map(
    (section) => `- ${SECTION_NAMES[section][language]}: ${counts[section]}`,
  );
  return [
    `${brand} · ${words.title} ${privacyReference(id)}\n${words.dates(received, done)}`,
    lines.length > 0 ? [words.erased, ...lines].join('\n') : words.nothing,
    visits && words.visits,
    outcome.cancelledCalls && words.calls,
    outcome.keptOffers && words.offers(outcome.keptOffers),
    words.log,
  ]
    .filter(Boolean)
    .join('\n\n');
}
