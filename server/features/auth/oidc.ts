import { email, line, webAddress } from '@shared/forms/fields';
import { MAX_LENGTH } from '@shared/rules/limits';
import * as client from 'openid-client';
import * as z from 'zod';
import type { Config } from '../../platform/config';
import type { Context } from '../../platform/context';
import type { Profile } from '../../platform/users';
import { failureReason, UnverifiedAddress } from './oidc-failure';

type Oidc = NonNullable<Config['oidc']>;
type Tokens = client.TokenEndpointResponse & client.TokenEndpointResponseHelpers;

const PROVIDER_TIMEOUT_SECONDS = 10;

const name = line(MAX_LENGTH.name).optional().catch(undefined);
const claimsSchema = z.object({
  email,
  // Some providers send the flag as text.
  email_verified: z.union([z.boolean(), z.stringbool()]).nullish(),
  given_name: name,
  family_name: name,
  picture: webAddress.optional().catch(undefined),
});

async function readClaims(
  { log }: Context,
  provider: client.Configuration,
  tokens: Tokens,
  isTrusted: boolean,
): Promise<unknown> {
  const claims = tokens.claims();
  const isComplete = claims?.email !== undefined && claims.email_verified !== undefined;
  if (!claims || isComplete || !provider.serverMetadata().userinfo_endpoint) return claims;
  try {
    // An address and its flag must come from the same place.
    const userInfo = await client.fetchUserInfo(provider, tokens.access_token, claims.sub);
    return userInfo.email ? userInfo : claims;
  } catch (error) {
    if (!isTrusted || !claims.email) throw error;
    log.warn({ reason: failureReason(error) }, 'OIDC userinfo failed, so the address in the ID token is used');
    return claims;
  }
}

export function discoverProvider({ issuer, clientId, clientSecret }: Oidc): Promise<client.Configuration> {
  return client.discovery(new URL(issuer), clientId, clientSecret, undefined, {
    timeout: PROVIDER_TIMEOUT_SECONDS,
    // The configuration allows plain http on loopback only.
    execute: issuer.startsWith('http:') ? [client.allowInsecureRequests] : [],
  });
}

/** What the browser's session holds between the two steps of the code flow. */
export type PendingSignIn = { state: string; nonce: string; codeVerifier: string };

/** From `PUBLIC_URL`, so that no header decides what the provider is told. */
const callbackUrl = ({ config }: Context): string => `${config.publicUrl}/api/callback`;

export async function startCodeFlow(
  ctx: Context,
  provider: client.Configuration,
): Promise<{ url: string; pending: PendingSignIn }> {
  const pending = {
    state: client.randomState(),
    nonce: client.randomNonce(),
    codeVerifier: client.randomPKCECodeVerifier(),
  };
  const url = client.buildAuthorizationUrl(provider, {
    redirect_uri: callbackUrl(ctx),
    scope: 'openid email profile',
    state: pending.state,
    nonce: pending.nonce,
    code_challenge: await client.calculatePKCECodeChallenge(pending.codeVerifier),
    code_challenge_method: 'S256',
  });
  return { url: url.href, pending };
}

/** The library can't check a token that is signed with the client secret. There, TLS alone vouches for the provider. */
function signsWithPublicKeys(provider: client.Configuration): boolean {
  const { jwks_uri: keys, id_token_signing_alg_values_supported: algorithms = [] } = provider.serverMetadata();
  return keys !== undefined && !algorithms.some((name) => name.startsWith('HS'));
}

/** Exchanges the code in the callback's query string, and answers whom the provider vouches for. */
export async function finishCodeFlow(
  ctx: Context,
  provider: client.Configuration,
  search: string,
  { state, nonce, codeVerifier }: PendingSignIn,
): Promise<Profile> {
  const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: codeVerifier };
  if (signsWithPublicKeys(provider)) client.enableNonRepudiationChecks(provider);
  const tokens = await client.authorizationCodeGrant(provider, new URL(callbackUrl(ctx) + search), checks);
  // A shared Entra issuer shows itself by this placeholder, however its address was spelled.
  const isTrusted = Boolean(ctx.config.oidc?.trustEmail) && !provider.serverMetadata().issuer.includes('{tenantid}');
  const claims = claimsSchema.safeParse(await readClaims(ctx, provider, tokens, isTrusted)).data;
  if (!claims) throw new UnverifiedAddress('the provider gave no valid email claim');
  if (claims.email_verified === false) throw new UnverifiedAddress('the provider says that email_verified is false');
  if (!claims.email_verified && !isTrusted) {
    throw new UnverifiedAddress('the provider gave no email_verified claim: see OIDC_TRUST_EMAIL');
  }
  const { given_name: firstName, family_name: lastName, picture: profileImageUrl } = claims;
  return { email: claims.email, firstName, lastName, profileImageUrl };
}
