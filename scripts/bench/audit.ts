import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { launchOptions } from '../../tests/support/chromium';
import { freePort } from '../../tests/support/cli';
import { withBareExpress } from './bare-express';
import { percentile } from './benchmark';

export const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

const BARE_PAGE = Buffer.from('<!doctype html><title>Bare</title><p>One line of text.');

export type Figures = Record<string, number>;

async function audit(url: string, executablePath?: string): Promise<Figures> {
  const port = await freePort();
  const { args = [], ...options } = launchOptions();
  const browser = await chromium.launch({
    ...options,
    ...(executablePath && { executablePath }),
    args: [...args, `--remote-debugging-port=${port}`],
  });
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
    };
  } finally {
    await browser.close();
  }
}

export async function medianAudit(url: string, runs: number, executablePath?: string): Promise<Figures> {
  const results: Figures[] = [];
  for (let run = 0; run < runs; run++) results.push(await audit(url, executablePath));
  const median = (name: string): number =>
    percentile(
      results.map((result) => result[name] ?? Number.NaN),
      50,
    );
  return Object.fromEntries(Object.keys(results[0] ?? {}).map((name) => [name, median(name)]));
}

/** One line of text: what this machine and Lighthouse's slow connection cost any page at all. */
export function bareAudit(runs: number, executablePath?: string): Promise<Figures> {
  return withBareExpress(BARE_PAGE, { 'Content-Type': 'text/html' }, (url) => medianAudit(url, runs, executablePath));
}
