import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { launchOptions } from '../../tests/support/chromium';
import { freePort } from '../../tests/support/cli';
import { query } from '../../tests/support/scratch-cluster';
import { withBareExpress } from './bare-express';
import { type Benchmark, percentile, printResult, withApp } from './benchmark';

const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

const BARE_PAGE = Buffer.from('<!doctype html><title>Bare</title><p>One line of text.');

const ONE_POSITION = `insert into job_positions (slug, title, department, level, contract_type, location, description, requirements)
  values ('analista-soc', 'Analista SOC', 'Cybersecurity', 'Junior', 'Tempo Indeterminato', 'Milano',
    'Primo esame degli allarmi, su turni.', '{Reti TCP/IP}')`;

type Figures = Record<string, number>;

async function audit(url: string): Promise<Figures> {
  const port = await freePort();
  const { args = [], ...options } = launchOptions();
  const browser = await chromium.launch({ ...options, args: [...args, `--remote-debugging-port=${port}`] });
  try {
    const report = (await lighthouse(url, { port, onlyCategories: CATEGORIES, logLevel: 'error' }))?.lhr;
    if (!report || report.runtimeError)
      throw new Error(`Lighthouse failed on ${url}: ${report?.runtimeError?.message}`);
    const measured = (id: string): number => report.audits[id]?.numericValue ?? Number.NaN;
    return {
      ...Object.fromEntries(CATEGORIES.map((id) => [id, Math.round((report.categories[id]?.score ?? 0) * 100)])),
      lcp: Math.round(measured('largest-contentful-paint')),
      tbt: Math.round(measured('total-blocking-time')),
      cls: Number(measured('cumulative-layout-shift').toFixed(3)),
      kB: Math.round(measured('total-byte-weight') / 1000),
    };
  } finally {
    await browser.close();
  }
}

async function medianAudit(url: string, runs: number): Promise<Figures> {
  const results: Figures[] = [];
  for (let run = 0; run < runs; run++) results.push(await audit(url));
  const median = (name: string): number =>
    percentile(
      results.map((result) => result[name] ?? Number.NaN),
      50,
    );
  return Object.fromEntries(Object.keys(results[0] ?? {}).map((name) => [name, median(name)]));
}

export const benchmark: Benchmark<'runs' | 'first' | 'pages'> = {
  description: 'Lighthouse, mobile, on every Italian page of the sitemap',
  options: {
    runs: { help: 'audits of each page to take the median of', value: 3 },
    first: { help: 'the page to start from, counting from 1', value: 1 },
    pages: { help: 'how many pages to audit', value: 100 },
  },

  run: ({ runs, first, pages }) =>
    withApp({}, async (app, databaseUrl) => {
      await query(databaseUrl, ONE_POSITION);
      // The site re-reads its positions every two seconds.
      await sleep(2500);
      const sitemap = await (await fetch(`${app.url}/sitemap.xml`)).text();
      const paths = [...sitemap.matchAll(/<loc>(.+?)<\/loc>/g)]
        .map(([, address = '']) => new URL(address).pathname)
        .filter((path) => !/^\/en(\/|$)/.test(path))
        .slice(first - 1, first - 1 + pages);

      const table: Record<string, Figures> = {};
      for (const path of paths) {
        // A page is rendered and compressed on its first request.
        await (await fetch(app.url + path)).arrayBuffer();
        table[path] = await medianAudit(app.url + path, runs);
      }
      console.table(table);

      // One line of text: what this machine and Lighthouse's slow connection cost any page at all.
      const floor = await withBareExpress(BARE_PAGE, { 'Content-Type': 'text/html' }, (url) => medianAudit(url, runs));
      const column = (name: string): number[] => Object.values(table).map((row) => row[name] ?? Number.NaN);
      const worst = (label: string, name: string, unit: string, atMost: number): void =>
        printResult({
          label,
          value: Math.max(...column(name)),
          unit,
          baselines: { 'bare page': floor[name] ?? 0 },
          target: { atMost },
        });
      printResult({
        label: 'lowest score',
        value: Math.min(...CATEGORIES.flatMap(column)),
        unit: 'points',
        baselines: {},
        target: { atLeast: 100 },
      });
      worst('slowest largest contentful paint', 'lcp', 'ms', 1500);
      worst('longest total blocking time', 'tbt', 'ms', 50);
      worst('largest layout shift', 'cls', '', 0.01);
    }),
};
