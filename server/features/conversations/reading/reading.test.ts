import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { appForTests, NOW } from '../../../../tests/support/app';
import { type Imap, startImap } from '../../../../tests/support/imap';
import { SENDER, sendContact } from '../../../../tests/support/requests';
import { checkMailboxes } from '../../../cli/doctor/mailboxes';
import { loadConfig } from '../../../platform/config';
import { accountsOf } from './account';
import { connectionOptions } from './connection';
import { retryDelayMs, signInError } from './failure';
import { startReading } from './start';

const imap = {} as Imap;
beforeAll(async () => void Object.assign(imap, await startImap()));
afterAll(() => imap.down());
const app = appForTests({ env: () => ({ IMAP_URL: imap.url }) });

const FIRM = 'info@example.com';
const QUICK = { roundMs: 40, checkMs: 20, wait: (ms: number) => ms / 500 };
const running: { stop(): Promise<void> }[] = [];
let serial = 0;

function read(pace = {}) {
  running.push(startReading(app.ctx, { ...QUICK, ...pace }));
  return running.at(-1) as (typeof running)[number];
}

function mail(
  subject: string,
  { from = SENDER.email, to = FIRM, minutes = 5, headers = '', body = 'Buongiorno.' } = {},
) {
  const date = new Date(Date.parse(NOW) + minutes * 60_000).toUTCString();
  return `From: ${from}\nTo: ${to}\nSubject: ${subject}\nDate: ${date}\nMessage-ID: <${++serial}@example.net>\n${headers}\n${body}\n`;
}

const soon = <Value>(look: () => Value) => expect.poll(look, { interval: 20, timeout: 15_000 });
const filed = async (column = 'subject') =>
  (await app.sql(`select ${column} as value from messages order by subject`)).map(({ value }) => value);
const downloaded = () => imap.seen.bodies.map((raw) => /^Subject: (.*)$/m.exec(raw)?.[1]).sort();
const state = async () => (await app.sql('select * from mailboxes'))[0] ?? {};
const personId = async () => (await app.sql('select id from people where email = $1', [SENDER.email]))[0].id;

/** Waits for a whole round that began after now. */
async function caughtUp() {
  for (let round = 0; round < 2; round++) {
    await app.sql('update mailboxes set read_at = null');
    await soon(async () => (await state()).read_at).toBeInstanceOf(Date);
  }
}

beforeEach(async () => {
  await imap.reset();
  await sendContact(app.visitor()).expect(201);
  app.clock.advance(3_600_000);
});
afterEach(async () => void (await Promise.all(running.splice(0).map((reader) => reader.stop()))));

