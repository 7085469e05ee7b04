import type { MailReason } from '@shared/rules/mail';

export type Failure = { reason: MailReason; serverReply: string | null };

/** Nodemailer's error. `command` is the one that the server was answering. */
export type SmtpError = { message: string; code?: string; command?: string; response?: string; responseCode?: number };

const MAX_REPLY_LENGTH = 500;

// Gmail says 5.4.5, and Exchange names its exception. A recipient's full mailbox (5.2.2) is not our quota.
const OVER_QUOTA = /\b5\.4\.5\b|SubmissionQuotaExceeded|\b(daily|hourly|sending) [\w ]{0,30}(limit|quota)/i;
// Postfix refuses a sender only once it has the recipient, and Exchange once it has the whole message.
const BAD_SENDER = /\b5\.(1\.[78]|7\.60)\b|sender (address )?(rejected|verify failed)|SendAsDenied/i;
const TOO_LARGE = /^552\b|\b5\.3\.4\b/;

// Microsoft gives 5.7.139 for a mistyped password too, so the words decide. IMAP has its own spellings.
const PASSWORD_OFF =
  /basic ?auth(entication)? ?(is )?(disabled|blocked|not supported)|security defaults|did not meet the criteria/i;
const SMTP_OFF = /SmtpClientAuthentication is disabled/i;

/** A reply can quote an address that a stranger chose, and that must not decide how it is read. */
const withoutAddresses = (reply: string): string => reply.replace(/\S+@\S+/g, '');

function reasonForRefusal({ command = '', response = '' }: SmtpError): MailReason {
  const words = withoutAddresses(response);
  if (OVER_QUOTA.test(words)) return 'quota';
  if (['CONN', 'EHLO', 'HELO'].includes(command)) return 'blocked';
  if (BAD_SENDER.test(words) || (command === 'MAIL FROM' && !TOO_LARGE.test(words))) return 'sender';
  return 'refused';
}

function reasonFor(error: SmtpError): MailReason {
  const { code, responseCode = 0, message, response = '' } = error;
  // About a recipient, a server can pass on the words of another.
  const words = error.command === 'RCPT TO' ? '' : withoutAddresses(response);
  if (SMTP_OFF.test(words)) return 'smtp_off';
  if (PASSWORD_OFF.test(words)) return 'password_off';
  if (code === 'EAUTH' || code === 'ENOAUTH' || responseCode === 530) return 'credentials';
  if (code === 'ETLS' || (code === 'ESOCKET' && /certificate|ssl|tls/i.test(message))) return 'insecure';
  if (responseCode >= 400) return responseCode >= 500 ? reasonForRefusal(error) : 'deferred';
  if (code === 'EENVELOPE' || code === 'EMESSAGE') return 'refused';
  return code === 'ETIMEDOUT' ? 'timeout' : 'unreachable';
}

export function failureOf(error: SmtpError): Failure {
  const reply = error.response?.replaceAll('\0', '').slice(0, MAX_REPLY_LENGTH);
  return { reason: reasonFor(error), serverReply: reply || null };
}
