import { setTimeout as sleep } from 'node:timers/promises';
import { type Benchmark, peakMebibytes, printResult } from './benchmark';
import { withFullSite } from './full-site';

const GIVE_UP_MS = 30_000;
const CRAWLERS = 4;

const read = async (address: string): Promise<string> => (await fetch(address)).text();

/** The page is read just before, which is the worst moment: its data has the longest to live. */
async function timeToShow(address: string, words: string, publish: () => Promise<unknown>): Promise<number> {
  await read(address);
  const began = performance.now();
  await publish();
  while (!(await read(address)).includes(words) && performance.now() - began < GIVE_UP_MS) await sleep(50);
  return performance.now() - began;
}

async function crawl(url: string, from: number, to: number): Promise<void> {
  let next = from;
  async function crawler(): Promise<void> {
    while (next <= to) {
      const response = await fetch(`${url}/articles/articolo-${next++}`);
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
      await response.arrayBuffer();
    }
  }
  await Promise.all(Array.from({ length: CRAWLERS }, crawler));
}

export const benchmark: Benchmark<'articles'> = {
  description: 'how soon a publication shows, and the memory that a crawl of every article takes',
  options: { articles: { help: 'articles on the site', value: 5000 } },

  run: ({ articles }) =>
    withFullSite(articles, async ({ app, admin }) => {
      const title = 'Appena pubblicato';
      await admin('PUT', '/texts/soc', { texts: { 'hero.title': title } });
      const { id } = await admin('POST', '/articles', { language: 'it', title, summary: 'Nuovo.', body: 'Un testo.' });
      const baselines = { 'no change': await timeToShow(`${app.url}/vapt`, '<h1', async () => {}) };
      for (const [label, page, path] of [
        ['a text, on its page', '/soc', '/texts/soc/publish'],
        ['an article, on the home page', '/', `/articles/${id}/publish`],
      ] as const) {
        const value = await timeToShow(app.url + page, title, () => admin('POST', path));
        printResult({ label, value, unit: 'ms', baselines, target: { atMost: 5000 } });
      }

      const fifth = Math.ceil(articles / 5);
      await crawl(app.url, 1, fifth);
      const early = peakMebibytes(app.child.pid);
      await crawl(app.url, fifth + 1, articles);
      printResult({
        label: `peak memory after ${articles} articles`,
        value: peakMebibytes(app.child.pid),
        unit: 'MiB',
        baselines: { [`after ${fifth}`]: early },
        target: { atMost: early * 1.25 },
      });
    }),
};
