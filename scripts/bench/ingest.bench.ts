import { randomUUID } from 'node:crypto';
import autocannon from 'autocannon';
import { PACKAGE_ROOT } from '../../server/platform/paths';
import { freePort, run } from '../../tests/support/cli';
import { query } from '../../tests/support/scratch-cluster';
import { AGENTS } from '../../tests/support/user-agents';
import { type Benchmark, peakMebibytes, percentile, printResult, withApp } from './benchmark';

const PATH = '/api/analytics/visits';
const PAGES = ['/', '/soc', '/vapt', '/ai', '/about'];

const BARE_TABLE = `create table bare_views (
  id uuid primary key default gen_random_uuid(), session_id text, visitor_id text, page text, at timestamptz default now())`;

const BARE_SERVER = `import express from 'express';
import pg from 'pg';
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 16 });
const insert = 'insert into bare_views (session_id, visitor_id, page) values ($1, $2, $3)';
express()
  .post('${PATH}', express.json(), async ({ body }, response) => {
    await pool.query(insert, [body.sessionId, body.visitorId, body.page]);
    response.status(204).end();
  })
  .listen(process.env.PORT, '127.0.0.1', () => console.log('ready'));`;

let sent = 0;

/** Each view is a new visitor's, which is the most work for the app, and addresses take turns to stay under their limit. */
async function burst(url: string, duration: number): Promise<{ rate: number; accepted: number }> {
  const setupRequest = (request: autocannon.Request): autocannon.Request => ({
    ...request,
    headers: {
      'content-type': 'application/json',
      'user-agent': AGENTS.chrome,
      'x-forwarded-for': `10.0.${(++sent >> 8) % 256}.${sent % 256}`,
    },
    body: JSON.stringify({ sessionId: randomUUID(), visitorId: randomUUID(), page: PAGES[sent % PAGES.length] }),
  });
  const result = await autocannon({
    url,
    duration,
    connections: 50,
    requests: [{ method: 'POST', path: PATH, setupRequest }],
  });
  if (result.errors + result.non2xx > 0) throw new Error(`${result.errors + result.non2xx} requests to ${url} failed`);
  return { rate: result['2xx'] / result.duration, accepted: result['2xx'] };
}

export const benchmark: Benchmark<'seconds' | 'rounds'> = {
  description: 'page views stored a second, at 50 connections',
  options: {
    seconds: { help: 'length of each burst', value: 6 },
    rounds: { help: 'pairs of bursts to take the median of', value: 5 },
  },

  run: ({ seconds, rounds }) =>
    withApp({ TRUST_PROXY: '1' }, async (app, databaseUrl) => {
      await query(databaseUrl, BARE_TABLE);
      const env = { PORT: String(await freePort()), DATABASE_URL: databaseUrl };
      const bareServer = run([process.execPath, '--input-type=module', '-e', BARE_SERVER], env, { cwd: PACKAGE_ROOT });
      const pairs: { ours: number; bare: number }[] = [];
      let accepted = 0;
      try {
        await bareServer.waitFor(/ready/);
        for (let round = 0; round <= rounds; round++) {
          const ours = await burst(app.url, seconds);
          accepted += ours.accepted;
          pairs.push({ ours: ours.rate, bare: (await burst(`http://127.0.0.1:${env.PORT}`, seconds)).rate });
        }
      } finally {
        await bareServer.stop();
      }

      // The first pair only warms them up.
      const median = (of: (pair: (typeof pairs)[number]) => number): number => percentile(pairs.slice(1).map(of), 50);
      const [stored] = await query(databaseUrl, 'select count(*)::int from site_visits');
      const bare = { 'bare Express with one INSERT': median((pair) => pair.bare) };
      printResult({ label: 'page views', value: median(({ ours }) => ours), unit: '/s', baselines: bare });
      const ratio = median((pair) => pair.ours / pair.bare);
      printResult({ label: 'against bare Express', value: ratio, unit: '×', baselines: {}, target: { atLeast: 0.8 } });
      const lost = Math.max(0, accepted - stored?.count);
      printResult({
        label: 'accepted but not stored',
        value: lost,
        unit: 'views',
        baselines: { accepted },
        target: { atMost: 0 },
      });
      if (process.platform !== 'linux') return;
      printResult({
        label: 'peak memory of Node',
        value: peakMebibytes(app.child.pid),
        unit: 'MiB',
        baselines: {},
        target: { atMost: 250 },
      });
    }),
};
