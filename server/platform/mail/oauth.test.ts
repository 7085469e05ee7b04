import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { startApp } from '../../../tests/support/app';
import { SENDER, sendContact } from '../../../tests/support/requests';
import { startSmtp } from '../../../tests/support/smtp';
import { entraRefusal, startTokenServer } from '../../../tests/support/token-server';
import { checkMail } from '../../cli/doctor/services';
import { loadConfig } from '../config';
import { failureOf } from './failure';
import { forgetMailToken, mailAccessToken } from './oauth';
import { sendOverSmtp } from './smtp';

const MAILBOX = 'info@example.com';
const provider = await startTokenServer(MAILBOX);
const smtp = await startSmtp({ acceptsToken: (user, token) => user === MAILBOX && provider.state.valid.has(token) });
const SMTP_URL = smtp.url.replace('//', `//${encodeURIComponent(MAILBOX)}@`);

const configWith = (env = {}) => loadConfig({ ...provider.env, SMTP_URL, ...env });
const send = (config = configWith()) =>
  sendOverSmtp(config, config.mail?.smtpUrl ?? '', { from: MAILBOX, to: SENDER.email, text: 'Prova' });

beforeEach(async () => {
  Object.assign(provider.state, { requests: 0, lifeSeconds: 3599, answer: null });
  await smtp.reset();
});
afterAll(() => {
  provider.stop();
  return smtp.down();
});

test('messages that go at once share one token, and doctor signs in with it too', async () => {
  const config = configWith();
  expect(await Promise.all([send(config), send(config), send(config)])).toEqual([null, null, null]);
  expect(await checkMail(config)).toMatchObject([{ level: 'ok' }]);
  expect([smtp.messages.length, provider.state.requests]).toEqual([3, 1]);
});

test('a token that has run out is replaced', async () => {
  provider.state.lifeSeconds = 0;
  const config = configWith();
  const first = await mailAccessToken({ config });
  await expect.poll(() => mailAccessToken({ config })).not.toBe(first);
});

test('forgetting a token does not fail a connection that is waiting for one', async () => {
  const config = configWith();
  const waiting = mailAccessToken({ config });
  forgetMailToken({ config });
  const token = await waiting;
  expect(provider.state.valid).toContain(token);
});

test('a token that the mail server refuses is not offered again', async () => {
  const config = configWith();
  await mailAccessToken({ config });
  provider.state.valid.clear();
  expect(await send(config)).toEqual({ reason: 'oauth_mailbox', serverReply: '535 5.7.3 Authentication unsuccessful' });
  expect(await send(config)).toBeNull();
});

test('an address with a password keeps using it', async () => {
  const guarded = await startSmtp({ password: 'right' });
  onTestFinished(guarded.down);
  expect(await send(configWith({ SMTP_URL: guarded.url }))).toBeNull();
  expect(provider.state.requests).toBe(0);
});

test('doctor names a wrong secret, and does not repeat it', async () => {
  const findings = await checkMail(configWith({ MAIL_OAUTH_CLIENT_SECRET: 'hunter2' }));
  expect(findings).toMatchObject([
    { level: 'FAIL', text: expect.stringContaining('AADSTS7000215'), mend: expect.stringContaining('not its ID') },
  ]);
  expect(JSON.stringify(findings)).not.toContain('hunter2');
});

test.each([
  [
    entraRefusal(400, 'invalid_request', 'AADSTS90002: No tenant.'),
    'oauth_client',
    'HTTP 400 invalid_request AADSTS90002',
  ],
  [{ status: 404, body: '<h1>Not found</h1>' }, 'oauth_client', 'HTTP 404'],
  [{ status: 200, body: '<h1>Sign in</h1>' }, 'oauth_client', 'HTTP 200'],
  [{ status: 200, body: { token_type: 'Bearer' } }, 'oauth_client', null],
  [{ status: 503, body: '<h1>Busy</h1>' }, 'oauth_unreachable', 'HTTP 503'],
  [entraRefusal(429, 'temporarily_unavailable', ''), 'oauth_unreachable', 'HTTP 429 temporarily_unavailable'],
])('an answer with no token (%$) is told apart from an outage', async (answer, reason, serverReply) => {
  provider.state.answer = answer;
  expect(await send()).toEqual({ reason, serverReply });
  expect(smtp.seen.connections).toBe(0);
});

test('a token service that is down is told apart from the mail server', async () => {
  const gone = await startTokenServer(MAILBOX);
  gone.stop();
  expect(await send(configWith(gone.env))).toEqual({ reason: 'oauth_unreachable', serverReply: null });
});

test('an expired secret pauses the outbox and tells the admin, and nothing is lost', async () => {
  const app = await startApp({ env: { ...provider.env, SMTP_URL } });
  onTestFinished(app.stop);
  provider.state.answer = entraRefusal(401, 'invalid_client', 'AADSTS7000222: The client secret keys are expired.');
  await sendContact(app.visitor()).expect(201);
  await app.runJobs();
  const admin = await app.admin();
  expect((await admin.get('/api/admin/mail/summary')).body).toMatchObject({ fault: 'oauth_expired' });

  provider.state.answer = null;
  await admin.post('/api/admin/mail/retry');
  await app.runJobs();
  expect(await app.sql('select status from outbox')).toEqual([{ status: 'sent' }, { status: 'sent' }]);
});

const UNSUCCESSFUL = '535 5.7.139 Authentication unsuccessful,';

test.each([
  ['550 5.7.30 Basic authentication is not supported for Client Submission.', 'password_off'],
  [`${UNSUCCESSFUL} basic authentication is disabled.`, 'password_off'],
  [`${UNSUCCESSFUL} user is locked by your organization's security defaults policy.`, 'password_off'],
  [`${UNSUCCESSFUL} the request did not meet the criteria to be authenticated successfully.`, 'password_off'],
  [`${UNSUCCESSFUL} SmtpClientAuthentication is disabled for the Tenant.`, 'smtp_off'],
  [`${UNSUCCESSFUL} SmtpClientAuthentication is disabled for the Mailbox.`, 'smtp_off'],
  [`${UNSUCCESSFUL} the user credentials were incorrect.`, 'credentials'],
])('Microsoft’s “%s” is %s', (response, reason) => {
  const responseCode = Number.parseInt(response, 10);
  const error = { message: 'Invalid login', code: 'EAUTH', command: 'AUTH LOGIN', response, responseCode };
  expect(failureOf(error)).toEqual({ reason, serverReply: response });
});

test('the same words about one recipient fail that message alone', async () => {
  smtp.setFault({ at: 'recipient', code: 550, text: 'Their server said: basic authentication is disabled' });
  expect(await send()).toMatchObject({ reason: 'refused' });
});

test.each([
  [{ MAIL_OAUTH_CLIENT_SECRET: '' }, 'MAIL_OAUTH_CLIENT_SECRET must be set too'],
  [{ MAIL_OAUTH_TOKEN_URL: 'http://login.example.com/token' }, 'MAIL_OAUTH_TOKEN_URL must be an https address'],
])('%j stops the start', (env, message) => {
  expect(() => configWith(env)).toThrow(message);
});
