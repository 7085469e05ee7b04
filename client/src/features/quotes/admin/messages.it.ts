export const it = {
  label: 'Richieste di preventivo SOC',
  empty: {
    title: 'Nessun preventivo SOC trovato',
    description: 'Qui arrivano le richieste composte con il configuratore della pagina SOC.',
  },
  endpoints: 'Endpoint',
  modules: 'Moduli',
  requirements: 'Esigenze aggiuntive',
  yes: 'Sì',
  no: 'No',
  steps: { reviewed: 'Segna come esaminato', quoted: 'Segna offerta inviata', closed: 'Chiudi la richiesta' },
  undo: (status: string) => `Riporta a «${status}»`,
  outcome: 'Esito (facoltativo)',
  closeEarly: 'La trattativa è già finita? Chiudila con l’esito',
};
