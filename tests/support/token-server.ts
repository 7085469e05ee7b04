import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const CLIENT = { id: 'bastione', secret: 'Qx8~s3cret+of/the=app' };
const SCOPE = 'https://outlook.office365.com/.default';

type Answer = { status: number; body: object | string };

/** A refusal in the shape that Microsoft Entra documents. */
export const entraRefusal = (status: number, error: string, description: string): Answer => ({
  status,
  body: { error, error_description: `${description}\r\nTrace ID: ${randomUUID()}` },
});

/** Gives tokens for client credentials on loopback, and tells a mail server at `introspectionUrl` whether one is good. */
export async function startTokenServer(mailbox: string) {
  const state = { requests: 0, valid: new Set<string>(), lifeSeconds: 3599, answer: null as Answer | null };

  function grant(form: URLSearchParams): Answer {
    state.requests++;
    if (state.answer) return state.answer;
    if (form.get('client_id') !== CLIENT.id || form.get('client_secret') !== CLIENT.secret) {
      return entraRefusal(401, 'invalid_client', `AADSTS7000215: Invalid client secret ${form.get('client_secret')}.`);
    }
    if (form.get('grant_type') !== 'client_credentials' || form.get('scope') !== SCOPE) {
      return entraRefusal(400, 'invalid_scope', 'AADSTS70011: The scope is not valid.');
    }
    // Entra's tokens are about this long, which is far over the 512 bytes of an ordinary SMTP command.
    const token = randomUUID().repeat(45);
    state.valid.add(token);
    return { status: 200, body: { token_type: 'Bearer', expires_in: state.lifeSeconds, access_token: token } };
  }

  const introspect = (form: URLSearchParams): Answer => ({
    status: 200,
    body: { active: state.valid.has(form.get('token') ?? ''), email: mailbox },
  });

  const server = createServer(async (req, res) => {
    const { status, body } = (req.url === '/introspect' ? introspect : grant)(new URLSearchParams(await text(req)));
    const isPage = typeof body === 'string';
    res.writeHead(status, { 'content-type': isPage ? 'text/html' : 'application/json' });
    res.end(isPage ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    state,
    introspectionUrl: `${origin}/introspect`,
    env: {
      MAIL_OAUTH_TOKEN_URL: `${origin}/tenant/oauth2/v2.0/token`,
      MAIL_OAUTH_CLIENT_ID: CLIENT.id,
      MAIL_OAUTH_CLIENT_SECRET: CLIENT.secret,
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export type TokenServer = Awaited<ReturnType<typeof startTokenServer>>;
