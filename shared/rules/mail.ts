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
  deferred: { it: 'Il server di posta ha chiesto di riprovare più tardi.', en: 'The mail server asked to try later.' },
  refused: { it: 'Il server di posta ha rifiutato il messaggio.', en: 'The mail server refused the message.' },
  expired: { it: 'Il momento giusto per inviarlo è passato.', en: 'The moment to send it has passed.' },
  superseded: { it: 'Superato da una modifica successiva.', en: 'Overtaken by a later change.' },
  spam: { it: 'La richiesta è stata segnata come spam.', en: 'The request was marked as spam.' },
} satisfies Record<string, Localized>;
export type MailReason = keyof typeof MAIL_REASONS;

/** The statuses of an application that the admin can tell the candidate about. */
export const MESSAGE_STATUSES = ['interview', 'accepted', 'rejected'] as const;
export type MessageStatus = (typeof MESSAGE_STATUSES)[number];

export function isMessageStatus(status: string | undefined): status is MessageStatus {
  return MESSAGE_STATUSES.some((candidate) => candidate === status);
}
