export const MAILBOX_FOLDERS = ['sent', 'inbox'] as const;
export type MailboxFolder = (typeof MAILBOX_FOLDERS)[number];

/** Why a mailbox is not being read. */
export const MAILBOX_FAILURES = [
  'credentials',
  'needs_oauth',
  'no_password',
  'oauth_client',
  'oauth_expired',
  'oauth_unreachable',
  'token_refused',
  'unknown_host',
  'unreachable',
  'insecure',
  'server_error',
] as const;
export type MailboxFailure = (typeof MAILBOX_FAILURES)[number];
