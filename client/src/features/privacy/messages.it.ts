export const it = {
  title: 'Dati di una persona',
  intro: 'Cerca un indirizzo per vedere tutto ciò che è conservato, darne una copia o cancellarlo.',
  address: 'Indirizzo email',
  find: 'Cerca',
  held: {
    nothing: 'Nessun dato è conservato su questo indirizzo.',
    open: 'Apri',
    due: (kind: string, day: string) => `${kind}: da evadere entro il ${day}`,
  },
  export: {
    button: 'Scarica la copia',
    done: 'Copia scaricata',
    doneText: 'La richiesta è nel registro. Invia lo ZIP alla persona.',
    failed: 'Impossibile scaricare la copia.',
  },
  erase: {
    button: 'Cancella i dati',
    title: 'Cancellare tutti i dati?',
    text: (email: string) =>
      `Richieste, CV, note, email e cronologia di ${email} saranno cancellati. Non si può annullare, e la persona non riceve alcun messaggio.`,
    offers: (count: number): string =>
      count === 1
        ? 'L’offerta vinta resta, senza il link personale.'
        : `Le ${count} offerte vinte restano, senza i link personali.`,
    calls: (count: number): string =>
      count === 1 ? 'La chiamata in programma è annullata.' : `Le ${count} chiamate in programma sono annullate.`,
    others: 'Anche le altre richieste aperte saranno chiuse: se ha chiesto una copia, scaricala prima.',
    retype: 'Per confermare, riscrivi l’indirizzo',
    mismatch: 'L’indirizzo non corrisponde.',
    confirm: 'Cancella per sempre',
    failed: 'Impossibile cancellare i dati.',
  },
  record: {
    button: 'Registra una richiesta',
    text: (email: string) => `La richiesta di ${email} resta in “Da fare” finché non la evadi.`,
    kind: 'Che cosa chiede',
    due: (day: string) => `Scadenza: ${day}`,
    save: 'Registra',
    done: 'Richiesta registrata',
    failed: 'Impossibile registrare la richiesta.',
  },
  log: {
    open: 'Da evadere',
    noneOpen: 'Nessuna richiesta in attesa. Per registrarne una, cerca prima l’indirizzo.',
    done: 'Richieste chiuse',
    noneDone: 'Ogni copia e ogni cancellazione compare qui, senza l’indirizzo.',
    request: 'Richiesta',
    reference: 'Riferimento',
    receivedOn: 'Ricevuta il',
    dueOn: 'Scadenza',
    doneAt: 'Chiusa il',
    state: 'Stato',
    states: { open: 'Aperta', overdue: 'Scaduta', done: 'Evasa', late: 'Evasa in ritardo', closed: 'Chiusa' },
    forgotten: 'L’indirizzo non è più leggibile. Cercalo per verificare se questa richiesta era sua.',
    show: 'Mostra i dati',
    close: 'Chiudi la richiesta',
    closeTitle: 'Chiudere la richiesta?',
    closeText:
      'Chiudila se l’hai evasa in altro modo, l’hai respinta o l’hai registrata per errore. Nessun dato viene esportato o cancellato, e il registro dimentica l’indirizzo.',
    closeFailed: 'Impossibile chiudere la richiesta.',
  },
  receipt: {
    title: 'Ricevuta da inviare',
    language: 'Lingua della ricevuta',
    copy: 'Copia la ricevuta',
    copied: 'Copiata negli appunti',
    selected: 'Il testo è selezionato: copialo tu.',
    elsewhere: 'Restano da cancellare a mano le copie nella tua casella di posta, nel calendario e nei file scaricati.',
  },
};
