import { MAIL_REASONS, type MailReason } from '@shared/rules/mail';
import type { SendMailOptions, Transporter } from 'nodemailer';
import { LOCAL_HOSTS } from '../config';

export type Failure = { reason: MailReason; serverReply: string | null };

const MAX_REPLY_LENGTH = 500;

/** The address with our defaults as Nodemailer's URL options. What the operator wrote there wins. */
export function withDefaults(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  const isLocal = LOCAL_HOSTS.includes(url.hostname);
  const defaults = {
    connectionTimeout: 10_000,
    greetingTimeout: 15_000,
    socketTimeout: 60_000,
    // A password never crosses a network in the clear. A relay on this machine usually has a self-signed certificate.
    requireTLS: url.username !== '' && !isLocal,
    'tls.rejectUnauthorized': !isLocal,
  };
  for (const [name, value] of Object.entries(defaults)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** Refused credentials are a fault of the set-up, not of the message, so that mail keeps waiting. */
function reasonFor({ code, responseCode = 0, message }: Error & { code?: string; responseCode?: number }): MailReason {
  if (code === 'EAUTH' || code === 'ENOAUTH' || responseCode === 530) return 'credentials';
  if (code === 'ETLS' || (code === 'ESOCKET' && /certificate|ssl|tls/i.test(message))) return 'insecure';
  if (responseCode >= 400) return responseCode >= 500 ? 'refused' : 'deferred';
  if (code === 'EENVELOPE' || code === 'EMESSAGE') return 'refused';
  return code === 'ETIMEDOUT' ? 'timeout' : 'unreachable';
}

async function attempt(smtpUrl: string, talk: (transport: Transporter) => Promise<unknown>): Promise<Failure | null> {
  const { createTransport } = await import('nodemailer');
  try {
    await talk(createTransport(withDefaults(smtpUrl)));
    return null;
  } catch (error) {
    const reply = (error as { response?: string }).response?.replaceAll('\0', '').slice(0, MAX_REPLY_LENGTH);
    return { reason: reasonFor(error as Error), serverReply: reply || null };
  }
}

/** Null when the server has accepted the message. */
export function sendOverSmtp(smtpUrl: string, message: SendMailOptions): Promise<Failure | null> {
  return attempt(smtpUrl, (transport) => transport.sendMail(message));
}

/** Connects and signs in without sending. Answers what is wrong in a sentence, or null. */
export async function checkMailServer(smtpUrl: string): Promise<string | null> {
  const failure = await attempt(smtpUrl, (transport) => transport.verify());
  return failure && [MAIL_REASONS[failure.reason].en, failure.serverReply].filter(Boolean).join(' It said: ');
}
