import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Express } from 'express';
import type { Config } from '../platform/config';
import { SetupError } from '../platform/setup-error';

const DRAIN_TIMEOUT_MS = 15_000;
// Longer than a proxy's usual 60 s, so that it never sends a request down a connection that we are closing.
const KEEP_ALIVE_MS = 65_000;

export type Listener = {
  server: Server;
  /** Requests that arrive before this wait for it. */
  answerWith(app: Express): void;
  /** Until then, answers 503 instead of keeping them waiting. */
  turnAway(): void;
  /** Takes no more connections, and finishes the requests in flight. */
  drain(): Promise<void>;
};

function explain({ code, message }: NodeJS.ErrnoException, { host, port }: Config): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Stop what is using it, or set PORT to another.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Set PORT to 1024 or above.`;
  return `HOST must be an address of this machine, and ${host} is not (${code ?? message}).`;
}

const unavailable: RequestListener = (_request, response) => {
  response.writeHead(503, {
    'Content-Type': 'text/plain; charset=utf-8',
    'Cache-Control': 'no-store',
    'Retry-After': 5,
  });
  response.end('Il sito si sta avviando. Riprova tra poco.\nThe site is starting. Try again shortly.\n');
};

export async function listen(config: Config): Promise<Listener> {
  let handler: RequestListener | undefined;
  const waiting: Parameters<RequestListener>[] = [];
  let inFlight = 0;

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    inFlight++;
    response.once('close', () => inFlight--);
    if (!server.listening) response.setHeader('Connection', 'close');
    if (handler) handler(request, response);
    else waiting.push([request, response]);
  });
  await once(server.listen(config.port, config.host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(explain(error, config));
  });

  function answerWith(next: RequestListener): void {
    handler = next;
    for (const [request, response] of waiting.splice(0)) next(request, response);
  }

  return {
    server,
    answerWith,
    turnAway: () => answerWith(unavailable),
    async drain() {
      server.close();
      // The server's own close would also wait for connections that a browser opened ahead and never used.
      const deadline = performance.now() + DRAIN_TIMEOUT_MS;
      while (handler && inFlight > 0 && performance.now() < deadline) await sleep(10);
      server.closeAllConnections();
    },
  };
}
