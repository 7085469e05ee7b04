export const it = {
  leaving: 'Email in partenza',
  waiting: 'Email in attesa',
  unsent: 'Email non inviata',
  held: 'Email da verificare',
  which: (subject: string, recipient: string) => `«${subject}», per ${recipient}`,
  noServer: 'Manca un server di posta: avvisa tu il destinatario.',
  keepsTrying: 'Il sito continua a riprovare.',
  heldText: 'Era in attesa nel backup ripristinato e potrebbe essere già partita.',
  retry: { label: 'Invia adesso', done: 'Nuovo tentativo avviato', failure: 'Impossibile riprovare l’invio.' },
  discard: {
    label: 'Scarta',
    title: 'Scartare il messaggio?',
    text: (recipient: string) =>
      `Non verrà inviato a ${recipient}, né ora né in seguito. Il testo resta nella posta in uscita.`,
    confirm: 'Scarta il messaggio',
    done: 'Messaggio scartato',
    failure: 'Impossibile scartare il messaggio.',
  },
};
