import { isIPv4 } from 'node:net';
import { unescape as percentDecoded } from 'node:querystring';
import { Readable } from 'node:stream';
import type { SendMailOptions } from 'nodemailer';
import { type Config, LOCAL_HOSTS } from '../config';
import { type Failure, failureOf, type SmtpError } from './failure';
import { forgetMailToken, mailAccessToken, TokenError, usesOAuth } from './oauth';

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

type TokenLogin = { type: 'OAuth2'; user: string; accessToken: string };

/** Runs a session with the server, giving it a token if the address asks for one. Null when it ends well. */
async function attempt(
  config: Config,
  smtpUrl: string,
  session: (url: string, token?: TokenLogin) => Promise<unknown>,
): Promise<Failure | null> {
  const url = new URL(withDefaults(smtpUrl, config.publicUrl));
  if (!usesOAuth(config, smtpUrl)) return session(url.href).then(() => null, failureOf);
  try {
    const user = percentDecoded(url.username);
    // A user in the address would win over the token.
    url.username = '';
    await session(url.href, { type: 'OAuth2', user, accessToken: await mailAccessToken({ config }) });
    return null;
  } catch (error) {
    if (error instanceof TokenError) return error.failure;
    const failure = failureOf(error as SmtpError);
    if (failure.reason !== 'credentials' && failure.reason !== 'password_off') return failure;
    forgetMailToken({ config });
    return { ...failure, reason: 'oauth_mailbox' };
  }
}

/** Null when the server has accepted the message for its recipient. `onRefusedCopy` hears of those in Cc that it hasn't. */
export async function sendOverSmtp(
  config: Config,
  smtpUrl: string,
  message: SendMailOptions,
  onRefusedCopy?: (address: string, reply: string) => void,
): Promise<Failure | null> {
  const { createTransport } = await import('nodemailer');
  const { parseConnectionUrl } = await import('nodemailer/lib/shared');
  return attempt(config, smtpUrl, async (url, auth) => {
    const sent = await createTransport(auth ? { ...parseConnectionUrl(url), auth } : url).sendMail(message);
    // Nodemailer is content when anybody was accepted, even if only somebody in Cc.
    const refusal = sent.rejectedErrors?.find(({ recipient }) => recipient === sent.envelope.to[0]);
    // Those in Cc have it, so trying again by ourselves would send it to them each time.
    if (refusal) throw Object.assign(refusal, { responseCode: 550 });
    for (const error of sent.rejectedErrors ?? []) {
      onRefusedCopy?.(String(error.recipient), failureOf(error).serverReply ?? '');
    }
  });
}

/** Signs in and offers a sender and a recipient, then hangs up where the message would start. Null when all pass. */
export async function tryEnvelope(
  config: Config,
  smtpUrl: string,
  envelope: { from: string; to: string },
): Promise<Failure | null> {
  const { default: SMTPConnection } = await import('nodemailer/lib/smtp-connection');
  const { default: XOAuth2 } = await import('nodemailer/lib/xoauth2');
  const { parseConnectionUrl } = await import('nodemailer/lib/shared');
  return attempt(config, smtpUrl, (url, token) => {
    const { auth: password, ...options } = parseConnectionUrl(url);
    const auth = token ? { user: token.user, oauth2: new XOAuth2(token) } : password;
    const connection = new SMTPConnection(options);
    return new Promise<void>((resolve, reject) => {
      // Nodemailer starts to read a message only once its envelope is accepted.
      const offer = (): void => connection.send(envelope, new Readable({ read: () => resolve() }), reject);
      connection.on('error', reject);
      connection.connect((error) => {
        if (error) reject(error);
        else if (auth && connection.allowsAuth) connection.login(auth, (error) => (error ? reject(error) : offer()));
        else offer();
      });
    }).finally(() => connection.close());
  });
}
