import { email, line, webAddress } from '@shared/forms/fields';
import { MAX_LENGTH } from '@shared/rules/limits';
import type { Request } from 'express';
import * as client from 'openid-client';
import { type AuthenticateOptions, Strategy } from 'openid-client/passport';
import * as z from 'zod';
import type { Config } from '../../platform/config';
import type { Context } from '../../platform/context';
import { failureReason, UnverifiedAddress } from './oidc-failure';
import { rememberUser } from './users';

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

class CodeFlow extends Strategy {
  constructor(
    private readonly callbackUrl: string,
    config: client.Configuration,
    verify: (tokens: Tokens) => Promise<Express.User>,
  ) {
    super({ config, callbackURL: callbackUrl, scope: 'openid email profile', sessionKey: 'oidc' }, (tokens, done) => {
      verify(tokens).then((user) => done(null, user), done);
    });
  }

  /** The strategy would send no `state` to a provider that supports PKCE. */
  override authorizationRequestParams(req: Request, options: AuthenticateOptions): URLSearchParams {
    const params = new URLSearchParams(super.authorizationRequestParams(req, options));
    params.set('state', client.randomState());
    return params;
  }

  /** From `PUBLIC_URL`, so that no header decides what the provider is told. */
  override currentUrl(req: Request): URL {
    return new URL(new URL(req.originalUrl, this.callbackUrl).search, this.callbackUrl);
  }
}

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

/** Asks the provider afresh at each step, so that the site starts without it and follows its changes. */
export async function oidcStrategy(ctx: Context, oidc: Oidc): Promise<Strategy> {
  const provider = await discoverProvider(oidc);
  // A shared Entra issuer shows itself by this placeholder, however its address was spelled.
  const isTrusted = oidc.trustEmail && !provider.serverMetadata().issuer.includes('{tenantid}');
  return new CodeFlow(`${ctx.config.publicUrl}/api/callback`, provider, async (tokens) => {
    const claims = claimsSchema.safeParse(await readClaims(ctx, provider, tokens, isTrusted)).data;
    if (!claims) throw new UnverifiedAddress('the provider gave no valid email claim');
    if (claims.email_verified === false) throw new UnverifiedAddress('the provider says that email_verified is false');
    if (!claims.email_verified && !isTrusted) {
      throw new UnverifiedAddress('the provider gave no email_verified claim: see OIDC_TRUST_EMAIL');
    }
    const { given_name: firstName, family_name: lastName, picture: profileImageUrl } = claims;
    return rememberUser(ctx, { email: claims.email, firstName, lastName, profileImageUrl });
  });
}
