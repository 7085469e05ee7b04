import { type Benchmark, percentile, printResult, type SignedIn, signIn, withApp } from './benchmark';
import { fillDesk, RARE_WORD } from './desk-data';
import { fillSales } from './sales-data';

const BASELINE = { requests: 1000, deals: 200 };
const WARM_UP = 3;

const CASES = {
  figures: 'sales-figures',
  board: 'deals/board',
  'board, searched': `deals/board?q=${RARE_WORD}`,
  deals: 'deals',
  'deals, open': 'deals?status=open',
  'deals, total of the open': 'deals/total?status=open',
  'deals, lost on price': 'deals?status=lost&lostReason=price',
  'deals, searched': `deals?q=${RARE_WORD}`,
  companies: 'companies',
  people: 'people',
  partners: 'partners',
  contracts: 'contracts',
  'contracts, renewing': 'contracts?status=renewing',
  'contracts, total of the running': 'contracts-total?status=running',
  offers: 'offers',
  'Da fare': 'todo',
};

function withSales({ requests, deals }: typeof BASELINE, work: (get: SignedIn) => Promise<void>): Promise<void> {
  return withApp({}, async (app, databaseUrl) => {
    await fillDesk(databaseUrl, requests);
    await fillSales(databaseUrl, deals);
    await work(await signIn(app));
  });
}

async function time(get: SignedIn, path: string): Promise<number> {
  const start = performance.now();
  await (await get(path)).arrayBuffer();
  return performance.now() - start;
}

export const benchmark: Benchmark<'requests' | 'deals' | 'rounds'> = {
  description: 'the board, the lists of Vendite, Da fare and the sales figures as deals pile up',
  options: {
    requests: { help: 'requests in the larger database', value: 100_000 },
    deals: { help: 'deals in the larger database', value: 20_000 },
    rounds: { help: 'calls of each kind to take the median of', value: 20 },
  },

  run: ({ rounds, ...size }) =>
    withSales(BASELINE, (small) =>
      withSales(size, async (large) => {
        for (const [label, path] of Object.entries(CASES)) {
          const baseline: number[] = [];
          const times: number[] = [];
          // Taking turns spreads the machine's noise over both.
          for (let round = 0; round < WARM_UP + rounds; round++) {
            baseline.push(await time(small, path));
            times.push(await time(large, path));
          }
          const median = (values: number[]): number => percentile(values.slice(WARM_UP), 50);
          const baselines = { [`with ${BASELINE.deals} deals`]: median(baseline) };
          printResult({ label, value: median(times), unit: 'ms', baselines, target: { atMost: 100 } });
        }
      }),
    ),
};
