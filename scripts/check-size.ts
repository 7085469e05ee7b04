/** Fails when the first load of a public page outgrows its budget. It weighs the build as the server sends it. */
import { once } from 'node:events';
import { get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { LANGUAGES, localizedPath } from '@shared/rules/language';
import { siteView } from '@shared/schema';
import express from 'express';
import { securityHeaders } from '../server/http/headers';
import { builtFrontend } from '../server/http/pages/frontend';
import { pageReader } from '../server/http/pages/page-data';
import { siteRoutes } from '../server/http/pages/routes';
import { systemClock } from '../server/platform/clock';
import { loadConfig } from '../server/platform/config';
import { DEFAULT_SETTINGS } from '../server/platform/default-settings';

const BUDGET_BYTES = 159_000;

const config = loadConfig({});
const frontend = builtFrontend();
const sources = [
  {
    path: '/api/site',
    read: async () => siteView.parse({ ...DEFAULT_SETTINGS, publicUrl: config.publicUrl, mailEnabled: false }),
  },
  { path: '/api/job-positions', read: async () => [] },
];
const server = express()
  .disable('x-powered-by')
  .use(securityHeaders(config), siteRoutes(frontend, systemClock, pageReader(sources)))
  .listen(0, '127.0.0.1');
await once(server, 'listening');

/** Headers count too, as they do for Lighthouse. */
async function weigh(path: string): Promise<number> {
  const { port } = server.address() as AddressInfo;
  const [response] = await once(
    get({ host: '127.0.0.1', port, path, headers: { 'accept-encoding': 'br' } }),
    'response',
  );
  if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}`);
  return (await buffer(response)).length + `HTTP/1.1 200 OK\r\n${response.rawHeaders.join(': ')}\r\n\r\n`.length;
}

const { publicPaths, planPage } = await frontend.renderer();
for (const path of publicPaths) {
  const sizes = LANGUAGES.map(async (language) => {
    const { fonts, modules } = await frontend.assetsOf(planPage(path, language).source, language);
    const parts = await Promise.all([localizedPath(path, language), ...fonts, ...modules, '/favicon.svg'].map(weigh));
    return parts.reduce((sum, bytes) => sum + bytes);
  });
  const bytes = Math.max(...(await Promise.all(sizes)));
  const verdict = bytes > BUDGET_BYTES ? `  over the budget of ${BUDGET_BYTES / 1000} kB` : '';
  console.log(`${path.padEnd(18)}${(bytes / 1000).toFixed(1)} kB${verdict}`);
  if (verdict) process.exitCode = 1;
}
server.close();
