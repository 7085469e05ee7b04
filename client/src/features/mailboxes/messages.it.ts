import type { MailboxFailure } from '@shared/rules/mailboxes';

const failures: Record<MailboxFailure, string> = {
  credentials:
    'Il server rifiuta utente o password. Correggili in IMAP_URL e riavvia; con la verifica in due passaggi serve una password per le app.',
  needs_oauth:
    'Microsoft 365 non accetta password per IMAP. Togli la password da IMAP_URL e imposta le variabili MAIL_OAUTH_.',
  no_password: 'In IMAP_URL manca la password. Aggiungila o, per Microsoft 365, imposta le variabili MAIL_OAUTH_.',
  oauth_client: 'Il token OAuth viene negato. Confronta le variabili MAIL_OAUTH_ con la registrazione dell’app.',
  oauth_expired: 'Il segreto OAuth è scaduto. Creane uno nuovo, mettilo in MAIL_OAUTH_CLIENT_SECRET e riavvia.',
  oauth_unreachable: 'Il server dei token OAuth non risponde.',
  token_refused:
    'Il server rifiuta il token OAuth. Concedi all’app IMAP.AccessAsApp e l’accesso completo a questa casella.',
  unknown_host: 'Il nome del server non è stato trovato: controlla IMAP_URL e il DNS.',
  unreachable: 'Il server non risponde. Se continua, controlla nome e porta in IMAP_URL.',
  insecure: 'Il server non offre una connessione sicura con un certificato valido: controlla nome e porta in IMAP_URL.',
  server_error: 'Il server risponde con un errore.',
};

export const it = {
  title: 'Posta in arrivo',
  lead: 'Leggiamo solo la posta scambiata con clienti e candidati. Nella casella non cambia nulla.',
  none: 'Nessuna casella è collegata: le risposte dei clienti restano nel tuo programma di posta. Per vederle anche qui, imposta la variabile IMAP_URL.',
  states: { read: 'Aggiornata', partial: 'Solo in arrivo', failing: 'Non letta', unread: 'Prima lettura' },
  readAt: (time: string): string => `Ultima lettura: ${time}.`,
  firstLook: 'Una casella grande può richiedere qualche minuto.',
  noSentFolder:
    'Manca la cartella della posta inviata, quindi le risposte scritte da un programma di posta non compaiono.',
  retryAt: (time: string): string => `Prossimo tentativo: ${time}.`,
  retry: 'Riprova adesso',
  retryFailed: 'Non è stato possibile riprovare.',
  failures,
  warning: 'Una casella di posta non viene letta: le ultime risposte potrebbero mancare qui.',
  open: 'Vedi perché',
  tellOwner: 'Avvisa un titolare.',
};
