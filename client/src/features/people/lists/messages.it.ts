const requests = (count: number): string => (count === 1 ? '1 richiesta' : `${count} richieste`);
const ending = (count: number): string => (count === 1 ? 'a' : 'e');

export const it = {
  select: (name: string) => `Seleziona ${name}`,
  selectAll: 'Seleziona tutte le righe',
  selection: 'Righe selezionate',
  selected: (count: number) => `${count} selezionat${ending(count)}`,
  clear: 'Annulla la selezione',
  actions: { spam: 'Segna come spam', restore: 'Ripristina', delete: 'Elimina' },
  done: {
    spam: (count: number) => `${requests(count)} nello spam`,
    restore: (count: number) => `${requests(count)} ripristinat${ending(count)}`,
    delete: (count: number) => (count ? `${requests(count)} eliminat${ending(count)}` : 'Nessuna richiesta eliminata'),
  },
  kept: (count: number) =>
    count === 1
      ? 'Resta 1 chiamata in programma: annullala prima, così il cliente viene avvisato.'
      : `Restano ${count} chiamate in programma: annullale prima, così i clienti vengono avvisati.`,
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
