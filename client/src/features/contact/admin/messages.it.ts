export const it = {
  label: 'Richieste di contatto',
  empty: {
    title: 'Nessuna richiesta di contatto trovata',
    description: 'Qui arrivano i messaggi inviati dal modulo della home.',
  },
  message: 'Messaggio',
};
