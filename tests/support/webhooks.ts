import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A webhook's receiver on loopback. It answers 204 until `answer` is replaced. */
export async function startReceiver() {
  const server = createServer(async (req, res) => {
    const body = await text(req);
    receiver.calls.push({ path: req.url, headers: req.headers, body, json: JSON.parse(body || 'null') });
    receiver.answer(res);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook/s3cret-path`,
    calls: [],
    answer: (res: ServerResponse): unknown => res.writeHead(204).end(),
    answerWith(status: number, headers = {}) {
      receiver.answer = (res) => res.writeHead(status, headers).end();
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return receiver;
}
