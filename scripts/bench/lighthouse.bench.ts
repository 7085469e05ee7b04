import { BUDGET_BYTES, pageWeight, sitemapPaths } from '../page-weight';
import { bareAudit, CATEGORIES, type Figures, medianAudit } from './audit';
import { type Benchmark, printResult } from './benchmark';
import { withFullSite } from './full-site';

/** Of the articles: one without a cover, the demo's case study and its campaign page. */
const PIECES = /^\/articles\/(articolo-2$|il-portale-ordini|il-piano-di-risposta)/;

export const benchmark: Benchmark<'runs' | 'first' | 'pages'> = {
  description: 'Lighthouse, mobile, on each kind of page of a site with 500 articles',
  options: {
    runs: { help: 'audits of each page to take the median of', value: 3 },
    first: { help: 'the page to start from, counting from 1', value: 1 },
    pages: { help: 'how many pages to audit', value: 100 },
  },

  run: ({ runs, first, pages }) =>
    withFullSite(500, async ({ app, photoArticle }) => {
      const all = await sitemapPaths(app.url);
      const paths = [
        ...all.filter((path) => /^\/(?!en$)[^/]*$/.test(path) || PIECES.test(path)),
        ...all.filter((path) => path.startsWith('/careers/')).slice(0, 1),
        photoArticle,
      ].slice(first - 1, first - 1 + pages);

      const table: Record<string, Figures> = {};
      const withCover = new Set<string>();
      for (const path of paths) {
        // This also has the page rendered and compressed, as its first request does.
        const kB = Math.round((await pageWeight(app.url + path)) / 100) / 10;
        if (/<img[^>]+fetchpriority="high"/i.test(await (await fetch(app.url + path)).text())) withCover.add(path);
        table[path] = { ...(await medianAudit(app.url + path, runs)), kB };
      }
      console.table(table);

      const floor = await bareAudit(runs);
      const column = (name: string, among = paths): number[] => among.map((path) => table[path]?.[name] ?? Number.NaN);
      function worst(label: string, name: string, unit: string, atMost: number, among = paths): void {
        if (among.length === 0) return;
        const baselines = { 'bare page': floor[name] ?? 0 };
        printResult({ label, value: Math.max(...column(name, among)), unit, baselines, target: { atMost } });
      }
      printResult({
        label: 'lowest score',
        value: Math.min(...CATEGORIES.flatMap((name) => column(name))),
        unit: 'points',
        baselines: {},
        target: { atLeast: 100 },
      });
      worst(
        'slowest largest contentful paint',
        'lcp',
        'ms',
        1200,
        paths.filter((path) => !withCover.has(path)),
      );
      worst('the same, with a cover', 'lcp', 'ms', 1800, [...withCover]);
      worst('longest total blocking time', 'tbt', 'ms', 50);
      worst('largest layout shift', 'cls', '', 0);
      worst('heaviest page, pictures apart', 'kB', 'kB', BUDGET_BYTES / 1000);
    }),
};
