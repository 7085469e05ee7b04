export const it = {
  title: 'Preferenze cookie',
  description: 'La scelta vale un anno. Puoi cambiarla quando vuoi dal fondo di ogni pagina.',
  necessary: { label: 'Necessari', hint: 'Ricordano lingua, tema e questa scelta. Sono sempre attivi.' },
  analytics: {
    label: 'Statistiche',
    hint: 'Contano le pagine visitate. I dati restano sul nostro server e non contengono il tuo indirizzo IP.',
  },
  marketing: {
    label: 'Marketing',
    hint: 'Oggi non usiamo cookie di marketing: registriamo soltanto la tua preferenza.',
  },
  save: 'Salva le preferenze',
};
