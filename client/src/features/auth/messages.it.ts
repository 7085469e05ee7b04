export const it = {
  title: 'Accedi all’area riservata',
  lead: 'Qui si gestiscono richieste, appuntamenti e candidature. Non ci sono password.',
  checking: 'Verifica dell’accesso…',
  provider: 'Accedi con l’account aziendale',
  errors: {
    unverified: 'Il provider non garantisce che il tuo indirizzo email sia verificato. Verificalo lì e riprova.',
    provider: 'L’accesso con il provider non è riuscito o è stato interrotto. Riprova.',
  },
  byMail: {
    email: 'La tua email',
    submit: 'Inviami un link',
    sent: 'Se l’indirizzo fa parte del team, nella casella c’è un link valido o sta per arrivare. Apri il più recente: vale 15 minuti dall’invio.',
    sentForPasskey:
      'Se l’indirizzo fa parte del team e non ha ancora una passkey, nella casella c’è un link valido o sta per arrivare. Vale 15 minuti dall’invio.',
    failure: 'Impossibile chiedere il link. Riprova tra poco.',
  },
  link: {
    title: 'Con un link dal server',
    recoveryTitle: 'Se il provider non risponde',
    text: 'Esegui questo comando sul server e apri il link che stampa. Vale una sola volta, per 15 minuti. Per chi è stato invitato, aggiungi in fondo il suo indirizzo.',
    checkout: 'Nella cartella del progetto',
    installed: 'Se è installato come pacchetto',
    ask: 'Si entra con un link personale: chiedilo a chi gestisce il server del sito.',
    askIfStuck: 'Non riesci a entrare? Chiedi un link di accesso a chi gestisce il server del sito.',
  },
  signedIn: (email: string) => `Hai già effettuato l’accesso come ${email}.`,
  enter: 'Vai all’area riservata',
  logout: 'Esci',
  required: { title: 'Accesso Richiesto', description: 'Ti portiamo alla pagina di accesso.' },
  denied: { title: 'Accesso Negato', description: 'Non hai i permessi per accedere a questa sezione.' },
  backTo: { overview: 'Torna all’Overview', site: 'Torna al sito' },
  expired: {
    title: 'La sessione è terminata',
    text: 'È scaduta o è stata chiusa, e i dati non sono più sullo schermo. Se fai ancora parte del team, accedi in una nuova scheda e poi torna qui: ritrovi la stessa pagina e le note non ancora salvate.',
    action: 'Accedi in una nuova scheda',
  },
};
