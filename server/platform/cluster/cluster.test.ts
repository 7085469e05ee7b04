import { existsSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { query } from '../../../tests/support/scratch-cluster';
import { openCluster } from './cluster';

let parent: string;
let dataDir: string;
let directory: string;

const open = (options = {}) => openCluster({ dataDir, create: false, durable: false, report() {}, ...options });
const pidFile = () => join(directory, 'postmaster.pid');
const notes = (url: string) => query(url, 'select text from notes');

beforeAll(async () => {
  // A closed parent, and a name that is too long and too odd for a socket.
  parent = await fs.mkdtemp(join(tmpdir(), 'bastione-cluster-'));
  dataDir = join(parent, `l'archivio di Niccolò, "$HOME" ${'x'.repeat(100)}`);
  const [first, second] = await Promise.all([open({ create: true }), open({ create: true })]);
  directory = first.directory;
  await query(second.url, `create table notes as select 'kept' as text`);
  await Promise.all([first.release(), second.release()]);
});

afterAll(async () => {
  for (const path of [parent, directory]) await fs.rm(path, { recursive: true, force: true });
});

test('two first starts make one cluster, and it stops when both leave together', async () => {
  expect(await fs.readdir(dataDir)).toEqual(['postgres']);
  expect(existsSync(pidFile())).toBe(false);
});

test('speaks UTF-8, and listens only inside a folder closed to other users', async () => {
  const cluster = await open();
  const [row] = await query(
    cluster.url,
    `select current_setting('server_encoding') as encoding, lower('NICCOLÒ') as folded,
       current_setting('listen_addresses') as addresses`,
  );
  const socket = await fs.stat(join(directory, '.s.PGSQL.5432'));
  await cluster.release();
  expect(row).toEqual({ encoding: 'UTF8', folded: 'niccolò', addresses: '' });
  expect([socket.mode & 0o777, (await fs.stat(directory)).mode & 0o777]).toEqual([0o700, 0o700]);
});

test('keeps the values of a failed statement out of its log', async () => {
  const cluster = await open();
  await expect(query(cluster.url, `select 'anna@example.com'::uuid`)).rejects.toThrow('anna@example.com');
  await cluster.release();
  expect(await fs.readFile(join(directory, 'server.log'), 'utf8')).not.toContain('anna@example.com');
});

test('runs until its last user leaves, whoever started it', async () => {
  const starter = await open();
  const joiner = await open();
  await starter.release();
  expect(await notes(joiner.url)).toEqual([{ text: 'kept' }]);
  await joiner.release();
  expect(existsSync(pidFile())).toBe(false);
});

test.each(['SIGINT', 'SIGKILL'])('comes back at the same address after PostgreSQL gets %s', async (signal) => {
  const lines: string[] = [];
  const cluster = await open({ report: (line: string) => lines.push(line) });
  process.kill(Number.parseInt(await fs.readFile(pidFile(), 'utf8'), 10), signal);
  await expect.poll(() => lines, { timeout: 25_000 }).toContain('PostgreSQL is back.');
  expect(await notes(cluster.url)).toEqual([{ text: 'kept' }]);
  await cluster.release();
});

test('starts when a lock file left by a power cut names another living program', async () => {
  await fs.writeFile(pidFile(), `${process.pid}\n${directory}\n`);
  const cluster = await open();
  expect(await notes(cluster.url)).toEqual([{ text: 'kept' }]);
  await cluster.release();
});

test('creates nothing unless asked to', async () => {
  const absent = join(parent, 'absent');
  await expect(open({ dataDir: absent })).rejects.toThrow(`There is no database in ${absent}`);
  expect(existsSync(absent)).toBe(false);
});

test('does not replace a database whose disk is missing', async () => {
  const unplugged = await fs.mkdtemp(join(parent, 'unplugged-'));
  await fs.symlink(join(parent, 'gone'), join(unplugged, 'postgres'));
  await expect(open({ dataDir: unplugged, create: true })).rejects.toThrow('DATA_DIR cannot be used');
});
