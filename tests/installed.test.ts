import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import supertest from 'supertest';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { bin, bundleDependencies, dependencies, version } from '../package.json' with { type: 'json' };
import { scratchDatabase, scratchFolder } from './support/backups';
import { ensureBuilt } from './support/build';
import { freePort, READY, run } from './support/cli';
import { pdfPages } from './support/offers';
import { fixture, sendQuote } from './support/requests';

beforeAll(ensureBuilt, 120_000);

/** Unpacks what `npm pack` makes, and gives it its run-time dependencies alone, without a registry. */
async function install(folder: string) {
  execFileSync('npm', ['pack', '--silent', '--pack-destination', folder]);
  execFileSync('tar', ['-xzf', `bastione-${version}.tgz`], { cwd: folder });
  for (const name of Object.keys(dependencies).filter((name) => !bundleDependencies.includes(name))) {
    const link = join(folder, 'package/node_modules', name);
    await fs.mkdir(dirname(link), { recursive: true });
    await fs.symlink(join(process.cwd(), 'node_modules', name), link);
  }
  return [process.execPath, join(folder, 'package', bin.bastione)];
}

test('the packed product runs from another folder: pages, forms, imports, logos and PDFs', async () => {
  const folder = await scratchFolder();
  const command = await install(folder);
  const { packages } = JSON.parse(await fs.readFile(join(folder, 'package/npm-shrinkwrap.json'), 'utf8'));
  const locked = Object.keys(packages).map((path) => path.split('node_modules/').at(-1));
  expect(locked).toEqual(expect.arrayContaining([...Object.keys(dependencies), '@img/sharp-linux-arm64']));
  expect(locked.filter((name) => /^(@?typescript|moment|vite)/.test(name))).toEqual([]);
  expect(await fs.readdir('.'), 'it would shadow package-lock.json').not.toContain('npm-shrinkwrap.json');

  await run([...command, 'setup', '--domain', 'example.com', '--admin-email', 'a@example.com', '--out', folder])
    .finished;
  expect(await fs.readFile(join(folder, 'bastione.service'), 'utf8')).toContain(`${command[1]} start\n`);

  const env = { DATABASE_URL: await scratchDatabase(), PORT: String(await freePort()) };
  expect((await run([...command, '--version']).finished).stdout).toBe(`${version}\n`);
  expect((await run([...command, '--help']).finished).stdout).toMatch(/backup \[file\][\s\S]*restore[\s\S]*doctor/);
  const server = run([...command, 'start'], env);
  onTestFinished(async () => void (await server.stop()));
  await server.waitFor(READY);
  expect(server.output()).toContain('run "bastione login-link"');

  const client = supertest.agent(`http://localhost:${env.PORT}`);
  const { text } = await client.get('/en/soc').expect(200);
  expect(text).toContain('<h1');
  await client.get(/\/assets\/[\w.-]+\.js/.exec(text)[0]).expect(200);
  const quote = await sendQuote(client, { firstName: 'Łukasz' }).expect(201);

  const token = (await run([...command, 'login-link'], env).finished).stdout.trim().split('#token=')[1];
  await client.post('/api/login/link').send({ token }).expect(200);
  const leads = await client
    .post('/api/admin/contacts/import?dryRun=1')
    .attach('file', fixture('leads-clean.csv'), 'leads.csv');
  expect(leads.body.rows).not.toHaveLength(0);
  const logo = sharp({ create: { width: 96, height: 32, channels: 3, background: '#14532d' } }).png();
  await client
    .put('/api/admin/logo')
    .attach('logo', await logo.toBuffer(), 'logo.png')
    .expect(200);
  const offer = await client.post('/api/admin/offers').send({ socQuoteId: quote.body.id }).expect(201);
  const pdf = await client.get(`/api/admin/offers/${offer.body.id}/pdf`).expect(200);
  expect((await pdfPages(pdf.body))[0]).toContain('Łukasz');
}, 90_000);
