import { execFileSync } from 'node:child_process';
import { MAX_PAGE_SIZE } from '@shared/rules/limits';
import { REQUESTS } from '@shared/rules/requests';
import { OFFER_SORTS, sortsOf } from '@shared/rules/sorts';
import type { RunningServer } from '../../tests/support/cli';
import { query } from '../../tests/support/scratch-cluster';
import { type Benchmark, percentile, printResult, type SignedIn, signIn, withApp } from './benchmark';
import { fillDesk, RARE_WORD } from './desk-data';

const BASELINE = 1000;
/** No screen asks for this. It reads every match, so it grows with them and only the absolute limit applies. */
const EXACT_COUNT = 'exact total, common';
const DEEP_ROWS = 10_000;
const WARM_UP = 5;
const LISTS = ['contacts', 'soc-quotes', 'appointments', 'job-applications'];
const FIRST_STATUSES = ['new', 'pending', 'scheduled', 'new'];

/** Each case is the calls that a screen makes at once. */
type Desk = { app: RunningServer; get: SignedIn; cases: Record<string, string[]> };

/** The first page under each sort, and the one after half of the list, or after 10,000 rows of a longer one. */
async function sortCases(get: SignedIn): Promise<Desk['cases']> {
  const sorts = [
    ...sortsOf(REQUESTS.contact.sortFields).map((sort) => ['contacts', sort]),
    ...sortsOf(['appointmentDate']).map((sort) => ['appointments', sort]),
    ...sortsOf(OFFER_SORTS).map((sort) => ['offers', sort]),
  ];
  const cases: Desk['cases'] = {};
  for (const [list, sort] of sorts) {
    const path = `${list}?sort=${sort}`;
    const half = Math.min(Number((await get(path)).headers.get('X-Total-Count')) / 2, DEEP_ROWS);
    let cursor = '';
    for (let left = Math.floor(half); left > 0; left -= MAX_PAGE_SIZE) {
      const { headers } = await get(`${path}&limit=${Math.min(left, MAX_PAGE_SIZE)}&cursor=${cursor}`);
      cursor = /cursor=([^&>]+)/.exec(headers.get('Link') ?? '')?.[1] ?? '';
    }
    cases[`${list} by ${sort}`] = [path];
    cases[`${list} by ${sort}, deep`] = [`${path}&cursor=${cursor}`];
  }
  return cases;
}

async function casesFor(url: string, get: SignedIn): Promise<Desk['cases']> {
  const [deep] = await query(url, 'select id, created_at from contact_requests order by created_at limit 1 offset 60');
  const [person] = await query(url, 'select person_id, phone from contact_requests where last_name = $1', [RARE_WORD]);
  if (!deep || !person) throw new Error('There are too few requests to measure');
  const words = {
    rare: RARE_WORD,
    '2%': 'ransomware',
    common: 'sicurezza',
    phone: person.phone.replace(/ /g, ''),
    prefix: '+39 347',
  };
  const searches = (name: string, path: string) =>
    Object.entries(words).map(([kind, q]) => [`${name}, ${kind}`, [`${path}q=${encodeURIComponent(q)}`]]);
  return {
    'list, first page': ['contacts'],
    'list, deep page': [`contacts?cursor=${deep.created_at.getTime()}_${deep.id}`],
    'list, by status': ['contacts?status=new'],
    'list, spam': ['contacts?status=spam'],
    ...(await sortCases(get)),
    'by name, one status': ['contacts?sort=lastName&status=new'],
    'by name, spam': ['contacts?sort=lastName&status=spam'],
    'by status, one status': ['contacts?sort=status&status=closed'],
    'search in offers too': [`soc-quotes?quickTotal=1&q=${RARE_WORD}+srl`],
    ...Object.fromEntries([
      ...searches('search by name', 'contacts?quickTotal=1&sort=lastName&'),
      ...searches('search by status', 'contacts?quickTotal=1&sort=status&'),
      ...searches('list search', 'contacts?quickTotal=1&'),
      ...searches('header search', 'search?'),
    ]),
    [EXACT_COUNT]: [`contacts?q=${words.common}`],
    'person’s page': [`people/${person.person_id}`],
    'Da fare': ['todo'],
    Overview: [
      'sales-figures',
      'todo',
      'mail/summary',
      ...LISTS.flatMap((list, index) => [`${list}?limit=5`, `${list}?limit=1&status=${FIRST_STATUSES[index]}`]),
    ],
  };
}

function withDesk(requests: number, work: (desk: Desk) => Promise<void>): Promise<void> {
  return withApp({}, async (app, databaseUrl) => {
    await fillDesk(databaseUrl, requests);
    const get = await signIn(app);
    await work({ app, get, cases: await casesFor(databaseUrl, get) });
  });
}

async function time({ get, cases }: Desk, name: string): Promise<number> {
  const start = performance.now();
  await Promise.all((cases[name] ?? []).map(async (path) => (await get(path)).arrayBuffer()));
  return performance.now() - start;
}

/** How far the server's resident memory rises while all four lists are exported, in MiB. */
async function exportGrowth({ app, get }: Desk): Promise<number> {
  const resident = (): number => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(app.child.pid)])) / 1024;
  const samples = [resident()];
  const sampler = setInterval(() => samples.push(resident()), 100);
  try {
    for (const list of LISTS) await (await get(`${list}/export`)).arrayBuffer();
  } finally {
    clearInterval(sampler);
  }
  return Math.max(resident(), ...samples) - (samples[0] ?? 0);
}

export const benchmark: Benchmark<'requests' | 'rounds'> = {
  description: 'the admin’s lists, sorts, searches, person’s page, Overview and exports as requests pile up',
  options: {
    requests: { help: 'size of the larger database', value: 100_000 },
    rounds: { help: 'calls of each kind to take the median of', value: 40 },
  },

  run: ({ requests, rounds }) =>
    withDesk(BASELINE, (small) =>
      withDesk(requests, async (large) => {
        for (const label of Object.keys(large.cases)) {
          // Taking turns spreads the machine's noise over both.
          const pairs: [number, number][] = [];
          for (let round = 0; round < WARM_UP + rounds; round++)
            pairs.push([await time(small, label), await time(large, label)]);
          const median = (side: 0 | 1): number =>
            percentile(
              pairs.slice(WARM_UP).map((pair) => pair[side]),
              50,
            );
          const target = { atMost: label === EXACT_COUNT ? 100 : Math.min(100, 3 * median(0)) };
          printResult({ label, value: median(1), unit: 'ms', baselines: { 'with 1,000': median(0) }, target });
        }
        printResult({
          label: 'memory added by exporting all',
          value: await exportGrowth(large),
          unit: 'MiB',
          baselines: { 'with 1,000': await exportGrowth(small) },
          target: { atMost: 100 },
        });
      }),
    ),
};
