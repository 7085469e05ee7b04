import { DAY_MS } from '@shared/rules/days';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '../../../tests/support/app';
import { appWithMail } from '../../../tests/support/mail';
import { offerDesk } from '../../../tests/support/offers';
import { SENDER, sendBooking, sendContact } from '../../../tests/support/requests';
import { type Fault, startSmtp } from '../../../tests/support/smtp';
import { transaction } from '../../platform/database';
import { paragraph } from '../../platform/mail/blocks';
import { type NewMail, queueMail } from '../../platform/mail/outbox';
import { tryEnvelope } from '../../platform/mail/smtp';

const { app, smtp } = appWithMail();

const MAIL: NewMail = {
  kind: 'letter',
  to: SENDER.email,
  language: 'it',
  subject: 'Prova',
  blocks: [paragraph('Testo')],
  about: null,
  expiresAt: null,
};

const queue = (mail: Partial<NewMail> = {}) =>
  transaction(app.ctx.db, (tx) => queueMail(tx, app.ctx, { ...MAIL, ...mail }));
const states = () => app.sql('select status, reason, attempts from outbox order by kind');

async function after(ms: number) {
  app.clock.advance(ms);
  await app.runJobs();
}

/** The same database, as another start with other variables sees it. */
async function restartWith(env: Record<string, string>) {
  const other = await startApp({ env, databaseUrl: app.databaseUrl });
  onTestFinished(() => other.stop());
  return other;
}

test('a test message reaches the admin', async () => {
  await (await app.admin()).post('/api/admin/mail/test').expect(201);
  await app.runJobs();
  expect(smtp.to('admin@example.com').map((mail) => mail.subject)).toEqual(['Messaggio di prova']);
});

test('mail whose transaction fails is neither kept nor sent', async () => {
  const failing = transaction(app.ctx.db, async (tx) => {
    await queueMail(tx, app.ctx, MAIL);
    tx.rollback();
  });
  await expect(failing).rejects.toThrow();
  expect([await app.count('outbox'), await app.count('graphile_worker.jobs')]).toEqual([0, 0]);
});

test('with the server down a request succeeds, the admin sees its mail wait, and it goes when the server returns', async () => {
  const admin = await app.admin();
  await smtp.down();
  await sendContact(app.visitor()).expect(201);
  await app.runJobs();
  await admin
    .get('/api/admin/mail/summary')
    .expect({ hasServer: true, waiting: 2, delayed: 2, failed: 0, bounced: 0, held: 0 });
  const { body } = await admin.get('/api/admin/mail?status=waiting&q=NICCOLO@').expect(200);
  expect(body).toMatchObject([{ recipient: SENDER.email, reason: 'unreachable', attempts: 1 }]);

  await smtp.up();
  await after(5000);
  expect(smtp.to(SENDER.email).map(({ messageId }) => messageId)).toEqual([body[0].messageId]);
  await admin
    .get('/api/admin/mail/summary')
    .expect({ hasServer: true, waiting: 0, delayed: 0, failed: 0, bounced: 0, held: 0 });
  expect(app.logs.join()).not.toContain(SENDER.email);
});

test('a server that stalls delays neither a request nor a change to the one whose mail it holds', async () => {
  smtp.setMode('stall');
  const { body } = await sendContact(app.visitor()).expect(201);
  const sending = app.runJobs();
  await smtp.waitFor('admin@example.com');
  await sendContact(app.visitor(), { email: 'altra@example.com' }).expect(201);
  await (await app.admin()).patch(`/api/admin/contacts/${body.id}/spam`).send({ isSpam: true }).expect(200);
  smtp.setMode('accept');
  await sending;
  expect(smtp.to(SENDER.email)).toEqual([]);
});

test('a deferral is retried ever more slowly, and in the end the message fails', async () => {
  smtp.setMode('defer');
  await queue();
  const attempts = [];
  for (const seconds of [0, 4, 1, 9, 1]) {
    await after(seconds * 1000);
    attempts.push((await states())[0].attempts);
  }
  expect(attempts).toEqual([1, 1, 2, 2, 3]);
  await app.sql('update outbox set attempts = 999');
  await after(DAY_MS);
  expect(await states()).toEqual([{ status: 'failed', reason: 'deferred', attempts: 1000 }]);
});

