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
    email: 'Email dell’amministratore',
    submit: 'Inviami un link',
    sent: 'Se l’indirizzo è quello dell’amministratore, il link è in arrivo. Vale 15 minuti, e ne inviamo al massimo tre all’ora.',
    failure: 'Impossibile chiedere il link. Riprova tra poco.',
  },
  link: {
    title: 'Con un link dal server',
    recoveryTitle: 'Se il provider non risponde',
    text: 'Esegui questo comando sul server e apri il link che stampa. Vale una sola volta, per 15 minuti.',
    checkout: 'Nella cartella del progetto',
    installed: 'Se è installato come pacchetto',
  },
  signedIn: (email: string) => `Hai già effettuato l’accesso come ${email}.`,
  enter: 'Vai all’area riservata',
  logout: 'Esci',
  required: { title: 'Accesso Richiesto', description: 'Ti portiamo alla pagina di accesso.' },
  denied: { title: 'Accesso Negato', description: 'Non hai i permessi per accedere a questa sezione.' },
  expired: {
    title: 'La sessione è scaduta',
    text: 'Accedi in una nuova scheda e poi torna qui: ritrovi tutto com’era, compreso ciò che stavi scrivendo.',
    action: 'Accedi in una nuova scheda',
  },
};
