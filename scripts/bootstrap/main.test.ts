import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { run } from '../../tests/support/cli';

// A tiny project with the real bootstrap and the real npm. Its one development dependency stands in for Vite.
const VITE = `const fs = require('node:fs');
console.log('noise from the build');
if (fs.existsSync('server/broken.ts')) process.exit(3);
for (const name of ['server', 'client', 'render']) fs.mkdirSync('dist/' + name, { recursive: true });
fs.writeFileSync('dist/server/main.js', 'console.log(process.argv.slice(2).join(" "))');`;

let root: string;

function write(path: string, text: string) {
  fs.mkdirSync(dirname(join(root, path)), { recursive: true });
  fs.writeFileSync(join(root, path), text);
}

async function command(...args: string[]) {
  const env = { NODE_ENV: 'production', npm_config_offline: 'true' };
  const bootstrap = [process.execPath, join(root, 'scripts/bootstrap/main.js'), 'cli', ...args];
  const { code, stdout, stderr } = await run(bootstrap, env).finished;
  return { code, stdout, steps: stderr.match(/^.+(?=…$)/gm) ?? [] };
}

beforeAll(() => {
  root = fs.mkdtempSync(join(tmpdir(), 'bastione bootstrap-'));
  fs.cpSync('scripts/bootstrap', join(root, 'scripts/bootstrap'), { recursive: true });
  write('package.json', JSON.stringify({ type: 'module', devDependencies: { vite: 'file:tool' } }));
  write('tool/package.json', JSON.stringify({ name: 'vite', version: '1.0.0' }));
  write('tool/bin/vite.js', VITE);
  execFileSync('npm', ['install', '--package-lock-only', '--offline', '--no-audit'], { cwd: root });
});
afterAll(() => fs.rmSync(root, { recursive: true }));

test('installs and builds only what is missing or stale, and leaves standard output to the command', async () => {
  expect(await command('login-link')).toEqual({
    code: 0,
    stdout: 'login-link\n',
    steps: ['Installing dependencies', 'Building the server'],
  });
  expect((await command('start')).steps).toEqual(['Building the site']);

  write('server/a.test.ts', '');
  expect((await command('start')).steps).toEqual([]);

  write('client/a.tsx', '');
  expect((await command('start')).steps).toEqual(['Building the site']);

  write('shared/a.ts', '');
  expect((await command('start')).steps).toEqual(['Building the server', 'Building the site']);

  fs.rmSync(join(root, 'node_modules'), { recursive: true });
  expect((await command('start')).steps, 'a finished build needs no build tools').toEqual([]);
});

test('a failed build stops the command, and is tried again', async () => {
  write('server/broken.ts', '');
  expect(await command('start')).toMatchObject({ code: 3, stdout: '' });
  fs.rmSync(join(root, 'server/broken.ts'));
  expect(await command('start')).toMatchObject({ code: 0, steps: expect.arrayContaining(['Building the server']) });
});

test('two commands at once build once', async () => {
  write('server/b.ts', '');
  const both = await Promise.all([command('login-link'), command('login-link')]);
  expect(both.map(({ code }) => code)).toEqual([0, 0]);
  expect(both.flatMap(({ steps }) => steps)).toEqual(['Building the server']);
});
