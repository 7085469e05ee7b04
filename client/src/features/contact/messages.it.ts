export const it = {
  title: 'Raccontaci che cosa vuoi proteggere',
  lead: 'Bastano due righe: quante persone siete e che cosa ti preoccupa. Ti rispondiamo con qualche domanda o con una proposta, senza impegno.',
  form: 'Modulo di contatto',
  message: 'Messaggio',
  submit: 'Invia la richiesta',
  noScript: 'Il modulo ha bisogno di JavaScript. Puoi scriverci all’indirizzo email di questa pagina.',
  sent: {
    title: 'Richiesta inviata con successo!',
    description: 'Ti contatteremo al più presto per discutere delle tue esigenze.',
  },
  failed: "Errore nell'invio",
  address: 'Sede',
  quick: {
    heading: 'Richiesta rapida',
    titles: { soc: 'Preventivo per il SOC', vapt: 'Test di sicurezza VAPT', ai: 'Progetto di automazione AI' },
  },
};
