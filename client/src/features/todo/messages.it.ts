export const it = {
  title: 'Da fare',
  empty: 'Niente in sospeso. Qui compaiono le richieste a cui rispondere, le chiamate e le scadenze.',
  emptyFor: { mine: 'Niente in sospeso per te.', unassigned: 'Tutto ciò che è in sospeso ha un responsabile.' },
  whose: 'Di chi',
  choices: { mine: 'Miei', unassigned: 'Non assegnati', all: 'Tutti' },
  nobody: 'Da assegnare',
  unassigned: (count: string) => `${count} in attesa di un responsabile`,
  show: 'Mostra',
  more: (count: string) => `Mostra altri ${count}`,
  fewer: 'Mostra meno',
  dismissal: {
    message: { dismissed: 'Email tolta dall’elenco', restored: 'Email rimessa in elenco' },
    dismiss: 'Non serve',
    dismissed: 'Chiamata tolta dall’elenco',
    undo: 'Annulla',
    title: (count: number) =>
      count === 1 ? '1 chiamata che non richiede un’offerta' : `${count} chiamate che non richiedono un’offerta`,
    restore: 'Rimetti in elenco',
    restored: 'Chiamata rimessa in elenco',
    failure: 'L’elenco non è stato aggiornato.',
  },
  settings: 'L’elenco «Da fare» della Overview può arrivarti anche per email.',
  morningMail: 'Invia l’elenco ogni mattina',
  morningMailHint:
    'Alle 7:30 dei giorni lavorativi, se c’è qualcosa da fare. Il primo della settimana porta anche i numeri delle vendite.',
};
