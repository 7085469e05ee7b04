import type { MailboxFailure } from '@shared/rules/mailboxes';
import { type Account, accountsOf } from '../../features/conversations/reading/account';
import { openInbox, openSent, withConnection } from '../../features/conversations/reading/connection';
import { mailboxError } from '../../features/conversations/reading/failure';
import type { Config } from '../../platform/config';
import { type Finding, failure, fine, warning } from './finding';

const TIMEOUT_MS = 30_000;

const ADVICE: Record<MailboxFailure, [problem: string, mend: string]> = {
  credentials: [
    'refuses the user or password',
    'Correct them in IMAP_URL, percent-encoded. With two-step sign-in, use an app password.',
  ],
  needs_oauth: [
    'is on Microsoft 365, which takes no password for IMAP',
    'Take the password out of IMAP_URL and set the MAIL_OAUTH_ variables, as docs/running/mail.md describes.',
  ],
  no_password: ['has no password', 'Add it to IMAP_URL or, for Microsoft 365, set the MAIL_OAUTH_ variables.'],
  oauth_client: ['gets no OAuth token', 'Check the MAIL_OAUTH_ variables against the app’s registration.'],
  oauth_expired: ['has an OAuth secret that has expired', 'Make a new one, and put it in MAIL_OAUTH_CLIENT_SECRET.'],
  oauth_unreachable: [
    'gets no answer from the token server',
    'Check MAIL_OAUTH_TOKEN_URL, and this machine’s way out.',
  ],
  token_refused: [
    'refuses the OAuth token',
    'Grant the app IMAP.AccessAsApp and full access to this mailbox, and check that IMAP is on for it.',
  ],
  unknown_host: ['has a host name that was not found', 'Check its spelling in IMAP_URL, and this machine’s DNS.'],
  unreachable: ['cannot be reached', 'Check the host and port in IMAP_URL: imaps:// is for 993, imap:// for 143.'],
  insecure: [
    'offers no valid secure connection',
    'Use the host name on its certificate, with imaps:// on port 993 or imap:// on a port with STARTTLS.',
  ],
  server_error: ['answers with an error', 'Try again later. The site itself keeps trying.'],
};

/** Signs in and opens the folders read-only. It reads no message. */
async function checkMailbox(config: Config, account: Account): Promise<Finding> {
  const name = `The mailbox ${account.user} on ${account.host}`;
  try {
    return await withConnection({ config }, account, AbortSignal.timeout(TIMEOUT_MS), async (client) => {
      await openInbox(client);
      const sent = await openSent(client);
      if (sent) return fine(`${name} is readable. Its Sent folder is ${JSON.stringify(sent.path)}.`);
      return warning(
        `${name} has no Sent folder, so replies from a mail program are missed.`,
        'Have the mail program keep sent mail on the server, in a folder named Sent.',
      );
    });
  } catch (error) {
    const { failure: kind, detail } = mailboxError(error);
    const [problem, mend] = ADVICE[kind];
    return failure(`${name} ${problem}${detail ? ` (${detail})` : ''}.`, mend);
  }
}

export async function checkMailboxes(config: Config): Promise<Finding[]> {
  const accounts = accountsOf(config);
  if (accounts.length === 0) return [fine('IMAP_URL is not set, so customers’ answers stay in your mailbox only.')];
  return Promise.all(accounts.map((account) => checkMailbox(config, account)));
}
