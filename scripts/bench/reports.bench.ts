import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { daysEnding } from '@shared/rules/day-range';
import { romeDay } from '@shared/rules/rome-time';
import { cli, type RunningServer } from '../../tests/support/cli';
import { query } from '../../tests/support/scratch-cluster';
import { AGENTS } from '../../tests/support/user-agents';
import { type Benchmark, percentile, printResult, withApp } from './benchmark';

const MILLION = 1_000_000;
const REPEATS = 15;
const CALLS = [
  '',
  '/advanced',
  '/conversions',
  '/realtime',
  '/timeline',
  '/breakdown?by=page',
  '/breakdown?by=campaign',
  '/revenue',
];

type Timings = { demo: number; scan: number; calls: { name: string; first: number; median: number }[] };

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

async function medianOf(count: number, work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < count) times.push(await timed(work));
  return percentile(times, 50);
}

function post(app: RunningServer, path: string, body: object): Promise<Response> {
  const headers = { 'Content-Type': 'application/json', 'User-Agent': AGENTS.chrome };
  return fetch(app.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
}

async function measure(app: RunningServer, databaseUrl: string, views: number): Promise<Timings> {
  const demo = await timed(() => cli(['demo', '--visits', String(views)], app.env).finished);
  await query(
    databaseUrl,
    'create unlogged table plain as select id::text, session_id::text, page, timestamp from site_visits',
  );
  await query(databaseUrl, 'vacuum analyze plain');
  const scan = await medianOf(3, () => query(databaseUrl, 'select count(distinct session_id) from plain'));

  const token = (await cli(['login-link'], app.env).finished).stdout.trim().split('#token=')[1];
  const headers = {
    Cookie: (await post(app, '/api/login/link', { token })).headers.getSetCookie()[0]?.split(';')[0] ?? '',
  };
  await post(app, '/api/analytics/visits', { sessionId: randomUUID(), visitorId: randomUUID(), page: '/' });
  await sleep(2000);

  const year = new URLSearchParams(daysEnding(romeDay(new Date()), 365));
  const calls: Timings['calls'] = [];
  for (const call of CALLS) {
    const read = async (): Promise<void> => {
      const response = await fetch(`${app.url}/api/admin/analytics${call}${call.includes('?') ? '&' : '?'}${year}`, {
        headers,
      });
      const { totals } = (await response.json()) as { totals?: { pageViews: number } };
      if (!response.ok || (call === '' && totals?.pageViews !== views + 1))
        throw new Error(`analytics${call} answered wrongly`);
    };
    calls.push({ name: call.slice(1) || 'summary', first: await timed(read), median: await medianOf(REPEATS, read) });
  }
  return { demo, scan, calls };
}

async function timingsAt(views: number): Promise<Timings> {
  console.log(`  ${views.toLocaleString('en')} views`);
  let timings: Timings | undefined;
  await withApp({}, async (app, databaseUrl) => {
    timings = await measure(app, databaseUrl, views);
  });
  return timings as Timings;
}

export const benchmark: Benchmark<'views'> = {
  description: 'each analytics call over 365 days, and the demo that fills them',
  options: { views: { help: 'a second size to compare with 1,000,000 views, such as 10000000', value: MILLION } },

  async run({ views }) {
    const { demo, scan, calls } = await timingsAt(MILLION);
    printResult({ label: 'demo', value: demo / 1000, unit: 's', baselines: {}, target: { atMost: 60 } });
    for (const { name, first, median } of calls) {
      const baselines = { 'later calls': median, 'plain scan': scan };
      printResult({ label: `${name}, first call`, value: first, unit: 'ms', baselines, target: { atMost: scan / 20 } });
    }
    if (views === MILLION) return;

    const larger = await timingsAt(views);
    for (const [index, { name, first, median }] of larger.calls.entries()) {
      const atMillion = calls[index]?.median ?? 0;
      const baselines = { 'first call': first, 'at 1,000,000': atMillion, 'plain scan': larger.scan };
      printResult({ label: name, value: median, unit: 'ms', baselines, target: { atMost: 2 * atMillion } });
    }
  },
};
