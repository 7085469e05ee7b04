const GMAIL_DOMAINS = ['gmail.com', 'googlemail.com'];

/**
 * One spelling for all the addresses that reach the same mailbox: without case, a `+tag`, or Gmail's dots. It is for
 * counting against limits. Never send to it or match people by it, since a rare server does tell `a+b` from `a`.
 */
export function mailboxOf(address: string): string {
  const lowered = address.trim().toLowerCase();
  const at = lowered.lastIndexOf('@');
  if (at < 0) return lowered;
  const domain = lowered.slice(at + 1);
  const user = lowered.slice(0, at).replace(/(?<=.)\+.*/, '');
  return GMAIL_DOMAINS.includes(domain) ? `${user.replaceAll('.', '')}@gmail.com` : `${user}@${domain}`;
}
