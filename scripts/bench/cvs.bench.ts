import { setTimeout as sleep } from 'node:timers/promises';
import { indexedWords } from '@shared/rules/cv-words';
import pg from 'pg';
import { cvPdf, inventCareer } from '../../server/cli/demo/cvs';
import { Dice } from '../../server/cli/demo/dice';
import { extractText } from '../../server/features/careers/cv-text/extract';
import { type Benchmark, peakMebibytes, percentile, printResult, signIn, withApp } from './benchmark';

const DISTINCT_CVS = 50;
/** So many make two full pages. */
const JOBS = 11;
const ROUNDS = 13;
const WARM_UP = 3;
const SEARCHES = {
  'in every CV': 'esperienza',
  'in a quarter': 'OSCP',
  'in one': 'matricola77x',
  'in none': 'zafferano',
  'three words': 'penetration python linux',
  'a surname and a word': 'esempio oscp',
  'a surname, three words': 'esempio python linux oscp',
};

async function addApplications(db: pg.Client, count: number): Promise<void> {
  const dice = new Dice();
  await db.query('create temp table samples (n int, content bytea, text text, words tsvector)');
  for (let n = 0; n < DISTINCT_CVS; n++) {
    const content = await cvPdf('Ada Esempio', 'ada@example.com', inventCareer(dice, 2026, JOBS));
    const { text } = await extractText(content);
    await db.query('insert into samples values ($1, $2, $3, $4)', [n, content, text, indexedWords(text)]);
  }
  await db.query(`
    insert into job_applications (first_name, last_name, email, position, cv_file_name, cv_file_size, created_at)
      select 'Ada', 'Esempio', n || '@example.com', 'other', 'cv.pdf', n, now() - n * interval '30 minutes'
      from generate_series(1, ${count}) n;
    insert into cv_files select id, 'application/pdf', content
      from job_applications join samples on n = cv_file_size % ${DISTINCT_CVS}`);
}

function withApplications(
  count: number,
  work: (app: Parameters<typeof signIn>[0], db: pg.Client) => Promise<void>,
): Promise<void> {
  return withApp({}, async (app, databaseUrl) => {
    const db = new pg.Client(databaseUrl);
    await db.connect();
    await addApplications(db, count)
      .then(() => work(app, db))
      .finally(() => db.end());
  });
}

async function timed(request: () => Promise<Response>): Promise<number> {
  const start = performance.now();
  const answer = await request();
  await answer.arrayBuffer();
  if (!answer.ok) throw new Error(`${answer.url} answered ${answer.status}`);
  return performance.now() - start;
}

function search(stored: number): Promise<void> {
  return withApplications(stored, async (app, db) => {
    await db.query(`
      insert into cv_texts select id, 'ready', text || ' ' || own, words || own::tsvector
      from job_applications join samples on n = cv_file_size % ${DISTINCT_CVS}, concat('matricola', cv_file_size, 'x') own
      on conflict do nothing`);
    await db.query('vacuum analyze');
    const get = await signIn(app);
    async function median(path: string): Promise<number> {
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++) times.push(await timed(() => get(path)));
      return percentile(times.slice(WARM_UP), 50);
    }
    const baselines = { 'no search': await median('job-applications') };
    for (const [place, path] of Object.entries({ List: 'job-applications', Header: 'search' })) {
      for (const [name, q] of Object.entries(SEARCHES)) {
        const value = await median(`${path}?${new URLSearchParams({ q })}`);
        printResult({ label: `${place}, ${name}`, value, unit: 'ms', baselines, target: { atMost: 100 } });
      }
    }
  });
}

function backlog(waiting: number): Promise<void> {
  return withApplications(waiting, async (app, db) => {
    async function visit(): Promise<number[]> {
      await sleep(50);
      return Promise.all(['/careers', '/api/job-positions'].map((path) => timed(() => fetch(app.url + path))));
    }
    await visit();
    const idle: number[] = [];
    for (let round = 0; round < ROUNDS; round++) idle.push(...(await visit()));
    const [start, before] = [performance.now(), peakMebibytes(app.child.pid)];
    await db.query(`select graphile_worker.add_job('cvs.read')`);
    const busy: number[] = [];
    const countRead = `select count(*)::int as read, count(*) filter (where state <> 'ready')::int as failed from cv_texts`;
    for (let read = 0; read < waiting; ) {
      busy.push(...(await visit()));
      const [counts] = (await db.query(countRead)).rows;
      if (counts.failed > 0) throw new Error('A CV could not be read');
      read = counts.read;
    }
    printResult({
      label: `Reading ${waiting} CVs`,
      value: (performance.now() - start) / 1000,
      unit: 's',
      baselines: {},
    });
    printResult({
      label: 'Peak memory added',
      value: peakMebibytes(app.child.pid) - before,
      unit: 'MiB',
      baselines: {},
    });
    printResult({
      label: 'Slowest public request meanwhile',
      value: Math.max(...busy),
      unit: 'ms',
      baselines: { idle: Math.max(...idle) },
      target: { atMost: 250 },
    });
  });
}

export const benchmark: Benchmark<'stored' | 'waiting'> = {
  description: 'Searching inside CVs of two pages, and the public site while a backlog of them is read',
  options: {
    stored: { help: 'CVs to search through', value: 10_000 },
    waiting: { help: 'CVs in the backlog', value: 1000 },
  },
  async run({ stored, waiting }) {
    await search(stored);
    await backlog(waiting);
  },
};
