import { once } from 'node:events';
import * as fs from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { version } from '../../package.json' with { type: 'json' };
import { ensureBuilt } from '../../tests/support/build';
import { cli, freePort } from '../../tests/support/cli';

let cwd: string;
const bastione = (args: string[], env = {}) => cli(args, { DATA_DIR: 'data', ...env }, { cwd }).finished;

beforeAll(ensureBuilt, 120_000);
beforeEach(async () => {
  cwd = await fs.mkdtemp(join(tmpdir(), 'bastione-cli-'));
});
afterEach(() => fs.rm(cwd, { recursive: true }));

test('--version and --help answer, and an unknown command is refused', async () => {
  expect((await bastione(['--version'])).stdout).toBe(`${version}\n`);
  expect((await bastione(['--help'])).stdout).toMatch(/start[\s\S]*login-link/);
  expect(await bastione(['strat'])).toMatchObject({ code: 1, stderr: expect.stringContaining('Did you mean start?') });
});

test('a taken port gets one line, before anything is created', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  const { port } = taken.address() as AddressInfo;
  const outcome = await bastione(['start'], { PORT: String(port) });
  taken.close();

  const stderr = `Port ${port} is already in use. Stop what is using it, or set PORT to another.\n`;
  expect(outcome).toEqual({ code: 1, stdout: '', stderr });
  expect(await fs.readdir(cwd)).toEqual([]);
});

test('.env is read as Windows saves it, the environment wins, and a wrong value is named', async () => {
  await fs.writeFile(join(cwd, '.env'), '\uFEFFPORT=ottanta\r\n# Note\r\nHOST="127.0.0.1"\r\nLOG_LEVEL=loud\r\n');
  const { code, stderr } = await bastione(['start'], { LOG_LEVEL: 'warn' });
  expect([code, stderr]).toEqual([1, 'PORT must be a whole number from 1 to 65535.\n']);
});

test.each([
  ['a line of spaces', Buffer.from('HOST=127.0.0.1\n  \nPUBLIC_URL=nowhere\n')],
  ['indented lines', Buffer.from('  # Note\n\tPUBLIC_URL = nowhere\n')],
  ['UTF-16', Buffer.from('\uFEFFPUBLIC_URL=nowhere\r\n', 'utf16le')],
])('.env loses no variable to %s', async (_what, content) => {
  await fs.writeFile(join(cwd, '.env'), content);
  expect((await bastione(['login-link'])).stderr).toMatch(/^PUBLIC_URL must/);
});

test('.env.example is valid with every line uncommented, and names the documented variables', async () => {
  const example = await fs.readFile('.env.example', 'utf8');
  await fs.writeFile(join(cwd, '.env'), example.replace(/^# (?=\w+=)/gm, ''));
  expect((await bastione(['login-link'], { DATABASE_URL: '' })).stderr).toMatch(/^There is no database in .*\n$/);
  expect(await fs.readdir(cwd)).toEqual(['.env']);

  const variables = (await fs.readFile('server/platform/config.ts', 'utf8')).match(/(?<=^ {2})[A-Z_]+(?=:)/gm) ?? [];
  const docs = await fs.readFile('docs/running/configuration.md', 'utf8');
  expect(variables).toContain('PORT');
  expect(variables.filter((name) => !example.includes(`# ${name}=`) || !docs.includes(`\`${name}\``))).toEqual([]);
});

test('an unreachable DATABASE_URL is named, without its password', async () => {
  const DATABASE_URL = `postgres://anna:segreta@127.0.0.1:${await freePort()}/site`;
  const { code, stderr } = await bastione(['login-link'], { DATABASE_URL });
  expect(code).toBe(1);
  expect(stderr).toMatch(/DATABASE_URL cannot be reached: connect ECONNREFUSED .*\nCheck that the server is up.*\n$/);
  expect(stderr).not.toContain('segreta');
});

test('a DATA_DIR that is a file is named', async () => {
  await fs.writeFile(join(cwd, 'data'), '');
  const { code, stderr } = await bastione(['start'], { PORT: String(await freePort()) });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/DATA_DIR cannot be used: .*\n$/)]);
});
