import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import autocannon from 'autocannon';
import { withBareExpress } from './bare-express';
import { type Benchmark, percentile, printResult, withApp } from './benchmark';

const AS_A_BROWSER = { 'accept-encoding': 'gzip, deflate, br, zstd' };
const BROTLI_HTML = { 'Content-Type': 'text/html; charset=utf-8', 'Content-Encoding': 'br' };

async function requestRate(url: string, duration: number): Promise<number> {
  const {
    requests,
    errors,
    non2xx,
    duration: seconds,
  } = await autocannon({ url, duration, connections: 32, headers: AS_A_BROWSER });
  if (errors + non2xx > 0) throw new Error(`${errors + non2xx} requests to ${url} failed`);
  return requests.total / seconds;
}

export const benchmark: Benchmark<'seconds' | 'rounds'> = {
  description: 'requests a second for the home page',
  options: {
    seconds: { help: 'length of each burst', value: 3 },
    rounds: { help: 'pairs of bursts to take the median of', value: 5 },
  },

  run: ({ seconds, rounds }) =>
    withApp({}, async (app) => {
      // Unlike fetch, this leaves the body compressed.
      const [response] = await once(get(app.url, { headers: AS_A_BROWSER }), 'response');
      await withBareExpress(await buffer(response), BROTLI_HTML, async (bareUrl) => {
        // Taking turns spreads the machine's noise over both. The first pair only warms them up.
        const pairs: { ours: number; bare: number }[] = [];
        for (let round = 0; round <= rounds; round++) {
          pairs.push({ ours: await requestRate(app.url, seconds), bare: await requestRate(bareUrl, seconds) });
        }
        const median = (of: (pair: (typeof pairs)[number]) => number): number => percentile(pairs.slice(1).map(of), 50);
        printResult({
          label: 'home page',
          value: median(({ ours }) => ours),
          unit: 'req/s',
          baselines: { 'bare Express': median(({ bare }) => bare) },
        });
        printResult({
          label: 'against bare Express',
          value: median(({ ours, bare }) => ours / bare),
          unit: '×',
          baselines: {},
          target: { atLeast: 0.7 },
        });
      });
    }),
};
