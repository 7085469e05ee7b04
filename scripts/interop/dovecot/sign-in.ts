import { setTimeout as sleep } from 'node:timers/promises';
import { cli, type Env } from '../../../tests/support/cli';
import { eventually, type Finding } from '../../faults/measures';
import { MINUTE_MS, type Office, type Story } from './office';
import { PASSWORD } from './server';

const WRONG_PASSWORD = 'last-years-password';

/** Waits until the mailbox is recorded as failing, and answers why. */
export async function failureOf(office: Office, timeoutMs = MINUTE_MS): Promise<string | undefined> {
  const read = async (): Promise<string | undefined> =>
    (await office.sql<{ failure: string }>('select failure from mailboxes where failure is not null'))[0]?.failure;
  await eventually(async () => (await read()) !== undefined, timeoutMs, 250);
  return read();
}

async function doctorSays(office: Office, promise: string, changes: Env, expected: RegExp): Promise<Finding> {
  const { stdout } = await cli(['doctor'], office.env(changes)).finished;
  const line = stdout.split('\n').find((text) => expected.test(text));
  if (!line) console.error(stdout);
  const seen =
    line
      ?.trim()
      .replace(/\s+/g, ' ')
      .replace(/:\d{4,5}\b/, '') ?? 'no such line';
  return { promise, seen, holds: line !== undefined && !stdout.includes(WRONG_PASSWORD) };
}

export const passwords: Story = async (office) => {
  const { dovecot } = office;
  const wrong = { IMAP_URL: dovecot.url(WRONG_PASSWORD) };
  const app = await office.startApp(wrong);
  await office.deliver('Attesa');
  const failure = await failureOf(office);
  await sleep(MINUTE_MS / 2);
  const tries = dovecot.logged(/auth failed/);
  const findings = [
    {
      promise: 'A refused password is reported, backs off and stays out of the log',
      seen: `${failure}; ${tries} try in 30 s`,
      holds: failure === 'credentials' && tries === 1 && !app.output().includes(WRONG_PASSWORD),
    },
    await doctorSays(office, '`doctor` names the refused password', wrong, /FAIL.*password/),
  ];
  await app.stop();
  await office.startApp({ IMAP_URL: dovecot.url(PASSWORD) });
  return [...findings, await office.expectOnce('A start with the right password reads what waited', ['Attesa'])];
};

export const tokens: Story = async (office) => {
  const { dovecot, provider } = office;
  const env = { ...provider.env, IMAP_URL: dovecot.url('') };
  await office.startApp(env);
  await office.deliver('Con token');
  const first = await office.expectOnce('With no password, it signs in by XOAUTH2', ['Con token']);
  const byToken = dovecot.logged(/Login: .*method=XOAUTH2/);

  await dovecot.kill();
  provider.state.valid.clear();
  await office.deliver('Token nuovo');
  await dovecot.start();
  const renewed = await office.expectOnce('A revoked token is replaced', ['Token nuovo'], 2 * MINUTE_MS);
  const wrongSecret = { ...env, MAIL_OAUTH_CLIENT_SECRET: WRONG_PASSWORD };
  return [
    { ...first, holds: first.holds && byToken === 1 },
    renewed,
    await doctorSays(office, '`doctor` names a wrong client secret', wrongSecret, /FAIL.*AADSTS7000215/),
  ];
};
