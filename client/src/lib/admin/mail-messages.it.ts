export const it = {
  leaving: 'Email in partenza',
  waiting: 'Email in attesa',
  unsent: 'Email non inviata',
  undelivered: 'Email non consegnata',
  bounced: {
    title: (address: string) => `La posta per ${address} torna indietro`,
    text: (date: string) => `Ultima volta: ${date}. Controlla l’indirizzo, o prova a telefonare.`,
    clear: 'Ora funziona',
    cleared: 'Avviso tolto',
    failure: 'L’avviso non è stato tolto.',
  },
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
