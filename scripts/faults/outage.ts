import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from '../../server/cli/demo/dice';
import { POSITION } from '../../tests/support/requests';
import { percentile } from '../bench/benchmark';
import { auditMail, auditRows } from './audit';
import { eventually, type Finding, figure, inParallel, tally, timed } from './measures';
import type { Stage } from './stage';
import { streamSubmissions } from './submissions';

const OUTAGE_MS = 8000;
const PAGE_WITHIN_MS = 3000;

type Outage = { begin(): Promise<void>; end(): Promise<void>; refusalWithinMs: number };

/** The restart leaves an app that has shown no page yet, and has never been asked for the positions. */
async function publishPosition(stage: Stage): Promise<void> {
  const cookie = await stage.signIn();
  await stage.visitor().post('/api/admin/job-positions').set('Cookie', cookie).send(POSITION).expect(201);
  await stage.app.stop();
  await stage.restart();
}

async function readEveryPage({ visitor }: Stage): Promise<Finding> {
  const { text } = await visitor().get('/sitemap.xml').expect(200);
  const paths = [...text.matchAll(/<loc>(.+?)<\/loc>/g)].map(([, address = '']) => new URL(address).pathname);
  const answers = await inParallel(paths.length, 1, (index) => timed(visitor().get(paths[index] ?? '')));
  const statuses = answers.map(({ result }) => result.status);
  const times = answers.map(({ ms }) => ms);
  return {
    promise: 'Every page of the sitemap is served, though none was opened before',
    seen: `${tally(statuses)}; median ${figure(percentile(times, 50))} ms, slowest ${figure(Math.max(...times))} ms`,
    holds:
      paths.some((path) => path.startsWith('/careers/')) &&
      statuses.every((status) => status === 200) &&
      Math.max(...times) < PAGE_WITHIN_MS,
  };
}

/** Takes PostgreSQL away under a stream of submissions, and gives it back. */
export async function playOutage(
  stage: Stage,
  dice: Dice,
  { begin, end, refusalWithinMs }: Outage,
): Promise<Finding[]> {
  await publishPosition(stage);
  const { accepted, attempts, stop } = await streamSubmissions(stage);
  const enough = dice.between(20, 40);
  await eventually(() => accepted.length >= enough);

  await begin();
  const beganAt = performance.now();
  const [pages] = await Promise.all([readEveryPage(stage), sleep(OUTAGE_MS)]);
  const during = attempts.filter(
    ({ status, startedAt, ms }) => startedAt > beganAt || (startedAt + ms > beganAt && status !== 201),
  );
  await end();

  const before = accepted.length;
  const recovery = await timed(eventually(() => accepted.length > before));
  await eventually(() => accepted.length >= before + enough);
  await stop();

  const times = during.map(({ ms }) => ms);
  return [
    pages,
    {
      promise: `Forms get 503 within ${refusalWithinMs / 1000} s`,
      seen: `${tally(during.map(({ status }) => status))}; median ${figure(percentile(times, 50))} ms, slowest ${figure(Math.max(...times))} ms`,
      holds: during.length > 0 && during.every(({ status, ms }) => status === 503 && ms < refusalWithinMs),
    },
    {
      promise: 'It recovers with no restart',
      seen: `first 201 ${figure(recovery.ms)} ms after PostgreSQL's return`,
      holds: recovery.result && attempts.every(({ status }) => status === 201 || status === 503),
    },
    await auditRows(stage, accepted),
    await auditMail(stage, accepted),
  ];
}
