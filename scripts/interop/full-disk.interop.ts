import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { rmdirSync } from 'node:fs';
import { appendFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MIB } from '@shared/rules/limits';
import { isRoot } from '../../server/platform/cluster/programs';
import { freeSpace } from '../../server/platform/disk';
import { type RunningServer, startServer } from '../../tests/support/cli';
import { sendContact, visitorOf } from '../../tests/support/requests';
import { signIn } from '../../tests/support/sign-in';
import { type Smtp, startSmtp } from '../../tests/support/smtp';
import { eventually, type Finding, inParallel, tally } from '../faults/measures';
import type { Check } from './check';
import { doctorSays } from './database/doctor';

function asRoot(...command: string[]): void {
  const [program = '', ...args] = isRoot() ? command : ['sudo', ...command];
  execFileSync(program, args, { stdio: 'inherit' });
}

async function leaveFree(disk: string, bytes: number): Promise<void> {
  await appendFile(join(disk, 'filler'), Buffer.alloc((await freeSpace(disk)).free - bytes));
}

async function send({ url }: RunningServer): Promise<number> {
  const fields = { email: `${randomBytes(6).toString('hex')}@example.com`, message: randomBytes(2000).toString('hex') };
  return (await sendContact(visitorOf(url), fields)).status;
}

async function runningLow(app: RunningServer, smtp: Smtp): Promise<Finding[]> {
  const { body } = await visitorOf(app.url)
    .get('/api/admin/disk')
    .set('Cookie', await signIn(app));
  const warnings = (): number => smtp.messages.filter(({ subject }) => subject?.includes('quasi pieno')).length;
  await eventually(() => warnings() > 0);
  const status = await send(app);
  return [
    {
      promise: 'A low disk is told in the admin and by mail while forms still work',
      seen: `low: ${body.isLow}; ${warnings()} mail; form ${status}`,
      holds: body.isLow && warnings() === 1 && status === 201,
    },
    await doctorSays('`doctor` warns', app.env, /warn [^.]*running low[^.]*/),
  ];
}

async function full(app: RunningServer, disk: string): Promise<Finding[]> {
  const healthBecomes = (status: number): Promise<boolean> =>
    eventually(async () => (await visitorOf(app.url).get('/api/health')).status === status, 60_000, 250);
  await leaveFree(disk, 0);
  const statuses = await inParallel(20, 1, () => send(app));
  const hasFailed = await healthBecomes(503);
  const diagnosis = await doctorSays('`doctor` fails', app.env, /FAIL [^.]*disk[^.]* is full/);
  await rm(join(disk, 'filler'));
  const isBack = await healthBecomes(200);
  const status = await send(app);
  return [
    {
      promise: 'With 0 bytes free, forms and health answer 503',
      seen: `${tally(statuses)}; health ${hasFailed ? 503 : 200}`,
      holds: hasFailed && statuses.includes(503) && statuses.every((one) => one === 201 || one === 503),
    },
    diagnosis,
    {
      promise: 'Given room, it recovers with no restart',
      seen: `health ${isBack ? 200 : 503}; form ${status}`,
      holds: isBack && status === 201,
    },
  ];
}

export const check: Check = {
  description: 'the private cluster on a 256 MiB disk in memory, which fills up',
  needs: { mount: '/bin/mount' },
  async run() {
    const disk = await mkdtemp(join(tmpdir(), 'bastione-disk-'));
    asRoot('mount', '-t', 'tmpfs', '-o', 'size=256m', 'tmpfs', disk);
    process.once('exit', () => {
      asRoot('umount', '--lazy', disk);
      rmdirSync(disk);
    });
    const smtp = await startSmtp();
    const env = { DATA_DIR: join(disk, 'data'), SMTP_URL: smtp.url, TRUST_PROXY: '1' };
    await (await startServer(env)).stop();
    await leaveFree(disk, 40 * MIB);
    const app = await startServer(env);
    try {
      return [...(await runningLow(app, smtp)), ...(await full(app, disk))];
    } finally {
      await Promise.all([app.stop(), smtp.down()]);
    }
  },
};
