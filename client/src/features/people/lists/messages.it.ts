const requests = (count: number): string => (count === 1 ? '1 richiesta' : `${count} richieste`);
const ending = (count: number): string => (count === 1 ? 'a' : 'e');

export const it = {
  select: (name: string) => `Seleziona ${name}`,
  selectAll: 'Seleziona tutte le righe',
  selectEvery: (count: number) => `Seleziona tutte (${count})`,
  selectFirst: (count: number) => `Seleziona le prime ${count}`,
  selection: 'Righe selezionate',
  selected: (count: number) => `${count} selezionat${ending(count)}`,
  clear: 'Annulla la selezione',
  actions: {
    assign: 'Assegna',
    status: 'Cambia status',
    spam: 'Segna come spam',
    restore: 'Ripristina',
    delete: 'Elimina',
  },
  done: {
    assign: (count: number) =>
      count ? `Responsabile aggiornato per ${requests(count)}` : 'Nessuna richiesta aggiornata',
    status: (count: number) =>
      count ? `${requests(count)} aggiornat${ending(count)}` : 'Nessuna richiesta aggiornata',
    spam: (count: number) => `${requests(count)} nello spam`,
    restore: (count: number) => `${requests(count)} ripristinat${ending(count)}`,
    delete: (count: number) => (count ? `${requests(count)} eliminat${ending(count)}` : 'Nessuna richiesta eliminata'),
  },
  kept: (count: number) =>
    count === 1
      ? 'Resta 1 appuntamento in programma: annullalo prima, così la persona viene avvisata.'
      : `Restano ${count} appuntamenti in programma: annullali prima, così le persone vengono avvisate.`,
  refused: (count: number) => (count === 1 ? '1 richiesta non è cambiata' : `${count} richieste non sono cambiate`),
  already: (count: number) => (count === 1 ? '1 era già così.' : `${count} erano già così.`),
  assign: {
    title: (count: number) => `Assegna ${requests(count)}`,
    wholePeople: 'Con ogni richiesta passa tutta la persona: le altre richieste, le chiamate e le offerte.',
    notice: 'Se scegli un collega, lo avvisiamo per email.',
    nobody: 'Togli l’assegnazione',
  },
  status: {
    title: (count: number) => `Cambia lo status di ${requests(count)}`,
    rules: 'Valgono le stesse regole della modifica singola. Se qualcuna non può cambiare, ti diciamo quale e perché.',
    tellsCustomers: 'Chi ha una chiamata in programma viene avvisato per email, e il suo orario torna libero.',
    completesEarly: (count: number) =>
      count === 1
        ? '1 chiamata deve ancora iniziare: risulterà già svolta, e il cliente non potrà più spostarla né annullarla.'
        : `${count} chiamate devono ancora iniziare: risulteranno già svolte, e i clienti non potranno più spostarle né annullarle.`,
    changesOutcome: (count: number) =>
      count === 1
        ? '1 richiesta ha già un esito, che andrà perso.'
        : `${count} richieste hanno già un esito, che andrà perso.`,
    closesOffers: 'L’esito vale anche per le offerte già inviate.',
    withdrawsOffers: 'Senza un esito, le offerte ancora aperte vengono ritirate.',
    apply: 'Cambia status',
  },
  failure: 'Non è stato possibile completare l’operazione.',
  confirm: {
    title: (count: number) => `Eliminare ${requests(count)}?`,
    sales:
      'Vengono eliminate per sempre anche cronologia, note ed email. Le offerte restano; chi non ha altre richieste né offerte perde la sua scheda.',
    application: 'Vengono eliminati per sempre anche CV, cronologia, note ed email.',
    calls: 'Le chiamate ancora in programma non vengono eliminate.',
  },
  byHand: {
    open: 'Nuovo contatto',
    lead: 'Per chi ti ha scritto, chiamato o incontrato fuori dal sito. Non parte nessuna email.',
    message: 'Che cosa chiede',
    submit: 'Salva il contatto',
    done: 'Contatto salvato',
    failure: 'Il contatto non è stato salvato. Riprova.',
  },
};
