export const emailCheckIt = {
  head: {
    title: 'Verifica SPF e DMARC: la tua email è falsificabile?',
    description:
      'Scrivi il dominio e scopri in pochi secondi se un estraneo può inviare email a tuo nome, con i record SPF e DMARC da dare al tecnico. Gratis, senza iscrizione.',
  },
  hero: {
    title: 'Un estraneo può inviare email a tuo nome?',
    lead: 'Scrivi il dominio della tua posta. In pochi secondi leggi la risposta e che cosa chiedere al tuo tecnico.',
    note: 'Gratis e senza iscrizione. Leggiamo solo dati pubblici del DNS e non conserviamo la verifica.',
  },
  specimen: {
    title: 'Un esempio di messaggio falso',
    sender: 'amministrazione@tua-azienda.it',
    subject: 'Nuove coordinate bancarie',
    text: 'Gentile cliente, abbiamo cambiato banca. La preghiamo di saldare la fattura in scadenza sul nuovo IBAN.',
    caption: 'L’indirizzo è proprio il tuo, ma a scrivere è un altro. E non gli è servita la tua password.',
  },
  next: {
    title: 'Vuoi parlarne con noi?',
    text: 'In una chiamata guardiamo insieme l’esito e ti diciamo che cosa conviene fare, senza fermare la posta vera.',
    write: 'Scrivici',
    message: 'Ho fatto la verifica della posta e vorrei parlarne con voi.',
  },
  explanation: {
    title: 'Il mittente di un’email si scrive come quello di una busta',
    lead: 'Chiunque può metterci il tuo indirizzo. Chi riceve se ne accorge solo se il tuo dominio pubblica tre indicazioni, che non costano niente.',
    entries: [
      {
        id: 'spf',
        term: 'SPF, l’elenco dei mittenti',
        text: 'Dice quali server possono spedire per te: la posta aziendale, la newsletter, il gestionale delle fatture. Da solo non basta, perché non controlla l’indirizzo che il destinatario vede.',
      },
      {
        id: 'dkim',
        term: 'DKIM, la firma',
        text: 'Il tuo server firma ogni messaggio, e chi lo riceve controlla la firma con una chiave pubblicata nel dominio. Di solito regge anche quando il messaggio viene inoltrato.',
      },
      {
        id: 'dmarc',
        term: 'DMARC, la regola',
        text: 'Dice che cosa fare di un messaggio con il tuo indirizzo che non supera nessuno dei due controlli: consegnarlo, metterlo nello spam o respingerlo. È questa a decidere l’esito.',
      },
    ],
  },
  faq: {
    title: 'Domande frequenti',
    items: [
      {
        id: 'what-is-read',
        question: 'La verifica entra nella mia posta?',
        answer:
          'No. Legge i record DNS del dominio, gli stessi che consulta ogni server quando riceve un tuo messaggio. Non si collega ai tuoi server di posta e non invia email.',
      },
      {
        id: 'who-mends',
        question: 'Chi deve fare le modifiche?',
        answer:
          'Chi ha accesso al pannello DNS del dominio: il tuo tecnico, l’agenzia del sito o il fornitore presso cui l’hai registrato. Copia le istruzioni dall’esito e mandagliele.',
      },
      {
        id: 'real-mail',
        question: 'Rischio di bloccare la posta vera?',
        answer:
          'Sì, se si stringe tutto in un giorno. Si parte con una regola che osserva soltanto, si leggono i rapporti per qualche settimana e si autorizzano i servizi dimenticati. Solo dopo si passa allo spam e al rifiuto.',
      },
      {
        id: 'limits',
        question: 'Se il dominio è protetto, sono al sicuro dalle truffe?',
        answer:
          'No. Restano i domini che somigliano al tuo, il tuo nome davanti a un indirizzo qualsiasi e le caselle a cui è stata rubata la password. Un cambio di IBAN va sempre confermato per telefono, a un numero già noto.',
      },
      {
        id: 'unused',
        question: 'E i domini da cui non spedisco mai?',
        answer:
          'Si falsificano come gli altri, e sono i più facili da proteggere: non c’è posta vera da salvare, quindi si può respingere tutto da subito.',
      },
    ],
  },
  closing: {
    title: 'La NIS2 riguarda la tua impresa?',
    text: 'L’altra verifica gratuita: poche domande, e in due minuti sai se rientri e che cosa ti aspetta.',
    link: 'Fai la verifica NIS2',
  },
};
