import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Incoming mail',
  lead: 'We read only the mail with customers and candidates. Nothing in the mailbox changes.',
  none: 'No mailbox is connected, so customers’ answers stay in your mail program. To see them here too, set the IMAP_URL variable.',
  states: { read: 'Up to date', partial: 'Inbox only', failing: 'Not read', unread: 'First reading' },
  readAt: (time) => `Last read: ${time}.`,
  firstLook: 'A large mailbox can take a few minutes.',
  noSentFolder: 'It has no Sent folder, so replies that are written in a mail program don’t show.',
  retryAt: (time) => `Next try: ${time}.`,
  retry: 'Try now',
  retryFailed: 'It could not be tried again.',
  failures: {
    credentials:
      'The server refuses the user or password. Correct them in IMAP_URL and restart; with two-step sign-in, use an app password.',
    needs_oauth:
      'Microsoft 365 takes no password for IMAP. Take the password out of IMAP_URL and set the MAIL_OAUTH_ variables.',
    no_password: 'IMAP_URL has no password. Add it or, for Microsoft 365, set the MAIL_OAUTH_ variables.',
    oauth_client: 'The OAuth token is denied. Check the MAIL_OAUTH_ variables against the app’s registration.',
    oauth_expired: 'The OAuth secret has expired. Make a new one, put it in MAIL_OAUTH_CLIENT_SECRET and restart.',
    oauth_unreachable: 'The OAuth token server does not answer.',
    token_refused:
      'The server refuses the OAuth token. Grant the app IMAP.AccessAsApp and full access to this mailbox.',
    unknown_host: 'The server’s name was not found: check IMAP_URL, and the DNS.',
    unreachable: 'The server does not answer. If this lasts, check the host and port in IMAP_URL.',
    insecure: 'The server offers no secure connection with a valid certificate: check the host and port in IMAP_URL.',
    server_error: 'The server answers with an error.',
  },
  warning: 'A mailbox is not being read, so the latest answers may be missing here.',
  open: 'See why',
  tellOwner: 'Tell an owner.',
};
