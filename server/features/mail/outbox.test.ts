import { DAY_MS } from '@shared/rules/days';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '../../../tests/support/app';
import { appWithMail } from '../../../tests/support/mail';
import { SENDER, sendContact } from '../../../tests/support/requests';
import { startSmtp } from '../../../tests/support/smtp';
import { paragraph } from '../../platform/mail/blocks';
import { type NewMail, queueMail } from '../../platform/mail/outbox';
import { checkMailServer } from '../../platform/mail/smtp';

const { app, smtp } = appWithMail();

const MAIL: NewMail = {
  kind: 'test',
  to: SENDER.email,
  language: 'it',
  subject: 'Prova',
  blocks: [paragraph('Testo')],
  about: null,
  expiresAt: null,
};

const queue = (mail: Partial<NewMail> = {}) =>
  app.ctx.db.transaction((tx) => queueMail(tx, app.ctx, { ...MAIL, ...mail }));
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
  const failing = app.ctx.db.transaction(async (tx) => {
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
  await admin.get('/api/admin/mail/summary').expect({ hasServer: true, waiting: 2, delayed: 2, failed: 0, held: 0 });
  const { body } = await admin.get('/api/admin/mail?status=waiting&q=NICCOLO@').expect(200);
  expect(body).toMatchObject([{ recipient: SENDER.email, reason: 'unreachable', attempts: 1 }]);

  await smtp.up();
  await after(5000);
  expect(smtp.to(SENDER.email).map(({ messageId }) => messageId)).toEqual([body[0].messageId]);
  await admin.get('/api/admin/mail/summary').expect({ hasServer: true, waiting: 0, delayed: 0, failed: 0, held: 0 });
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
  await admin.get('/api/admin/mail/summary').expect({ hasServer: false, waiting: 2, delayed: 0, failed: 0, held: 0 });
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

  expect(await checkMailServer(guarded.url)).toBeNull();
  expect(await checkMailServer(wrongUrl)).toMatch(/user and password.*535 Wrong password/);
  expect(await checkMailServer(`${guarded.url}?requireTLS=true`)).toMatch(/couldn’t be encrypted/);
  expect(await checkMailServer(guarded.url.replace('smtp:', 'smtps:'))).toMatch(/couldn’t be encrypted/);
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
