import type { ImapFlow, ImapFlowOptions, MailboxObject } from 'imapflow';
import { LOCAL_HOSTS } from '../../../platform/config';
import type { Context } from '../../../platform/context';
import { forgetMailToken, mailAccessToken } from '../../../platform/mail/oauth';
import type { Account } from './account';
import { isBusy, MailboxError, signInError } from './failure';

type WithConfig = Pick<Context, 'config'>;

export function connectionOptions({ host, port, isTls }: Account): ImapFlowOptions {
  const isLocal = LOCAL_HOSTS.includes(host);
  return {
    host: host.replace(/^\[|\]$/g, ''),
    port,
    secure: isTls,
    // A password never crosses a network in the clear. A server on this machine usually has a self-signed certificate.
    doSTARTTLS: isTls || isLocal ? undefined : true,
    tls: { rejectUnauthorized: !isLocal },
    connectionTimeout: 10_000,
    greetingTimeout: 15_000,
    // A round comes well within this, so silence means that the connection is dead.
    socketTimeout: 40_000,
    disableAutoIdle: true,
    // Its log would hold addresses and subjects.
    logger: false,
  };
}

async function credentials(ctx: WithConfig, { user, password }: Account): Promise<ImapFlowOptions['auth']> {
  if (password) return { user, pass: password };
  if (!ctx.config.mailOAuth) throw new MailboxError('no_password');
  return { user, accessToken: await mailAccessToken(ctx) };
}

/** Signs in, does the work and hangs up. `signal` hangs up at once, which fails whatever command is under way. */
export async function withConnection<Result>(
  ctx: WithConfig,
  account: Account,
  signal: AbortSignal,
  work: (client: ImapFlow) => Promise<Result>,
): Promise<Result> {
  const { ImapFlow } = await import('imapflow');
  const client = new ImapFlow({ ...connectionOptions(account), auth: await credentials(ctx, account) });
  const hangUp = (): void => client.close();
  // The command under way fails too, and without a listener the process would end.
  client.on('error', () => {});
  signal.throwIfAborted();
  signal.addEventListener('abort', hangUp);
  try {
    await client.connect().catch((error) => {
      if (error.authenticationFailed && !account.password) forgetMailToken(ctx);
      throw signInError(error, account);
    });
    return await work(client);
  } finally {
    signal.removeEventListener('abort', hangUp);
    hangUp();
  }
}

/** With EXAMINE, under which a server changes nothing. */
const open = (client: ImapFlow, path: string): Promise<MailboxObject> => client.mailboxOpen(path, { readOnly: true });

export const openInbox = (client: ImapFlow): Promise<MailboxObject> => open(client, 'INBOX');

/**
 * The folder that the server marks as Sent or, failing that, one with a usual name in any language. Null when there is
 * none, or it is closed to us: that must not keep the inbox from being read.
 */
export async function openSent(client: ImapFlow): Promise<MailboxObject | null> {
  const sent = (await client.list()).find(({ specialUse }) => specialUse === '\\Sent');
  if (!sent) return null;
  return open(client, sent.path).catch((error) => (client.usable && !isBusy(error) ? null : Promise.reject(error)));
}
