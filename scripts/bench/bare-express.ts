import { PACKAGE_ROOT } from '../../server/platform/paths';
import { freePort, run } from '../../tests/support/cli';

const SERVER = `import express from 'express';
const body = Buffer.from(process.env.BODY, 'base64');
const headers = JSON.parse(process.env.HEADERS);
express()
  .disable('etag')
  .get('/', (_, response) => response.set(headers).send(body))
  .listen(process.env.PORT, '127.0.0.1', () => console.log('ready'));`;

/** A baseline: an Express process that does nothing but send these bytes from memory. */
export async function withBareExpress<T>(
  body: Buffer,
  headers: Record<string, string>,
  work: (url: string) => Promise<T>,
): Promise<T> {
  const port = await freePort();
  const env = { PORT: String(port), BODY: body.toString('base64'), HEADERS: JSON.stringify(headers) };
  const server = run([process.execPath, '--input-type=module', '-e', SERVER], env, { cwd: PACKAGE_ROOT });
  try {
    await server.waitFor(/ready/);
    return await work(`http://127.0.0.1:${port}/`);
  } finally {
    await server.stop();
  }
}
