import { isIPv4 } from 'node:net';
import { Readable } from 'node:stream';
import type { SendMailOptions } from 'nodemailer';
import { LOCAL_HOSTS } from '../config';
import { type Failure, failureOf } from './failure';

/** Our name in EHLO. SMTP wants an IP address in brackets, and an IPv6 one tagged. */
function greetingName(publicUrl: string): string {
  const { hostname } = new URL(publicUrl);
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace('[', '[IPv6:');
}

/** The address with our defaults as Nodemailer's URL options. What the operator wrote there wins. */
export function withDefaults(smtpUrl: string, publicUrl: string): string {
  const url = new URL(smtpUrl);
  const isLocal = LOCAL_HOSTS.includes(url.hostname);
  const defaults = {
    name: greetingName(publicUrl),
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

/** Null when the server has accepted the message. */
export async function sendOverSmtp(
  smtpUrl: string,
  publicUrl: string,
  message: SendMailOptions,
): Promise<Failure | null> {
  const { createTransport } = await import('nodemailer');
  return createTransport(withDefaults(smtpUrl, publicUrl))
    .sendMail(message)
    .then(() => null, failureOf);
}

/** Signs in and offers a sender and a recipient, then hangs up where the message would start. Null when all pass. */
export async function tryEnvelope(
  smtpUrl: string,
  publicUrl: string,
  envelope: { from: string; to: string },
): Promise<Failure | null> {
  const { default: SMTPConnection } = await import('nodemailer/lib/smtp-connection');
  const { parseConnectionUrl } = await import('nodemailer/lib/shared');
  const { auth, ...options } = parseConnectionUrl(withDefaults(smtpUrl, publicUrl));
  const connection = new SMTPConnection(options);
  return new Promise<null>((resolve, reject) => {
    // Nodemailer starts to read a message only once its envelope is accepted.
    const offer = (): void => connection.send(envelope, new Readable({ read: () => resolve(null) }), reject);
    connection.on('error', reject);
    connection.connect((error) => {
      if (error) reject(error);
      else if (auth && connection.allowsAuth) connection.login(auth, (error) => (error ? reject(error) : offer()));
      else offer();
    });
  })
    .catch(failureOf)
    .finally(() => connection.close());
}
