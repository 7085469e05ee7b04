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
/** The answers of RFC 5530 that turn a sign-in away for now, whatever the password. */
const BUSY = /^(UNAVAILABLE|INUSE|LIMIT|SERVERBUG)$/;
const TLS_CODE = /CERT|TLS|SSL|^UNABLE_TO_|^EPROTO$/;

function codeOf({ serverResponseCode, code }: ImapFlowError): string | null {
  return /^\w{1,50}$/.exec(serverResponseCode ?? code ?? '')?.[0] ?? null;
}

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
  if (!error.authenticationFailed || other.failure === 'insecure' || BUSY.test(other.detail ?? '')) return other;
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
export const isRefusal = (failure: MailboxFailure): boolean => REFUSALS.includes(failure);

const REFUSAL_MINUTES = [1, 5, 15, 30, 60];
const OUTAGE_SECONDS = [1, 2, 4, 8, 15, 30];

/** Providers lock an account after a run of wrong passwords. An outage costs nothing to try, so it ends quickly. */
export function retryDelayMs(failure: MailboxFailure, failuresInARow: number): number {
  const [steps, unitMs] = isRefusal(failure) ? [REFUSAL_MINUTES, 60_000] : [OUTAGE_SECONDS, 1000];
  return (steps[Math.min(failuresInARow, steps.length) - 1] ?? 1) * unitMs;
}
