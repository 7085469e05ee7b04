import type { Localized } from './language';

/** `held` is mail that was waiting when a backup was made: it may have gone since, so only the admin releases it. */
export const MAIL_STATUSES = ['waiting', 'sent', 'failed', 'dropped', 'held'] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];

/** Why a message has not gone. */
export const MAIL_REASONS = {
  unreachable: { it: 'Il server di posta non è raggiungibile.', en: 'The mail server can’t be reached.' },
  timeout: { it: 'Il server di posta non ha risposto in tempo.', en: 'The mail server didn’t answer in time.' },
  insecure: {
    it: 'Non è stato possibile cifrare la connessione: controlla porta e certificato del server di posta.',
    en: 'The connection couldn’t be encrypted: check the mail server’s port and certificate.',
  },
  credentials: {
    it: 'Il server di posta non ha accettato utente e password di SMTP_URL.',
    en: 'The mail server didn’t accept the user and password in SMTP_URL.',
  },
  password_off: {
    it: 'Microsoft 365 non accetta più la password per questa casella: imposta le variabili MAIL_OAUTH e togli la password da SMTP_URL.',
    en: 'Microsoft 365 no longer accepts a password for this mailbox: set the MAIL_OAUTH variables, and take the password out of SMTP_URL.',
  },
  smtp_off: {
    it: 'In Microsoft 365 l’invio via SMTP è spento per questa casella: chi lo amministra deve attivare «SMTP autenticato».',
    en: 'Microsoft 365 has SMTP turned off for this mailbox: its administrator must turn on “Authenticated SMTP”.',
  },
  oauth_client: {
    it: 'L’accesso OAuth è stato rifiutato: controlla indirizzo, ID e segreto nelle variabili MAIL_OAUTH.',
    en: 'The OAuth sign-in was refused: check the address, ID and secret in the MAIL_OAUTH variables.',
  },
  oauth_expired: {
    it: 'Il segreto in MAIL_OAUTH_CLIENT_SECRET è scaduto: creane uno nuovo in Microsoft Entra.',
    en: 'The secret in MAIL_OAUTH_CLIENT_SECRET has expired: make a new one in Microsoft Entra.',
  },
  oauth_mailbox: {
    it: 'Il server di posta non accetta il token OAuth: controlla i permessi dell’applicazione su questa casella.',
    en: 'The mail server doesn’t accept the OAuth token: check the application’s permissions on this mailbox.',
  },
  oauth_unreachable: {
    it: 'Il servizio in MAIL_OAUTH_TOKEN_URL non risponde.',
    en: 'The service in MAIL_OAUTH_TOKEN_URL isn’t answering.',
  },
  quota: {
    it: 'L’account di posta ha raggiunto il suo limite di invii.',
    en: 'The mail account has reached its sending limit.',
  },
  sender: {
    it: 'Il server di posta non accetta il mittente di MAIL_FROM.',
    en: 'The mail server doesn’t accept the sender in MAIL_FROM.',
  },
  blocked: {
    it: 'Il server di posta rifiuta le connessioni da questo sito.',
    en: 'The mail server refuses connections from this site.',
  },
  deferred: { it: 'Il server di posta ha chiesto di riprovare più tardi.', en: 'The mail server asked to try later.' },
  refused: { it: 'Il server di posta ha rifiutato il messaggio.', en: 'The mail server refused the message.' },
  bounced: {
    it: 'Il messaggio è partito, ma è tornato indietro senza essere consegnato.',
    en: 'The message left, but came back undelivered.',
  },
  expired: { it: 'Il momento giusto per inviarlo è passato.', en: 'The moment to send it has passed.' },
  superseded: { it: 'Superato da una modifica successiva.', en: 'Overtaken by a later change.' },
  spam: { it: 'La richiesta è stata segnata come spam.', en: 'The request was marked as spam.' },
  discarded: { it: 'Scartato dall’area riservata.', en: 'Discarded in the admin.' },
  no_access: {
    it: 'Il destinatario non è più nel team, o ha cambiato ruolo.',
    en: 'Its recipient has left the team, or has another role.',
  },
  limit: {
    it: 'Questa casella ha già avuto cinque ricevute in 24 ore.',
    en: 'This mailbox has already had five receipts in 24 hours.',
  },
} satisfies Record<string, Localized>;
export type MailReason = keyof typeof MAIL_REASONS;

/** The reasons that would stop any message, and so say nothing against this one. */
export const SETUP_REASONS: MailReason[] = [
  'credentials',
  'password_off',
  'smtp_off',
  'oauth_client',
  'oauth_expired',
  'oauth_mailbox',
  'oauth_unreachable',
  'insecure',
  'quota',
  'sender',
  'blocked',
];

/** Whether it can still be sent or discarded. */
export function isUnsentStatus(status: MailStatus): boolean {
  return status !== 'sent' && status !== 'dropped';
}

/** The statuses of an application that the admin can tell the candidate about. */
export const MESSAGE_STATUSES = ['interview', 'accepted', 'rejected'] as const;
export type MessageStatus = (typeof MESSAGE_STATUSES)[number];

export function isMessageStatus(status: string | undefined): status is MessageStatus {
  return MESSAGE_STATUSES.some((candidate) => candidate === status);
}
