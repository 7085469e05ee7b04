export const it = {
  form: 'Modulo di contatto',
  message: 'Messaggio',
  several: 'anche più risposte',
  submit: 'Invia la richiesta',
  noScript: 'Il modulo ha bisogno di JavaScript. Puoi scriverci all’indirizzo email di questa pagina.',
  sent: {
    title: 'Richiesta inviata con successo!',
    description: 'Ti contatteremo al più presto per discutere delle tue esigenze.',
  },
  failed: "Errore nell'invio",
  address: 'Sede',
};
