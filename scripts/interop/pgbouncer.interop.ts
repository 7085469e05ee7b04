import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { accountForNewCluster } from '../../server/platform/cluster/account';
import { connect } from '../../server/platform/database';
import { createLogger } from '../../server/platform/logger';
import { cli, freePort, type Running, run, startServer } from '../../tests/support/cli';
import { sendContact, visitorOf } from '../../tests/support/requests';
import { query } from '../../tests/support/scratch-cluster';
import { startSmtp } from '../../tests/support/smtp';
import { eventually, type Finding, inParallel, tally } from '../faults/measures';
import type { Check } from './check';
import { doctorSays } from './database/doctor';
import { HOST, type Hosted, PASSWORD, siteUrl, startHosted } from './database/server';

const PGBOUNCER = '/usr/sbin/pgbouncer';
const FORMS = 100;

async function startPooler(postgres: Hosted, settings: string[]): Promise<Running & { url: string }> {
  const port = await freePort();
  const [users, file] = [join(postgres.directory, 'users.txt'), join(postgres.directory, `${port}.ini`)];
  writeFileSync(users, `"site" "${PASSWORD}"\n`);
  const lines = [
    ...['[databases]', `site = host=${HOST} port=${postgres.port}`],
    ...['[pgbouncer]', `listen_addr = ${HOST}`, `listen_port = ${port}`, 'unix_socket_dir ='],
    ...['auth_type = scram-sha-256', `auth_file = ${users}`, ...settings],
  ];
  writeFileSync(file, lines.join('\n'));
  // Like PostgreSQL, it refuses to run as root.
  const pooler = run([PGBOUNCER, file], {}, accountForNewCluster());
  await pooler.waitFor(/process up/);
  return { ...pooler, url: siteUrl(port) };
}

async function refusal(postgres: Hosted, roundRobin: number): Promise<Finding[]> {
  const pooler = await startPooler(postgres, ['pool_mode = transaction', `server_round_robin = ${roundRobin}`]);
  const env = { DATABASE_URL: pooler.url, PORT: String(await freePort()) };
  // Leaves it several idle connections to choose from.
  await inParallel(3, 3, () => query(pooler.url, 'select pg_sleep(0.3)'));
  const { code, stderr } = await cli(['start'], env).finished;
  const locks = await query(postgres.url, `select from pg_locks where locktype = 'advisory'`);
  const findings = [
    {
      promise: `Transaction mode${roundRobin ? ' with round robin' : ''} is refused, and no lock is left`,
      seen: `exit ${code}; ${locks.length} locks`,
      holds: code === 1 && stderr.includes('transaction mode') && locks.length === 0,
    },
    await doctorSays('`doctor` names it', env, /FAIL [^.]*pooler in transaction mode/),
  ];
  await pooler.stop('SIGQUIT');
  return findings;
}

async function settings(url: string): Promise<Finding> {
  const { pool, close } = connect(url, createLogger('silent'));
  const read = `select current_setting('jit') || ', ' || current_setting('lock_timeout') as shown`;
  const own = await inParallel(8, 8, async () => (await pool.query(read)).rows[0].shown).finally(close);
  const [next] = await query(url, read);
  return {
    promise: 'JIT is off and the lock timeout set, on the app’s connections only',
    seen: `ours: ${[...new Set(own)].join('; ')}. The next client’s: ${next?.shown}`,
    holds: own.every((shown) => shown === 'off, 5s') && next?.shown === 'on, 0',
  };
}

async function session(postgres: Hosted): Promise<Finding[]> {
  const pooler = await startPooler(postgres, ['pool_mode = session', 'default_pool_size = 25']);
  const smtp = await startSmtp();
  const env = { DATABASE_URL: pooler.url, DATA_DIR: join(postgres.directory, 'app'), TRUST_PROXY: '1' };
  const file = join(postgres.directory, 'site.backup');
  const exitOf = async (...args: string[]): Promise<number | null> => (await cli(args, env).finished).code;

  const app = await startServer({ ...env, SMTP_URL: smtp.url });
  const send = async (index: number): Promise<number> =>
    (await sendContact(visitorOf(app.url), { email: `visitor${index}@example.com` })).status;
  const statuses = await inParallel(FORMS, 25, send);
  const isMailed = await eventually(() => smtp.to('admin@example.com').length === FORMS, 120_000);
  const [backup, early] = [await exitOf('backup', file), await exitOf('restore', '--force', file)];
  await app.stop();
  const restore = await exitOf('restore', '--force', file);
  const stored = await query(siteUrl(postgres.port), 'select from contact_requests');
  const direct = await startServer({ ...env, DATABASE_URL: siteUrl(postgres.port) });
  await direct.stop();

  const findings = [
    {
      promise: 'In session mode it migrates, stores forms and runs their jobs',
      seen: `${tally(statuses)}; ${smtp.to('admin@example.com').length} notices`,
      holds: statuses.every((status) => status === 201) && isMailed,
    },
    await settings(pooler.url),
    {
      promise: 'It backs up, and restores only once the server has stopped',
      seen: `exits ${backup}, ${early} and ${restore}; ${stored.length} requests`,
      holds: backup === 0 && early === 1 && restore === 0 && stored.length === FORMS,
    },
    {
      promise: 'A direct start then waits for no lock',
      seen: direct.output().includes('Waiting') ? 'waited' : 'started at once',
      holds: !direct.output().includes('Waiting'),
    },
  ];
  await Promise.all([pooler.stop('SIGQUIT'), smtp.down()]);
  return findings;
}

export const check: Check = {
  description: 'PgBouncer in transaction mode and in session mode',
  needs: { pgbouncer: PGBOUNCER },
  async run() {
    const postgres = await startHosted({ tlsOnly: false });
    try {
      return [...(await refusal(postgres, 0)), ...(await refusal(postgres, 1)), ...(await session(postgres))];
    } finally {
      await postgres.remove();
    }
  },
};