test('a permanent refusal is not retried until the admin asks', async () => {
  smtp.setMode('refuse');
  const id = await queue();
  await app.runJobs();
  smtp.setMode('accept');
  await app.runJob('resume-mail');
  await after(DAY_MS);
  const admin = await app.admin();
  const { body } = await admin.get(`/api/admin/mail/${id}`).expect(200);
  expect(body).toMatchObject({ status: 'failed', reason: 'refused', serverReply: '550 No such mailbox', attempts: 1 });

  await admin.post(`/api/admin/mail/${id}/retry`).expect(200);
  await app.runJobs();
  await admin.post(`/api/admin/mail/${id}/retry`).expect(409);
  expect(smtp.messages).toHaveLength(1);
});

test('a retry asked for in mid-send does not send it twice', async () => {
  smtp.setMode('stall');
  const id = await queue();
  const first = app.runJobs();
  await smtp.waitFor(SENDER.email);
  await (await app.admin()).post(`/api/admin/mail/${id}/retry`).expect(200);
  const second = app.runJobs();
  await expect
    .poll(() => app.count(`pg_stat_activity where datname = current_database() and wait_event = 'advisory'`))
    .toBe(1);
  smtp.setMode('accept');
  await Promise.all([first, second]);
  expect(smtp.messages).toHaveLength(1);
});

test('held mail goes only when the admin releases it', async () => {
  const id = await queue();
  await app.sql(`update outbox set status = 'held'`);
  await app.runJob('resume-mail');
  expect(smtp.messages).toEqual([]);
  await (await app.admin()).post(`/api/admin/mail/${id}/retry`).expect(200);
  await app.runJobs();
  expect(smtp.messages).toHaveLength(1);
});

test('with no server mail waits to be read, and goes once there is one unless its moment has passed', async () => {
  const unset = await restartWith({});
  await sendContact(unset.visitor()).expect(201);
  await unset.runJob('resume-mail');
  const admin = await unset.admin();
  await admin
    .get('/api/admin/mail/summary')
    .expect({ hasServer: false, waiting: 2, delayed: 0, failed: 0, bounced: 0, held: 0 });
  const { body } = await admin.get('/api/admin/mail?q=admin@').expect(200);
  expect((await admin.get(`/api/admin/mail/${body[0].id}`)).body.text).toContain('> Circa 40 PC.');
  expect((await admin.post('/api/admin/mail/test').expect(409)).body.message).toContain('SMTP_URL');

  app.clock.advance(3 * DAY_MS);
  await app.runJob('resume-mail');
  expect(await states()).toEqual([
    { status: 'sent', reason: null, attempts: 1 },
    { status: 'dropped', reason: 'expired', attempts: 0 },
  ]);
});

test('failed mail stops being a warning when its moment passes', async () => {
  smtp.setMode('refuse');
  await queue({ expiresAt: new Date(app.clock.now().getTime() + DAY_MS) });
  await app.runJobs();
  app.clock.advance(DAY_MS);
  await app.runJob('expire-mail');
  expect(await states()).toMatchObject([{ status: 'dropped', reason: 'expired' }]);
});

test('a wrong password keeps mail waiting, and a start with the right one sends it', async () => {
  const guarded = await startSmtp({ password: 'right' });
  onTestFinished(guarded.down);
  const wrongUrl = guarded.url.replace('right', 'wrong');
  await queue();
  await (await restartWith({ SMTP_URL: wrongUrl })).runJobs();
  expect(await states()).toEqual([{ status: 'waiting', reason: 'credentials', attempts: 1 }]);
  await (await restartWith({ SMTP_URL: guarded.url })).runJob('resume-mail');
  expect(guarded.messages).toHaveLength(1);

  const check = (url: string) => tryEnvelope(app.ctx.config, url, { from: 'sito@example.com', to: SENDER.email });
  expect(await check(guarded.url)).toBeNull();
  expect(await check(wrongUrl)).toEqual({ reason: 'credentials', serverReply: '535 Wrong password' });
  expect(await check(`${guarded.url}?requireTLS=true`)).toMatchObject({ reason: 'insecure' });
  expect(await check(guarded.url.replace('smtp:', 'smtps:'))).toMatchObject({ reason: 'insecure' });
  expect(guarded.messages).toHaveLength(1);
});

