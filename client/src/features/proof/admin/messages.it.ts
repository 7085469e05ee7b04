export const it = {
  list: {
    edit: 'Modifica',
    up: 'Sposta su',
    down: 'Sposta giù',
    remove: 'Elimina',
    publish: 'Pubblica',
    save: 'Salva',
    saved: { title: 'Salvato', description: 'Sarà sul sito entro pochi secondi.' },
    saveFailure: 'La voce non è stata salvata.',
    gone: 'Nel frattempo questa voce è stata eliminata. «Pubblica» la rimette in fondo all’elenco.',
    moveFailure: 'L’ordine non è stato cambiato.',
    removeTitle: (name: string): string => `Eliminare «${name}»?`,
    removed: { title: 'Voce eliminata', description: 'Sparirà dal sito entro pochi secondi.' },
    removeFailure: 'La voce non è stata eliminata.',
    full: (max: number): string => `L’elenco può avere al massimo ${max} voci.`,
  },
  people: {
    description:
      'Compaiono in quest’ordine in «Chi siamo», le prime quattro anche nella home, e ognuna nelle pagine dei suoi servizi. Puoi sceglierle come autori degli articoli. Pubblica solo chi è d’accordo.',
    add: 'Aggiungi una persona',
    empty: 'Nessuna persona: il sito non mostra la squadra.',
    removal:
      'Sparisce dal sito, e i suoi articoli restano senza autore. La foto resta tra le immagini. Non si può annullare.',
    name: 'Nome e cognome',
    picture: { label: 'Foto', hint: 'Il sito la ritaglia quadrata. Senza foto mostra le iniziali.' },
    role: 'Ruolo',
    bio: { label: 'Presentazione', hint: 'Due o tre frasi, per «Chi siamo».' },
    certifications: { label: 'Certificazioni', hint: 'Una per riga, come OSCP.' },
    services: 'Compare nella pagina di',
    face: {
      label: 'Mostra nella finestra di prenotazione',
      hint: 'È la persona con cui il cliente parlerà. Prende il posto di chi c’è ora.',
      badge: 'Prenotazioni',
    },
  },
  customers: {
    description:
      'Compaiono in quest’ordine in «Chi siamo», e i primi dodici nella home e nelle pagine dei servizi. Chiedi prima il permesso al cliente.',
    add: 'Aggiungi un cliente',
    empty: 'Nessun cliente: il sito non mostra i loghi.',
    removal: 'Sparisce dal sito. Il logo resta tra le immagini. Non si può annullare.',
    name: 'Nome del cliente',
    picture: {
      label: 'Logo',
      hint: 'Su fondo trasparente o a tinta unita. Il sito toglie fondo e margini e lo mostra in un solo tono, adatto ai due temi. Senza logo mostra il nome.',
    },
  },
  quotations: {
    description:
      'Compaiono in quest’ordine in «Chi siamo», la prima anche nella home, e fino a tre nella pagina di ogni servizio. Pubblica solo parole che il cliente ha approvato.',
    add: 'Aggiungi una testimonianza',
    empty: 'Nessuna testimonianza: il sito non ne mostra.',
    removal: 'La sua testimonianza sparisce dal sito. Non si può annullare.',
    text: { label: 'Testo', hint: 'Senza virgolette: le mette il sito.' },
    name: 'Chi lo dice',
    firm: 'Azienda',
    role: 'Ruolo',
    service: 'Servizio',
    noService: 'Nessuno in particolare',
  },
  commitments: {
    description:
      'Compaiono nella home, in «Chi siamo» e nelle pagine dei servizi. Scrivi solo ciò che puoi mantenere: quello che lasci vuoto non compare.',
    value: 'In breve',
    note: 'Dettaglio',
    response: { legend: 'Tempo di risposta', hint: 'Per esempio «Entro 4 ore».' },
    soc: { legend: 'Dove si trova il SOC', hint: 'La città o il paese. Non compare nelle pagine VAPT e AI.' },
    data: { legend: 'Dove si trovano i dati', hint: 'Per esempio «Unione europea».' },
    replyTime: {
      legend: 'Per chi scrive dal sito',
      field: {
        label: 'Quando rispondi',
        hint: 'Compare solo dopo l’invio di una richiesta. Per esempio «Entro un giorno lavorativo».',
      },
    },
    emergency: {
      legend: 'Per chi è sotto attacco',
      phone: { label: 'Numero per le emergenze', hint: 'Compare in cima a quelle pagine, e si chiama con un tocco.' },
      note: { label: 'Quando risponde', hint: 'Per esempio «Tutti i giorni, dalle 7 alle 23».' },
    },
  },
};
