export const it = {
  label: 'Richieste di preventivo SOC',
  empty: {
    title: 'Nessun preventivo SOC trovato',
    description: 'Qui arrivano le richieste composte con il configuratore della pagina SOC.',
  },
  endpoints: 'Endpoint',
  estimate: 'Stima del sito',
  firstYear: (amount: string) => `${amount} il primo anno, IVA esclusa`,
  modules: 'Moduli',
  requirements: 'Esigenze aggiuntive',
  yes: 'Sì',
  no: 'No',
  steps: { reviewed: 'Segna come esaminato', quoted: 'Segna offerta inviata', closed: 'Chiudi la richiesta' },
  undo: (status: string) => `Riporta a «${status}»`,
  outcome: 'Esito (facoltativo)',
  keep: 'Lascia com’è',
  undoOutcome: {
    open: 'Annulla l’esito',
    question: (outcome: string, status: string) => ({
      title: `Annullare l’esito «${outcome}»?`,
      description: `La richiesta torna a «${status}». Se ha un’offerta, il cliente può di nuovo accettarla o rifiutarla finché è valida.`,
      confirmLabel: 'Annulla l’esito',
    }),
  },
  replaceOutcome: (from: string, to: string) => ({
    title: `Cambiare l’esito da «${from}» a «${to}»?`,
    description: 'Se la richiesta ha un’offerta, il cliente vede il nuovo esito sulla sua pagina. Non riceve email.',
    confirmLabel: 'Cambia l’esito',
  }),
  withdraw: {
    title: 'Chiudere e ritirare l’offerta?',
    description:
      'L’offerta è ancora aperta: il cliente leggerà che è stata ritirata e non potrà accettarla. Se ha già deciso, indica invece l’esito.',
    confirmLabel: 'Chiudi e ritira',
  },
  closeEarly: 'La trattativa è già finita? Chiudila con l’esito',
};
