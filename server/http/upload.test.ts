import { once } from 'node:events';
import { request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { MIB } from '@shared/rules/limits';
import express from 'express';
import { expect, onTestFinished, test } from 'vitest';
import { createLogger } from '../platform/logger';
import { errorHandler } from './error-handler';
import { createUploadReader } from './upload';

const HEAD = '--b\r\nContent-Disposition: form-data; name="cv"; filename="cv.pdf"\r\n\r\n';
const TAIL = '\r\n--b--\r\n';

async function uploader(stallMs?: number) {
  const read = createUploadReader(stallMs);
  const seen = { uploads: 0, bytes: 0 };
  const server = express()
    .use(async (req, res) => {
      const reading = read(req, res, { field: 'cv', maxBytes: 40 * MIB }, 'one sender');
      seen.uploads++;
      req.on('data', ({ length }) => (seen.bytes += length));
      res.json({ size: (await reading)?.content.length });
    })
    .use(errorHandler(createLogger('silent')))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  function begin(size: number) {
    const headers = {
      'Content-Type': 'multipart/form-data; boundary=b',
      'Content-Length': HEAD.length + size + TAIL.length,
    };
    const { port } = server.address() as AddressInfo;
    const outgoing = request({ host: '127.0.0.1', port, method: 'POST', headers }).on('error', () => {});
    const answer = new Promise((resolve) => outgoing.on('response', (incoming) => resolve(json(incoming))));
    outgoing.write(HEAD);
    return { answer, outgoing, finish: (bytes: number) => outgoing.end(Buffer.alloc(bytes, 'x') + TAIL) };
  }
  return { begin, seen };
}

test('uploads that only declare a size take no room', async () => {
  const { begin, seen } = await uploader();
  for (let count = 0; count < 26; count++) begin(5 * MIB).outgoing.write('%PDF-');
  await expect.poll(() => seen.uploads).toBe(26);

  const real = begin(MIB);
  real.finish(MIB);
  expect(await real.answer).toEqual({ size: MIB });
});

test('the upload that overflows the room is asked to retry, and gives its room back', async () => {
  const { begin, seen } = await uploader();
  const [first, second] = [begin(39 * MIB), begin(39 * MIB)];
  first.outgoing.write(Buffer.alloc(35 * MIB));
  await expect.poll(() => seen.bytes, { timeout: 10_000 }).toBeGreaterThan(35 * MIB);

  second.outgoing.write(Buffer.alloc(30 * MIB));
  expect(await second.answer).toMatchObject({ code: 'unavailable' });
  first.finish(4 * MIB);
  expect(await first.answer).toEqual({ size: 39 * MIB });
});

test('a stalled upload is told so and cut off, while an older one that keeps moving succeeds', async () => {
  const { begin } = await uploader(1500);
  const [slow, stalled] = [begin(10_000), begin(10_000)];
  let sent = 0;
  const drip = setInterval(() => slow.outgoing.write('x') && sent++, 50);

  expect(await stalled.answer).toMatchObject({ message: expect.stringContaining('si è interrotto') });
  await expect.poll(() => stalled.outgoing.socket?.destroyed).toBe(true);
  clearInterval(drip);
  slow.finish(10_000 - sent);
  expect(await slow.answer).toEqual({ size: 10_000 });
});