test('it files what is with someone we know, downloads nothing else, and changes nothing', async () => {
  imap.receive(mail('Before the request', { minutes: -60 }));
  for (let count = 0; count < 260; count++) imap.receive(mail('Stranger', { from: `n${count}@example.org` }));
  imap.receive(mail('Only Reply-To', { from: 'x@example.org', headers: `Reply-To: ${SENDER.email}\n` }));
  const question = imap.receive(mail('A question', { from: `"D'Ali, N." <${SENDER.email.toUpperCase()}>` }));
  imap.keepSent(mail('B reply', { from: FIRM, to: SENDER.email, minutes: 10 }));
  imap.keepSent(mail('To a stranger', { from: FIRM, to: 'x@example.org' }));
  const waiting = await app.count('outbox');
  read();
  await caughtUp();

  expect(await filed(`direction || ' ' || subject`)).toEqual(['in A question', 'out B reply']);
  expect(downloaded()).toEqual(['A question', 'B reply']);
  expect(question.flags).toEqual([]);
  expect(await app.count('outbox')).toBe(waiting);
  const allowed = /^(CAPABILITY|LOGIN|LIST|LSUB|EXAMINE|UID SEARCH|UID FETCH|IDLE|NOOP)\b/;
  expect(imap.seen.commands.filter((line) => !allowed.test(line) || /BODY\[/.test(line))).toEqual([]);
});

test('new mail shows without waiting for a round, whatever its date, and a stop hangs up', async () => {
  imap.receive(mail('Newer', { minutes: 30 }));
  const reader = read({ roundMs: 600_000 });
  await soon(() => imap.seen.commands.at(-1)).toBe('IDLE');
  imap.receive(mail('Older, back from junk', { minutes: 1 }));
  await soon(filed).toHaveLength(2);
  await reader.stop();
  await soon(imap.openSessions).toBe(0);
});

test('one of two processes reads, and the other takes over where it left off', async () => {
  imap.receive(mail('A'));
  const first = read();
  await caughtUp();
  read();
  await caughtUp();
  expect(imap.seen.connections).toBe(1);

  await first.stop();
  imap.receive(mail('B'));
  await soon(filed).toEqual(['A', 'B']);
  await app.sql(`select pg_terminate_backend(pid) from pg_stat_activity
    where application_name = 'bastione mailbox' and datname = current_database()`);
  await soon(() => imap.seen.connections).toBe(3);
  imap.receive(mail('C'));
  await soon(filed).toEqual(['A', 'B', 'C']);
  expect(downloaded()).toEqual(['A', 'B', 'C']);
});

test('an outage and a new UIDVALIDITY lose and double nothing', async () => {
  imap.receive(mail('A'));
  imap.receive(mail('B').replace(/^Message-ID.*\n/m, ''));
  read();
  await caughtUp();
  await imap.down();
  await soon(state).toMatchObject({ failure: 'unreachable', failure_detail: 'ECONNREFUSED' });
  imap.receive(mail('C'));
  imap.renumber();
  await imap.up();
  await caughtUp();
  expect(await filed()).toEqual(['A', 'B', 'C']);
  expect(await state()).toMatchObject({ failure: null });
});

test('a message that is too large, or that the server cannot give, leaves a line and blocks no other', async () => {
  imap.receive(mail('A'), { size: 26 * 1024 * 1024 });
  imap.receive(mail('B'), { fault: 'refuse' });
  imap.receive(mail('C'), { fault: 'hang up' });
  imap.receive(mail('Nobody can tell whose'), { fault: 'lost' });
  imap.receive(mail('D'));
  read();
  await soon(() => filed('kind')).toEqual(['oversized', 'unreadable', 'unreadable', 'message']);
  expect(downloaded()).toEqual(['D']);
});

test('a server that is busy for a while costs no message its text', async () => {
  const message = imap.receive(mail('A'), { fault: 'busy' });
  read({ wait: () => 1 });
  await soon(() => imap.seen.connections).toBeGreaterThan(7);
  expect(app.logs.join()).toContain('"failure":"server_error","detail":"UNAVAILABLE"');
  message.fault = undefined;
  await soon(() => filed('text')).toEqual(['Buongiorno.']);
});

test('mail that was passed over is fetched once its address is someone’s, and nothing else again', async () => {
  await sendContact(app.visitor(), { email: 'altro@example.com' }).expect(201);
  imap.receive(mail('A other customer', { from: 'altro@example.com', minutes: 61 }));
  imap.receive(mail('B from home', { from: 'casa@example.org' }));
  imap.receive(mail('Too early', { from: 'casa@example.org', minutes: -5 }));
  read();
  await caughtUp();
  const admin = await app.admin();
  await admin
    .post(`/api/admin/people/${await personId()}/addresses`)
    .send({ email: 'casa@example.org' })
    .expect(204);
  await caughtUp();
  expect(await filed()).toEqual(['A other customer', 'B from home']);
  expect(downloaded()).toEqual(['A other customer', 'B from home']);
  expect((await state()).look_back_for).toEqual([]);
});

test('so is that of a request which leaves the spam', async () => {
  const admin = await app.admin();
  const [{ id }] = await app.sql('select id from contact_requests');
  const bulk = (action: string) =>
    admin
      .post('/api/admin/contacts/bulk')
      .send({ action, ids: [id] })
      .expect(200);
  await bulk('spam');
  imap.receive(mail('A'));
  read();
  await caughtUp();
  expect(downloaded()).toEqual([]);
  await bulk('restore');
  await soon(filed).toEqual(['A']);
});

test('so is that of an imported lead, back to their request', async () => {
  imap.receive(mail('A', { from: 'anna@example.org', minutes: -1440 }));
  imap.receive(mail('Too early', { from: 'anna@example.org', minutes: -60 * 1440 }));
  read();
  await caughtUp();
  const file = Buffer.from('Nome;Cognome;Email;Data\nAnna;Rossi;anna@example.org;15/03/2027\n');
  await (await app.admin()).post('/api/admin/contacts/import').attach('file', file, 'lead.csv').expect(200);
  await soon(filed).toEqual(['A']);
});

test('erased mail is not fetched again, even after a new request and a new UIDVALIDITY', async () => {
  imap.receive(mail('Erased'));
  const reader = read();
  await soon(filed).toEqual(['Erased']);
  await reader.stop();
  const admin = await app.admin();
  await admin.post('/api/admin/privacy/erase').send({ email: SENDER.email }).expect(200);
  await sendContact(app.visitor()).expect(201);
  imap.receive(mail('New', { minutes: 61 }));
  imap.renumber();
  read();
  await caughtUp();
  expect(await filed()).toEqual(['New']);
  expect(downloaded()).toEqual(['Erased', 'New']);
});

const bounce = (subject: string, id: string, type: string) =>
  mail(subject, {
    from: 'MAILER-DAEMON@mx.example.net',
    headers: 'Content-Type: multipart/report; report-type=delivery-status; boundary=b\n',
    body: `--b\nContent-Type: text/plain\n\nSorry.\n--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; mx.example.net\n\nFinal-Recipient: rfc822; ${SENDER.email}\nAction: failed\nStatus: 5.1.1\n\n--b\nContent-Type: ${type}\n\nFrom: ${FIRM}\nMessage-ID: ${id}\n\nCiao\n--b--`,
  });

test('of bounces and PEC envelopes, only ours are downloaded', async () => {
  const [{ message_id: ours }] = await app.sql('select message_id from outbox where recipient = $1', [SENDER.email]);
  for (const type of ['message/rfc822', 'text/rfc822-headers']) {
    imap.receive(bounce('Our bounce', ours, type));
    imap.receive(bounce('Their bounce', '<other@example.com>', type));
  }
  imap.keepSent(mail('From Outlook', { from: FIRM, to: SENDER.email }));
  imap.receive(bounce('Outlook bounce', `<${serial}@example.net>`, 'text/rfc822-headers'));
  const pec = (subject: string, sender: string) =>
    mail(subject, {
      from: `"Per conto di: ${sender}" <posta-certificata@pec.example>`,
      headers: `Reply-To: ${sender}\n`,
    });
  imap.receive(pec('Our PEC', SENDER.email));
  imap.receive(pec('Their PEC', 'x@pec.example'));
  read();
  await caughtUp();
  expect(downloaded()).toEqual(['From Outlook', 'Our PEC', 'Our bounce', 'Our bounce', 'Outlook bounce']);
  expect(await filed('bounces')).toMatchObject([[{ address: SENDER.email }]]);
});

test('a bounce that arrives before its copy in Sent still marks it', async () => {
  const reply = mail('From Outlook', { from: FIRM, to: SENDER.email });
  imap.receive(bounce('Early bounce', `<${serial}@example.net>`, 'message/rfc822'));
  read();
  await caughtUp();
  expect(downloaded()).toEqual([]);
  imap.keepSent(reply);
  await soon(() => filed('bounces')).toMatchObject([[{ address: SENDER.email }]]);
});

test('the mailbox’s own address in a form does not open everyone’s mail', async () => {
  await sendContact(app.visitor(), { email: FIRM }).expect(201);
  imap.receive(mail('Stranger', { from: 'x@example.org', minutes: 90 }));
  read();
  await caughtUp();
  expect(downloaded()).toEqual([]);
});

test('a refused password is tried once, explained, kept secret, and tried again on request', async () => {
  imap.setPassword('changed');
  read({ wait: (ms: number) => ms });
  await soon(state).toMatchObject({ failure: 'credentials' });
  const admin = await app.admin();
  const sales = await app.member('sales');
  const { body } = await admin.get('/api/admin/mailboxes').expect(200);
  const retryAt = new Date(app.clock.now().getTime() + 60_000).toISOString();
  expect(body).toMatchObject([{ user: FIRM, host: '127.0.0.1', failure: 'credentials', retryAt }]);
  expect(JSON.stringify((await sales.get('/api/admin/mailboxes').expect(200)).body)).not.toContain(FIRM);
  expect(imap.seen.connections).toBe(1);
  const findings = await checkMailboxes(app.ctx.config);
  expect(findings).toMatchObject([{ level: 'FAIL', text: expect.stringContaining('refuses the user or password') }]);
  expect(JSON.stringify([body, findings, app.logs, await state()])).not.toMatch(/pa(\$\$|%24)/);

  imap.setPassword(imap.password);
  await admin.post('/api/admin/mailboxes/retry').expect(200);
  await soon(state).toMatchObject({ failure: null, has_sent_folder: true });
});

test('doctor names the Sent folder, or its absence, or what else is wrong', async () => {
  const bare = await startImap({ sentPath: '' });
  const other = await startImap();
  const urls = [imap.url, bare.url, other.oauthUrl];
  const findings = await checkMailboxes(loadConfig({ IMAP_URL: urls.join(' ') }));
  const [withTls] = await checkMailboxes(loadConfig({ IMAP_URL: bare.url.replace('imap:', 'imaps:') }));
  await Promise.all([bare.down(), other.down()]);
  expect([...findings, withTls].map(({ level, text }) => `${level} ${text.split('127.0.0.1 ')[1]}`)).toEqual([
    'ok is readable. Its Sent folder is "Posta inviata".',
    'warn has no Sent folder, so replies from a mail program are missed.',
    'FAIL has no password.',
    expect.stringMatching(/^FAIL offers no valid secure connection/),
  ]);
});

const accountFor = (url: string) => accountsOf(loadConfig({ IMAP_URL: url }))[0];

test('IMAP_URL is read as people write it, and a password needs TLS off this machine', () => {
  const account = accountFor('imap://info@example.com:50%off%23@Mail.Example.com/');
  expect(account).toMatchObject({ user: FIRM, password: '50%off#', host: 'mail.example.com', port: 143 });
  expect(connectionOptions(account)).toMatchObject({ doSTARTTLS: true, tls: { rejectUnauthorized: true } });
  expect(accountFor('imap://info%40example.com:new@mail.example.com:143').key).toBe(account.key);
  for (const wrong of ['imaps://mail.example.com', 'https://a:b@example.com', 'imaps://a:12#3@example.com']) {
    expect(() => accountFor(wrong)).toThrow(/^IMAP_URL must be addresses such as/);
  }
});

test('refusals back off to an hour and outages to half a minute, and Microsoft’s refusal is told apart', () => {
  const delays = (failure) => [1, 2, 3, 9].map((count) => retryDelayMs(Array(count).fill(failure)) / 1000);
  expect(delays('credentials')).toEqual([60, 300, 900, 3600]);
  expect(delays('token_refused')).toEqual([1, 300, 900, 3600]);
  expect(delays('unreachable')).toEqual([1, 2, 4, 30]);
  const refusal = Object.assign(new Error(), { authenticationFailed: true, responseStatus: 'NO' });
  const failureAt = (url: string, more = {}) => signInError({ ...refusal, ...more }, accountFor(url)).failure;
  expect(failureAt('imaps://a:b@outlook.office365.com')).toBe('needs_oauth');
  expect(failureAt('imaps://a@outlook.office365.com')).toBe('token_refused');
  expect(failureAt('imaps://a:b@example.com', { serverResponseCode: 'UNAVAILABLE' })).toBe('server_error');
});
