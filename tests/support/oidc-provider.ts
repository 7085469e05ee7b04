import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import Provider from 'oidc-provider';

const signingKey = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });

/** A real OpenID provider on loopback. Its user is always signed in, consents at once, and has the claims in `account`. */
export async function startProvider(publicUrl: string, { claimsInIdToken = false } = {}) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const state = { account: {} as Record<string, unknown>, refuses: false, isUserInfoDown: false };

  const provider = new Provider(issuer, {
    clients: [{ client_id: 'bastione', client_secret: 'secret', redirect_uris: [`${publicUrl}/api/callback`] }],
    claims: { email: ['email', 'email_verified'], profile: ['given_name', 'family_name'] },
    findAccount: (_ctx, accountId) => ({ accountId, claims: () => ({ sub: accountId, ...state.account }) }),
    features: { devInteractions: { enabled: false } },
    conformIdTokenClaims: !claimsInIdToken,
    cookies: { keys: ['test'] },
    jwks: { keys: [signingKey] },
    ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
  });
  const serve = provider.callback();
  server.on('request', async (req, res) => {
    if (state.isUserInfoDown && req.url === '/me') return res.writeHead(503).end();
    if (!req.url?.startsWith('/interaction/')) return serve(req, res);
    if (state.refuses) return provider.interactionFinished(req, res, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId: 'someone', clientId: 'bastione' });
    grant.addOIDCScope('openid email profile');
    await provider.interactionFinished(req, res, {
      login: { accountId: 'someone' },
      consent: { grantId: await grant.save() },
    });
  });

  return {
    state,
    env: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: 'bastione', OIDC_CLIENT_SECRET: 'secret' },
    /** Follows the provider's redirects as a browser would, and answers the address that it finally leads to. */
    async visit(address: string) {
      const cookies: string[] = [];
      let url = new URL(address);
      while (url.origin === issuer) {
        const answer = await fetch(url, { redirect: 'manual', headers: { cookie: cookies.join('; ') } });
        cookies.unshift(...answer.headers.getSetCookie().map((cookie) => cookie.split(';')[0]));
        if (!answer.headers.has('location')) throw new Error(`The provider refused: ${await answer.text()}`);
        url = new URL(answer.headers.get('location') ?? '', issuer);
      }
      return url;
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
