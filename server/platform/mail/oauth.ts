// OAuth client credentials for SMTP and IMAP, which is how a server signs in to Microsoft 365.
import type { MailReason } from '@shared/rules/mail';
import { LRUCache } from 'lru-cache';
import type { Config } from '../config';
import type { Context } from '../context';
import type { Failure } from './failure';

type OAuth = NonNullable<Config['mailOAuth']>;
type WithConfig = Pick<Context, 'config'>;

const TIMEOUT_SECONDS = 10;
/** For a token that doesn't say how long it lasts. */
const ASSUMED_LIFE_SECONDS = 300;
/** A token is replaced early, so that it can't run out between here and the mail server. */
const USED_SHARE_OF_LIFE = 0.8;
/** Microsoft Entra says what is wrong only by such a number. The words around it can quote what we sent. */
const ENTRA_CODE = /AADSTS\d{1,10}/;
const EXPIRED_SECRET = 'AADSTS7000222';

/** No token was given. It holds no secret, so it can be shown and logged. */
export class TokenError extends Error {
  constructor(readonly failure: Failure) {
    super([failure.reason, failure.serverReply].filter(Boolean).join(': '));
  }
}

type Refusal = { code?: string; status?: number; error?: string; error_description?: string; cause?: unknown };

function tokenError(refusal: Refusal): TokenError {
  const status = refusal.cause instanceof Response ? refusal.cause.status : refusal.status;
  // It answered, but with no token.
  if (refusal.code === 'OAUTH_INVALID_RESPONSE') return new TokenError({ reason: 'oauth_client', serverReply: null });
  if (!status) return new TokenError({ reason: 'oauth_unreachable', serverReply: null });
  const entraCode = ENTRA_CODE.exec(refusal.error_description ?? '')?.[0];
  const serverReply = [`HTTP ${status}`, refusal.error?.match(/^[a-z_]{1,50}$/)?.[0], entraCode].filter(Boolean);
  let reason: MailReason = entraCode === EXPIRED_SECRET ? 'oauth_expired' : 'oauth_client';
  if (status >= 500 || status === 429) reason = 'oauth_unreachable';
  return new TokenError({ reason, serverReply: serverReply.join(' ') });
}

async function requestToken(oauth: OAuth): Promise<{ access_token: string; expires_in?: number }> {
  const { tokenUrl, clientId, clientSecret, scope } = oauth;
  const client = await import('openid-client');
  const provider = new client.Configuration({ issuer: tokenUrl, token_endpoint: tokenUrl }, clientId, clientSecret);
  provider.timeout = TIMEOUT_SECONDS;
  // The configuration allows plain http on loopback only.
  if (new URL(tokenUrl).protocol === 'http:') client.allowInsecureRequests(provider);
  return client.clientCredentialsGrant(provider, { scope }).catch((error: Refusal) => {
    throw tokenError(error);
  });
}

const tokens = new LRUCache<OAuth, string>({
  max: 10,
  // Whoever waits for a token still gets it when another connection forgets the last one.
  ignoreFetchAbort: true,
  async fetchMethod(oauth, _stale, { options }) {
    const { access_token: token, expires_in: seconds = ASSUMED_LIFE_SECONDS } = await requestToken(oauth);
    options.ttl = Math.max(1, Math.floor(seconds * 1000 * USED_SHARE_OF_LIFE));
    return token;
  },
});

/** Whether this SMTP or IMAP address signs in with a token: it has a user and no password. */
export function usesOAuth({ mailOAuth }: Config, address: string): boolean {
  const { username, password } = new URL(address);
  return mailOAuth !== null && username !== '' && password === '';
}

/** A token for XOAUTH2, shared by the process's connections until it nears its end. Rejects with a `TokenError`. */
export async function mailAccessToken({ config }: WithConfig): Promise<string> {
  const token = config.mailOAuth && (await tokens.fetch(config.mailOAuth));
  if (!token) throw new TokenError({ reason: 'oauth_client', serverReply: null });
  return token;
}

/** Call it when a mail server refuses the token: a permission that is granted later shows only in a new one. */
export function forgetMailToken({ config }: WithConfig): void {
  if (config.mailOAuth) tokens.delete(config.mailOAuth);
}
