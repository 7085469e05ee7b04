import { OUTCOME_NAMES } from '@shared/rules/statuses';
export const it = {
  list: {
    search: 'Cerca',
    searchHint: 'Nome, azienda, email, testo…',
    status: 'Status',
    all: 'Tutti gli status',
    total: (count: string, isOne: boolean) => `${count} ${isOne ? 'risultato' : 'risultati'}`,
    shown: (count: string, total: string) => `${count} di ${total} risultati`,
    imported: 'Importati',
    sort: 'Ordina per',
    /** Each field's own order, then its reverse. */
    orders: {
      createdAt: ['Meno recenti', 'Più recenti'],
      lastName: ['Cognome A–Z', 'Cognome Z–A'],
      status: ['Prima gli aperti', 'Prima i conclusi'],
      appointmentDate: ['Orario crescente', 'Orario decrescente'],
      netCents: ['Importo più basso', 'Importo più alto'],
      validUntil: ['Scadenza crescente', 'Scadenza decrescente'],
    },
    more: 'Mostra altri',
    noMatch: 'Nessun risultato con questa ricerca o questo filtro.',
    clear: 'Mostra tutto',
  },
  drawer: {
    title: 'Dettaglio',
    gone: 'Questo elemento non esiste più',
    goneText: 'È stato eliminato, oppure il link è incompleto.',
  },
  request: {
    name: 'Nome',
    received: 'Arrivo',
    receivedOn: (date: string) => `Inviata il ${date}`,
    person: 'Apri la scheda della persona',
    private: 'Privato',
    language: 'Lingua',
    languages: { it: 'Italiano', en: 'Inglese' },
    setStatus: 'Cambia status',
  },
  outcomes: OUTCOME_NAMES.it,
  notes: {
    label: 'Note interne',
    hint: 'Si salvano da sole. Se la persona chiede una copia dei suoi dati, riceve anche queste note.',
    saving: 'Salvataggio…',
    saved: 'Note salvate',
    unsaved: 'Note non ancora salvate.',
    failure: 'Le note non sono state salvate. Il testo resta nella scheda finché tieni aperta questa pagina.',
  },
  conflict: {
    question: 'Nel frattempo questi dati sono stati modificati altrove. Quale versione tieni?',
    other: 'L’altra versione',
    empty: '(vuota)',
    mine: 'Tieni questa',
    theirs: 'Carica l’altra',
  },
  spam: {
    name: 'Spam',
    mark: 'Segna come spam',
    restore: 'Non è spam: ripristina',
    explanation: 'Questa richiesta è tra lo spam: resta fuori dagli elenchi e non fa partire email.',
    calls: {
      title: (count: number) =>
        count === 1 ? 'Segnare come spam una chiamata confermata?' : `Segnare come spam ${count} chiamate confermate?`,
      description:
        'L’orario torna libero e chi ha prenotato non riceve alcuna email: solo la sua pagina dirà che l’appuntamento è annullato. Se è un cliente vero, annulla invece l’appuntamento.',
      keep: 'Lascia com’è',
    },
    marked: 'Richiesta spostata nello spam',
    restored: 'Richiesta ripristinata',
    failure: 'Non è stato possibile spostare la richiesta.',
  },
};
