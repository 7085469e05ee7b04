import type { MailboxFailure } from '@shared/rules/mailboxes';
import type { ImapFlowError } from 'imapflow';
import { TokenError } from '../../../platform/mail/oauth';
import type { Account } from './account';

/** `detail` is a code, never the server's words, so it can be shown and logged. */
export class MailboxError extends Error {
  constructor(
    readonly failure: MailboxFailure,
    readonly detail: string | null = null,
  ) {
    super(failure);
  }
}

const MICROSOFT_HOST = /(^|\.)(office365|outlook|office)\.com$/;
const MICROSOFT_REFUSAL = /basic ?auth\w* ?(is )?(blocked|disabled)/i;
/** The codes of RFC 5530, and those of Gmail and Exchange when they throttle. */
const BUSY = /^(UNAVAILABLE|INUSE|LIMIT|OVERQUOTA|THROTTLED|ETHROTTLE)$/;
const TLS_CODE = /CERT|TLS|SSL|^UNABLE_TO_|^EPROTO$/;

function codeOf({ serverResponseCode, code, response }: ImapFlowError): string | null {
  // Only some commands lift the bracketed code out of the server's answer.
  const [first] = (typeof response === 'object' && response.attributes) || [];
  const bracketed = (first as { section?: { value?: unknown }[] } | undefined)?.section?.[0]?.value;
  return /^\w{1,50}$/.exec(String(serverResponseCode ?? code ?? bracketed ?? ''))?.[0] ?? null;
}

/** Whether the server says "not now", which is no fault of the password or of a message. */
export const isBusy = (error: ImapFlowError): boolean => BUSY.test(codeOf(error) ?? '');

export function mailboxError(thrown: unknown): MailboxError {
  if (thrown instanceof MailboxError) return thrown;
  if (thrown instanceof TokenError) {
    const { reason, serverReply } = thrown.failure;
    const isAway = reason === 'oauth_unreachable';
    return new MailboxError(isAway || reason === 'oauth_expired' ? reason : 'oauth_client', serverReply);
  }
  const error = thrown as ImapFlowError;
  const code = codeOf(error);
  if (error.tlsFailed || TLS_CODE.test(code ?? '') || code === 'PRIVACYREQUIRED') {
    return new MailboxError('insecure', code);
  }
  if (code === 'ENOTFOUND') return new MailboxError('unknown_host', code);
  return new MailboxError(error.responseStatus || !code ? 'server_error' : 'unreachable', code);
}

export function signInError(error: ImapFlowError, { host, password }: Account): MailboxError {
  const other = mailboxError(error);
  if (!error.authenticationFailed || other.failure === 'insecure' || isBusy(error)) return other;
  if (!password) return new MailboxError('token_refused', other.detail);
  const isMicrosoft = MICROSOFT_HOST.test(host) || MICROSOFT_REFUSAL.test(error.responseText ?? '');
  return new MailboxError(isMicrosoft ? 'needs_oauth' : 'credentials', other.detail);
}

const REFUSALS: MailboxFailure[] = [
  'credentials',
  'needs_oauth',
  'no_password',
  'oauth_client',
  'oauth_expired',
  'token_refused',
];

/** Whether it is the sign-in that fails, which only a person can mend. */
const isRefusal = (failure: MailboxFailure): boolean => REFUSALS.includes(failure);

const REFUSAL_MINUTES = [1, 5, 15, 30, 60];
const OUTAGE_SECONDS = [1, 2, 4, 8, 15, 30];

/** Providers lock an account after a run of wrong passwords. An outage costs nothing to try, so it ends quickly. */
export function retryDelayMs(failuresInARow: MailboxFailure[]): number {
  // The token may only have been revoked, and the next try has a new one.
  if (failuresInARow.length === 1 && failuresInARow[0] === 'token_refused') return 1000;
  const isRefused = failuresInARow.slice(-1).some(isRefusal);
  const [steps, unitMs] = isRefused ? [REFUSAL_MINUTES, 60_000] : [OUTAGE_SECONDS, 1000];
  const alike = failuresInARow.filter((failure) => isRefusal(failure) === isRefused).length;
  return (steps[Math.min(alike, steps.length) - 1] ?? 1) * unitMs;
}
