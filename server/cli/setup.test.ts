import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { identityToRecipient } from 'age-encryption';
import { parse } from 'dotenv';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { scratchDatabase, scratchFolder } from '../../tests/support/backups';
import { ensureBuilt } from '../../tests/support/build';
import { cli, freePort } from '../../tests/support/cli';
import { query } from '../../tests/support/scratch-cluster';
import { startSmtp } from '../../tests/support/smtp';
import { setup } from './setup';

const PASSWORD = `Pa$word9 #"it's"/@`;
const REQUIRED = ['--domain', 'www.example.com', '--admin-email', 'Owner@Example.com'];
const SECRET_KEY = /^AGE-SECRET-KEY-\w+$/m;
const [ENTER, DOWN] = ['\r', '\u001b[B'];

const smtp = await startSmtp({ password: PASSWORD });
const mailServer = smtp.url.split('@').at(-1);
const deadStore = `127.0.0.1:${await freePort()}/bucket`;
beforeAll(ensureBuilt, 120_000);
afterAll(smtp.down);

const runIn = (cwd: string, ...args: string[]) => cli(['setup', ...args], {}, { cwd }).finished;
const read = (folder: string, name: string) => fs.readFile(join(folder, name), 'utf8');

test('flags write three files, and a second run changes only what it is told to, and only when forced', async () => {
  const parent = await scratchFolder();
  const out = join(parent, 'my 100% site');
  const mail = ['--smtp-url', `smtp://bastione:${PASSWORD}@${mailServer}`, '--mail-from', "D'Alì #1 <a@example.com>"];
  const first = await runIn(
    parent,
    ...REQUIRED,
    ...mail,
    '--cdn-ranges',
    '192.0.2.0/24',
    '--user',
    'web',
    '--out',
    out,
  );
  expect(first).toMatchObject({ code: 0, stdout: expect.stringMatching(/No store is set[\s\S]*login-link/) });
  expect(first.stdout + first.stderr).not.toContain('word9');
  expect([smtp.seen.connections, smtp.messages.length]).toEqual([1, 0]);
  expect((await fs.readdir(parent, { recursive: true })).length).toBe(4);
  const env = parse(await read(out, '.env'));
  expect(env).toMatchObject({
    PUBLIC_URL: 'https://www.example.com',
    ADMIN_EMAIL: 'owner@example.com',
    MAIL_FROM: "D'Alì #1 <a@example.com>",
    TRUST_PROXY: '2',
  });
  const unit = await read(out, 'bastione.service');
  expect(unit).toContain(`\nWorkingDirectory=${parent}/my 100%% site\n`);

  await fs.appendFile(join(out, '.env'), '# Mine\nLOG_LEVEL=warn\n');
  await fs.chmod(join(out, '.env'), 0o644);
  const refused = await runIn(out, ...REQUIRED);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/already has \.env.*--force/) });

  const store = ['--force', '--skip-checks', '--backup-s3-url', `http://key:se/cret@${deadStore}`];
  const [key] = SECRET_KEY.exec((await runIn(out, ...store, '--port', '4000')).stdout);
  expect((await runIn(out, ...store)).stdout).not.toMatch(SECRET_KEY);
  const text = await read(out, '.env');
  expect(parse(text)).toMatchObject({ ...env, LOG_LEVEL: 'warn', BACKUP_RECIPIENTS: await identityToRecipient(key) });
  expect(text).toContain('# Mine');
  expect(text).not.toContain(key);
  expect((await fs.stat(join(out, '.env'))).mode & 0o777).toBe(0o600);
  expect(await read(out, 'Caddyfile')).toMatch(/reverse_proxy 127.0.0.1:4000[\s\S]*\ttrusted_proxies 192.0.2.0\/24\n/);
  expect(await read(out, 'bastione.service')).toBe(unit);

  await fs.rm(join(out, 'Caddyfile'));
  await expect(setup({ out, force: true }, null), 'the CDN is not forgotten').rejects.toThrow(/--cdn-ranges/);
});

