export const it = {
  label: 'Dominio o indirizzo email',
  field: 'Dominio',
  placeholder: 'azienda.it',
  submit: 'Verifica',
  result: 'Esito della verifica',
  waiting: (domain: string) => `Leggiamo i record di ${domain}…`,
  waitingNote: 'Di solito basta un attimo. Se il DNS è lento, fino a una decina di secondi.',
  failed: 'La verifica non è stata fatta',
  offline: 'Non riusciamo a raggiungere il nostro server. Controlla la connessione e riprova.',
  from: 'Da',
  subject: 'Oggetto',
};