test('files and an invitation arrive whole, with the invitation’s method on its MIME part', async () => {
  const content = Buffer.from([0, 255, 10, 13]);
  const id = await queue({
    calendar: { method: 'CANCEL', content: 'BEGIN:VCALENDAR\r\nMETHOD:CANCEL\r\nEND:VCALENDAR\r\n' },
    attachments: [{ name: 'Offerta Łódź.pdf', contentType: 'application/pdf', content }],
  });
  await app.runJobs();
  const { raw, attachments } = await smtp.waitFor(SENDER.email);
  expect(raw).toMatch(/Content-Type: text\/calendar; charset=utf-8; method=CANCEL/);
  expect(attachments.find(({ filename }) => filename === 'Offerta Łódź.pdf')?.content).toEqual(content);
  const { body } = await (await app.admin()).get(`/api/admin/mail/${id}`);
  expect(body.attachments).toEqual(['invite.ics', 'Offerta Łódź.pdf']);
});

test.each<Fault & { reason: string }>([
  { at: 'data', code: 550, text: '5.4.5 Daily user sending limit exceeded', reason: 'quota' },
  { at: 'sender', code: 550, text: '5.4.5 Daily user sending limit exceeded', reason: 'quota' },
  { at: 'sender', code: 553, text: 'Not yours', reason: 'sender' },
  { at: 'recipient', code: 553, text: `5.7.1 <${SENDER.email}>: Sender address rejected`, reason: 'sender' },
  { at: 'data', code: 554, text: '5.2.252 SendAsDenied', reason: 'sender' },
  { at: 'greeting', code: 554, text: 'No service for you', reason: 'blocked' },
])('$code $text at the $at keeps all mail waiting and says why, until all is retried', async ({ reason, ...fault }) => {
  smtp.setFault(fault);
  for (const to of [SENDER.email, 'b@example.com', 'c@example.com']) await queue({ to });
  await app.runJobs();
  const admin = await app.admin();
  expect(smtp.seen.connections).toBe(1);
  expect((await admin.get('/api/admin/mail/summary')).body).toMatchObject({ delayed: 3, failed: 0, fault: reason });
  const replies = await app.sql('select distinct reason, server_reply from outbox');
  expect(replies).toEqual([{ reason, server_reply: expect.not.stringContaining(SENDER.email) }]);

  smtp.setFault(null);
  await admin.post('/api/admin/mail/retry').expect(200, { retried: 3 });
  await app.runJobs();
  expect(smtp.messages).toHaveLength(3);
});

test.each<Fault>([
  { at: 'recipient', code: 552, text: '5.2.2 The account is over quota' },
  { at: 'recipient', code: 550, text: '<5.4.5@example.com>: User unknown' },
  { at: 'sender', code: 552, text: '5.3.4 Message too large' },
  { at: 'data', code: 550, text: '5.7.1 This looks like spam' },
])('$code $text fails only its own message', async (fault) => {
  smtp.setFault(fault);
  await queue();
  await app.runJobs();
  expect(await states()).toEqual([{ status: 'failed', reason: 'refused', attempts: 1 }]);
});

test('a fault of the set-up is tried by one message at a time, ever more rarely, and then all mail follows', async () => {
  smtp.setFault({ at: 'greeting', code: 554, text: 'No service' });
  for (let n = 0; n < 6; n++) await queue();
  await app.runJobs();
  const connections = [];
  for (const seconds of [29, 2, 58, 3, 118, 3]) {
    app.clock.advance(seconds * 1000);
    await Promise.all([app.runJobs(), app.runJobs(), app.runJobs()]);
    connections.push(smtp.seen.connections);
  }
  expect(connections).toEqual([1, 2, 2, 3, 3, 4]);
  smtp.setFault(null);
  await after(301_000);
  expect(smtp.messages).toHaveLength(6);
});