test.each([
  [{ domain: undefined }, /give --domain\./],
  [{ adminEmail: 'nobody' }, /^ADMIN_EMAIL must be/],
  [{ backupRecipients: 'AGE-SECRET-KEY-1HUNTER2' }, /^BACKUP_RECIPIENTS must be/],
  [{ cdnRanges: '0.0.0.0/0' }, /^--cdn-ranges/],
  [{ user: 'web\nUser=root' }, /^--user/],
  [{ dataDir: '/srv/a\nb' }, /^DATA_DIR cannot be written/],
  [{ smtpUrl: `smtp://bastione:hunter2@${mailServer}` }, /Wrong password[\s\S]*--skip-checks/],
  [{ backupS3Url: `http://key:hunter2@${deadStore}` }, /ECONNREFUSED[\s\S]*--skip-checks/],
])('%j is refused with its cause, and nothing is written', async (flags, cause) => {
  const out = await scratchFolder();
  const given = { out, domain: 'example.com', adminEmail: 'a@example.com', ...flags };
  const { message } = await setup(given, null).catch((error) => error);
  expect(message).toMatch(cause);
  expect(message).not.toMatch(/hunter2/i);
  expect(await fs.readdir(out)).toEqual([]);
});

/** Types each answer once its question has come up, and answers all that was shown. */
async function converse(out: string, script: [question: string, keys: string][]) {
  const quiet = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  const terminal = { input: new PassThrough(), output: Object.assign(new PassThrough(), { columns: 200 }) };
  let [shown, unanswered] = ['', ''];
  terminal.output.on('data', (bytes) => {
    shown += stripVTControlCharacters(String(bytes));
    unanswered += String(bytes);
    if (!script[0] || !unanswered.includes(script[0][0])) return;
    const [, keys] = script.shift();
    unanswered = '';
    setImmediate(() => terminal.input.write(keys));
  });
  await setup({ out }, terminal);
  return shown;
}

test('the questions catch slips, hide secrets, and show the key before anything is written', async () => {
  const out = await scratchFolder();
  const shown = await converse(out, [
    ['Domain', `example${ENTER}`],
    ['The domain must be', `.com${ENTER}`],
    ['e-mail address', `owner@example.com${ENTER}`],
    ['Mail server', mailServer + ENTER],
    ['Its user', `bastione${ENTER}`],
    ['Its password', `wrong${ENTER}`],
    ['Who mail comes from', ENTER],
    ['Correct it', ENTER],
    ['Mail server', ENTER],
    ['Its user', ENTER],
    ['Its password', PASSWORD + ENTER],
    ['Who mail comes from', ENTER],
    ['S3 bucket', `http://${deadStore}${ENTER}`],
    ['access key', `key${ENTER}`],
    ['secret key', `se/cret${ENTER}`],
    ['Correct it', DOWN + ENTER],
    ['Make one now', ENTER],
    ['Have you saved it', 'y'],
  ]);
  expect(shown).toContain('The mail server works.');
  expect(shown).not.toMatch(/word9|se\/cret/);
  const written = await read(out, '.env');
  expect(parse(written)).toMatchObject({
    PUBLIC_URL: 'https://example.com',
    BACKUP_S3_URL: `http://key:se%2Fcret@${deadStore}`,
    BACKUP_RECIPIENTS: await identityToRecipient(SECRET_KEY.exec(shown)[0]),
  });

  await expect(converse(out, [['Update?', ENTER]])).rejects.toThrow('Stopped. Nothing was written.');
  const interrupted = converse(out, [
    ['Update?', 'y'],
    ['Domain', '\u0003'],
  ]);
  await expect(interrupted).rejects.toThrow('Stopped. Nothing was written.');
  expect(await read(out, '.env')).toBe(written);
});

test('a migration that fails ends with the status that the unit does not restart on', async () => {
  const folder = await scratchFolder();
  await runIn(folder, ...REQUIRED);
  const DATABASE_URL = await scratchDatabase();
  await query(DATABASE_URL, 'create table contact_requests ()');
  const { code } = await cli(['start'], { DATABASE_URL, PORT: String(await freePort()) }).finished;
  expect(await read(folder, 'bastione.service')).toContain(`RestartPreventExitStatus=${code}\n`);
});
