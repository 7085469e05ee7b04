import { once } from 'node:events';
import * as fs from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { appForTests } from '../../tests/support/app';
import { hostedDatabase, scratchDatabase, scratchFolder } from '../../tests/support/backups';
import { ensureBuilt } from '../../tests/support/build';
import { cli, freePort } from '../../tests/support/cli';
import { startProvider } from '../../tests/support/oidc-provider';
import { fixture } from '../../tests/support/requests';
import { query } from '../../tests/support/scratch-cluster';
import { startSmtp } from '../../tests/support/smtp';

const app = appForTests();
const feeds = createServer((req, res) =>
  req.url === '/s3cret.ics' ? res.end(fixture('calendars/google.ics')) : res.writeHead(404).end(),
).listen(0, '127.0.0.1');
await once(feeds, 'listening');
const feedsUrl = `http://127.0.0.1:${feeds.address().port}`;
const smtp = await startSmtp({ password: 's3cret' });
const smtpWith = (password: string) => Object.assign(new URL(smtp.url), { username: 'site', password }).href;

beforeAll(ensureBuilt, 120_000);
afterAll(() => Promise.all([feeds.close(), smtp.down()]));

const doctor = async (env) => cli(['doctor'], { PORT: String(await freePort()), ...env }).finished;

test('a working set-up passes, with the launch checklist as warnings', async () => {
  const provider = await startProvider(app.url);
  onTestFinished(provider.stop);
  const { code, stdout } = await doctor({
    ...provider.env,
    PUBLIC_URL: app.url,
    DATABASE_URL: app.databaseUrl,
    SMTP_URL: smtpWith('s3cret'),
    BUSY_CALENDAR_URLS: `${feedsUrl}/s3cret.ics`,
  });
  expect(stdout).toMatch(/ok +All \d+ migrations[\s\S]*ok +The site answers[\s\S]*ok +.* signs in through/);
  expect(stdout).toMatch(/ok +.* accepts our connection[\s\S]*ok +Calendar 1 .* is readable/);
  expect(stdout).toMatch(/warn +With DATABASE_URL[\s\S]*warn +.*VAT.*\n +→ .*\/admin\/settings\/company/);
  expect(stdout).not.toContain('s3cret');
  expect(code).toBe(0);
});

test('a sender that the mail server refuses is named, its domain is checked, and nothing is sent', async () => {
  smtp.setFault({ at: 'recipient', code: 553, text: '5.7.1 Sender address rejected: not owned by user' });
  onTestFinished(() => smtp.setFault(null));
  const MAIL_FROM = 'info@azienda.it';
  const { stdout } = await doctor({ DATABASE_URL: app.databaseUrl, SMTP_URL: smtpWith('s3cret'), MAIL_FROM });
  expect(stdout).toMatch(/warn .*azienda.it. Found: domain-not-found/);
  expect(stdout).toMatch(/FAIL .*doesn’t accept the sender.*not owned by user\n +→ Set MAIL_FROM/);
  expect(smtp.messages).toEqual([]);
});

test('each broken part is named with its remedy, and no secret is printed', async () => {
  const { code, stdout } = await doctor({
    PUBLIC_URL: `https://127.0.0.1:${await freePort()}`,
    DATABASE_URL: `postgres://site:s3cret@127.0.0.1:${await freePort()}/site`,
    SMTP_URL: smtpWith('old-s3cret'),
    OIDC_ISSUER: feedsUrl,
    OIDC_CLIENT_ID: 'site',
    OIDC_CLIENT_SECRET: 's3cret',
    BUSY_CALENDAR_URLS: `${feedsUrl}/old-s3cret.ics`,
    COUNTRY_HEADER: 'CF-IPCountry',
  });
  expect(stdout).toMatch(/FAIL .*cannot be reached: connect ECONNREFUSED.*\n +→ .*DATABASE_URL/);
  expect(stdout).toMatch(/warn +The site does not answer[\s\S]*→ Set TRUST_PROXY to[\s\S]*COUNTRY_HEADER is ignored/);
  expect(stdout).toMatch(/FAIL +Discovery .*HTTP 404.*\n +→ OIDC_ISSUER/);
  expect(stdout).toMatch(/FAIL .*didn’t accept the user and password.*\n +→ Check SMTP_URL/);
  expect(stdout).toMatch(/FAIL +Calendar 1 .*\(404\).*\n +→ .*BUSY_CALENDAR_URLS/);
  expect(stdout).not.toContain('s3cret');
  expect([code, stdout.trim().split('\n').at(-1)]).toEqual([1, 'Failures: 4. Warnings: 5.']);
});

test('wrong variables are all named', async () => {
  const { code, stdout } = await doctor({ TRUST_PROXY: 'yes', SMTP_URL: 'localhost' });
  expect([code, stdout]).toEqual([1, expect.stringMatching(/FAIL +SMTP_URL must[\s\S]*FAIL +TRUST_PROXY must/)]);
});

test('it creates no cluster, and reports a failed backup and a BACKUP_DIR that cannot be written', async () => {
  const DATA_DIR = await scratchFolder();
  const failure = join(DATA_DIR, 'backup-failure.txt');
  await fs.writeFile(failure, 'The disk is full.');
  const { stdout } = await doctor({ DATA_DIR, BACKUP_DIR: join(failure, 'backups') });
  expect(stdout).toMatch(/warn +There is no database[\s\S]*FAIL .*The disk is full[\s\S]*FAIL .* is not a folder/);
  expect(await fs.readdir(DATA_DIR)).toEqual(['backup-failure.txt']);
});

test('it tells a role that cannot migrate and a database from a newer release, and changes neither', async () => {
  const [unowned, newer] = [new URL(await scratchDatabase()), await scratchDatabase({ empty: false })];
  const asStranger = Object.assign(new URL(unowned), { username: new URL(await hostedDatabase()).username });
  await query(newer, `insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 1)`);
  const [first, second] = await Promise.all([asStranger.href, newer].map((DATABASE_URL) => doctor({ DATABASE_URL })));
  expect(first.stdout).toMatch(/FAIL +This role may not create tables[\s\S]*warn +0 of \d+ migrations/);
  expect(second.stdout).toMatch(/FAIL +A newer release/);
  expect(await query(newer, 'select from secrets')).toEqual([]);
});

test('invited members with no way to get a link are a warning', async () => {
  await app.member('sales');
  const { stdout } = await doctor({ DATABASE_URL: app.databaseUrl });
  expect(stdout).toMatch(/warn +Invited members \(1\).*\n +→ .*login-link EMAIL/);
});