test('a test message is tried during a pause, and its success ends the pause', async () => {
  smtp.setFault({ at: 'sender', code: 553, text: 'Not yours' });
  await queue();
  await app.runJobs();
  smtp.setFault(null);
  await (await app.admin()).post('/api/admin/mail/test').expect(201);
  await app.runJobs();
  expect(smtp.messages).toHaveLength(2);
});

test('retrying all takes failed mail too, but not what a restore holds', async () => {
  smtp.setMode('refuse');
  await queue({ kind: 'a' });
  await queue({ kind: 'b' });
  await app.runJobs();
  await app.sql(`update outbox set status = 'held' where kind = 'b'`);
  smtp.setMode('accept');
  await (await app.admin()).post('/api/admin/mail/retry').expect(200, { retried: 1 });
  await app.runJobs();
  expect(await states()).toMatchObject([{ status: 'sent' }, { status: 'held' }]);
});

test('a booking shows its refused confirmation, which can be discarded but then not sent', async () => {
  smtp.setMode('refuse');
  const { body } = await sendBooking(app.visitor()).expect(201);
  await app.runJobs();
  const admin = await app.admin();
  const shown = async () => (await admin.get(`/api/admin/mail/about/${body.id}`).expect(200)).body.messages;
  const messages = await shown();
  expect(messages).toMatchObject([{ recipient: SENDER.email, status: 'failed', serverReply: '550 No such mailbox' }]);

  const path = `/api/admin/mail/${messages[0].id}`;
  await admin.post(`${path}/discard`).expect(200);
  await admin.post(`${path}/discard`).expect(200);
  await admin.post(`${path}/retry`).expect(409);
  expect(await shown()).toMatchObject([{ status: 'dropped', reason: 'discarded' }]);
  expect((await admin.get('/api/admin/mail/summary')).body.failed).toBe(1);
});

test('an offer counts as sent only once its mail has gone: on its page, in the list and on the person’s', async () => {
  const desk = await offerDesk(app);
  const offer = await desk.sent();
  const shown = async () => [
    (await desk.read(offer)).mailStatus,
    (await desk.admin.get('/api/admin/offers')).body[0].mailStatus,
    (await desk.admin.get(`/api/admin/people/${offer.personId}`)).body.offers[0].mailStatus,
  ];
  expect(await shown()).toEqual(Array(3).fill('waiting'));
  smtp.setMode('refuse');
  await app.runJobs();
  expect(await shown()).toEqual(Array(3).fill('failed'));
  smtp.setMode('accept');
  await desk.admin.post(desk.path(offer, '/resend')).expect(200);
  await app.runJobs();
  expect(await shown()).toEqual(Array(3).fill('sent'));
  await desk.admin.get(`/api/admin/mail/about/${offer.id}`).expect({ hasServer: true, messages: [] });
});

test('mail that has gone can’t be discarded', async () => {
  const id = await queue();
  await app.runJobs();
  await (await app.admin()).post(`/api/admin/mail/${id}/discard`).expect(409);
});

test('waiting staff mail never goes to a former admin', async () => {
  await queue({ audience: 'staff', to: 'former@example.com' });
  await app.runJobs();
  expect(smtp.messages.map(({ recipients }) => recipients)).toEqual([['admin@example.com']]);
});

test('staff mail goes to whoever is the admin when it is sent, with an invitation in their name', async () => {
  const unset = await restartWith({});
  await sendContact(unset.visitor(), { email: 'admin@example.com' }).expect(201);
  await sendBooking(unset.visitor()).expect(201);
  const owner = 'lavoro.titolare.con.un.indirizzo.lungo@example.com';
  const live = await restartWith({ SMTP_URL: smtp.url, ADMIN_EMAIL: owner, PUBLIC_URL: 'https://www.example.com' });
  await live.runJob('resume-mail');

  expect(smtp.to('admin@example.com').map(({ subject }) => subject)).toEqual([expect.stringMatching(/^Abbiamo/)]);
  expect(smtp.to(owner)).toHaveLength(2);
  const [invitation] = smtp.to(owner).flatMap(({ attachments }) => attachments);
  expect(invitation?.content.toString().replaceAll('\r\n ', '')).toMatch(
    new RegExp(`^ATTENDEE.*:mailto:${owner}`, 'm'),
  );
  expect(smtp.seen.greeting).toBe('www.example.com');
});
