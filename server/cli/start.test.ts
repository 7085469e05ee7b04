import { once } from 'node:events';
import { existsSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ensureBuilt } from '../../tests/support/build';
import { BUILT_CLI, cli, type Env, freePort, READY, run, startServer } from '../../tests/support/cli';
import { createTestDatabase } from '../../tests/support/database';
import { installCopy, NOBODY } from '../../tests/support/installed-copy';
import { startRelay } from '../../tests/support/relay';
import { query } from '../../tests/support/scratch-cluster';
import { openCluster } from '../platform/cluster/cluster';

const contact = (name: string) =>
  JSON.stringify({
    firstName: name,
    lastName: 'Rossi',
    email: 'anna@example.com',
    service: 'generale',
    message: 'Vorrei qualche informazione.',
  });
const json = { 'Content-Type': 'application/json' };
const statusOf = (url: string, init?: RequestInit) =>
  fetch(url, init).then(
    (response) => response.status,
    () => 'refused',
  );

beforeAll(ensureBuilt, 120_000);

/** A server that is stopped even when its test fails. */
async function start(env: Env) {
  const server = await startServer(env);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

async function scratchFolder() {
  const folder = await fs.mkdtemp('/tmp/bastione-start-');
  onTestFinished(() => fs.rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs `start` on a pseudo-terminal, where typing Ctrl-C signals every process in the foreground. */
async function startOnTerminal(env: Record<string, string>) {
  const command = [process.execPath, BUILT_CLI, 'start'];
  const args =
    process.platform === 'darwin'
      ? ['-q', '/dev/null', ...command]
      : ['-qec', `exec ${command.map((word) => `"${word}"`).join(' ')}`, '/dev/null'];
  const terminal = run(['script', ...args], { PORT: String(await freePort()), ...env }, { stdio: 'pipe' });
  await terminal.waitFor(/Ctrl-C/);
  terminal.child.stdin?.write('\x03');
  return terminal.finished;
}

describe('with the private cluster, under a folder closed to other users', () => {
  let parent: string;
  let env: { DATA_DIR: string };
  const postgresRuns = () => existsSync(join(env.DATA_DIR, 'postgres/postmaster.pid'));

  async function storedNames() {
    const cluster = await openCluster({ dataDir: env.DATA_DIR, create: false, report() {} });
    const rows = await query(cluster.url, 'select first_name from contact_requests').finally(cluster.release);
    return rows.map((row) => row.first_name);
  }

  beforeAll(async () => {
    parent = await fs.mkdtemp('/tmp/bastione-start-');
    env = { DATA_DIR: join(parent, 'data') };
    await (await startServer(env)).stop();
  });

  afterAll(async () => {
    await fs.rm(await fs.realpath(join(env.DATA_DIR, 'postgres')), { recursive: true });
    await fs.rm(parent, { recursive: true });
  });

  test('says where it is and how to sign in, and outlives commands and a database stop', async () => {
    const server = await start(env);
    expect(server.output()).toContain(`running at ${server.url}`);
    expect(server.output()).toContain(env.DATA_DIR);
    expect(server.output()).toContain('login-link');
    expect(server.output()).not.toContain('token=');

    const pidFile = join(env.DATA_DIR, 'postgres/postmaster.pid');
    const pid = Number.parseInt(await fs.readFile(pidFile, 'utf8'), 10);
    expect((await cli(['login-link'], server.env).finished).code).toBe(0);
    expect(Number.parseInt(await fs.readFile(pidFile, 'utf8'), 10)).toBe(pid);

    process.kill(pid, 'SIGINT');
    await server.waitFor(/PostgreSQL is back/);
    await expect.poll(() => statusOf(`${server.url}/api/health`)).toBe(200);
    expect((await server.stop()).code).toBe(0);
    expect(postgresRuns()).toBe(false);
  });

  test('after kill -9 the next start works, with nothing lost', async () => {
    const killed = await start(env);
    const sent = await statusOf(`${killed.url}/api/contact`, { method: 'POST', headers: json, body: contact('Prima') });
    await killed.stop('SIGKILL');
    expect(sent).toBe(201);

    const server = await start(killed.env);
    expect(await storedNames()).toContain('Prima');
    await server.stop();
    expect(postgresRuns()).toBe(false);
  });

  test('a link made with no server running signs in, and SIGTERM finishes a request in flight', async () => {
    const link = await cli(['login-link'], env).finished;
    expect(link.stdout).toMatch(/^http:\/\/localhost:3000\/login#token=\S+\n$/);
    expect(postgresRuns()).toBe(false);

    const server = await start(env);
    const body = JSON.stringify({ token: link.stdout.trim().split('=')[1] });
    expect((await fetch(`${server.url}/api/login/link`, { method: 'POST', headers: json, body })).ok).toBe(true);

    const unused = connect(server.port, '127.0.0.1').on('error', () => {});
    const slow = request(`${server.url}/api/contact`, { method: 'POST', headers: { ...json, Expect: '100-continue' } });
    await once(slow, 'continue');
    server.child.kill('SIGTERM');
    await server.waitFor(/Stopping/);
    await expect.poll(() => statusOf(`${server.url}/api/health`)).toBe('refused');
    const [response] = await once(slow.end(contact('In volo')), 'response');

    expect(response.statusCode).toBe(201);
    expect((await server.finished).code).toBe(0);
    expect(await storedNames()).toContain('In volo');
    unused.destroy();
  });

  test('on a terminal it prints a sign-in link, and Ctrl-C stops everything', async () => {
    const { code, stdout } = await startOnTerminal(env);
    expect(stdout).toMatch(/Sign in +http:\/\/localhost:\d+\/login#token=/);
    expect(code).toBe(0);
    expect(postgresRuns()).toBe(false);
  });

  test('with OIDC it prints no link, even on a terminal', async () => {
    const issuer = `http://127.0.0.1:${await freePort()}`;
    const { stdout } = await startOnTerminal({
      ...env,
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: 'a',
      OIDC_CLIENT_SECRET: 'b',
    });
    expect(stdout).toMatch(/Sign in +http:\/\/localhost:\d+\/admin/);
    expect(stdout).not.toContain('token=');
  });

  test('an interrupted command that was the last user stops the cluster', async () => {
    const cluster = await openCluster({ dataDir: env.DATA_DIR, create: false, report() {} });
    const blocker = new pg.Client(cluster.url).on('error', () => {});
    await blocker.connect();
    await blocker.query('begin; lock login_links');
    const command = cli(['login-link'], env);
    await expect.poll(() => query(cluster.url, 'select from pg_locks where not granted')).toHaveLength(1);
    await cluster.release();

    expect(await command.stop('SIGINT')).toEqual({ code: 130, stdout: '', stderr: '' });
    expect(postgresRuns()).toBe(false);
  });

  test('stopped while still starting, it leaves nothing running', async () => {
    const starting = cli(['start'], { ...env, PORT: String(await freePort()) });
    await starting.waitFor(/Starting PostgreSQL/);
    expect((await starting.stop('SIGINT')).code).toBe(0);
    expect(postgresRuns()).toBe(false);
  });
});

test('an ordinary user runs it outside the checkout, with no development dependency', async () => {
  const folder = await scratchFolder();
  const command = installCopy(folder);
  const home = join(folder, 'home');
  await fs.mkdir(home, { mode: 0o700 });
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  if (user) await fs.chown(home, user.uid, user.gid);

  const port = await freePort();
  const server = run([...command, 'start'], { HOME: home, PORT: String(port) }, user);
  await server.waitFor(READY);
  expect(server.output()).toContain(join(home, '.local/share/bastione/postgres'));
  expect(await statusOf(`http://localhost:${port}/api/health`)).toBe(200);
  expect((await server.stop()).code).toBe(0);
}, 60_000);

test('with DATABASE_URL it migrates an empty database, and leaves DATA_DIR alone', async () => {
  const database = await createTestDatabase({ empty: true });
  const env = { DATABASE_URL: database.url, DATA_DIR: await scratchFolder() };
  expect((await cli(['login-link'], env).finished).stderr).toMatch(/^The database is not set up.*\n$/);

  const server = await start(env);
  expect(await statusOf(`${server.url}/api/health`)).toBe(200);
  await server.stop();
  expect(await fs.readdir(env.DATA_DIR)).toEqual([]);
  await database.drop();
});

test('it waits for a DATABASE_URL that is away, answering 503, but not for one that is wrong', async () => {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  const [databasePort, port] = [await freePort(), await freePort()];
  const { username, pathname } = new URL(database.url);
  const DATABASE_URL = `postgres://${username}:segreta@127.0.0.1:${databasePort}${pathname}`;
  const server = cli(['start'], { DATABASE_URL, PORT: String(port) });
  onTestFinished(async () => void (await server.stop()));
  const stopped = cli(['start'], { DATABASE_URL, PORT: String(await freePort()) });
  await Promise.all([server, stopped].map((one) => one.waitFor(/ECONNREFUSED.*\nTrying again/)));
  expect(await statusOf(`http://localhost:${port}/api/health`)).toBe(503);
  expect((await stopped.stop()).code).toBe(0);

  onTestFinished((await startRelay(database.url, databasePort)).close);
  const wrong = cli(['start'], { DATABASE_URL: `${DATABASE_URL}_typo`, PORT: String(await freePort()) });
  await server.waitFor(READY);
  expect(await statusOf(`http://localhost:${port}/api/health`)).toBe(200);
  expect(server.output()).not.toContain('segreta');
  expect(await wrong.finished).toMatchObject({ code: 1, stderr: expect.stringMatching(/not exist.\nCreate that/) });
});
