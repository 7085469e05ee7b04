import { readFileSync } from 'node:fs';
import { HOUR_MS } from '@shared/rules/days';
import { beforeEach, expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { offerDesk } from '../../../tests/support/offers';
import { SENDER, sendApplication, sendBooking, sendContact } from '../../../tests/support/requests';
import { transaction } from '../../platform/database';
import { fileBounce } from './bounces';
import { fileMessage } from './filing';
import { readMessage } from './parsing/message';

const { app } = appWithMail();
const REPORT = readFileSync('tests/fixtures/mail/bounce.eml', 'utf8');
const REPLY = '550 5.1.1 Recipient address rejected: User unknown';
let admin: Awaited<ReturnType<typeof app.admin>>;
let person: string;

beforeEach(async () => {
  admin = await app.admin();
  await sendContact(app.visitor()).expect(201);
  person = `/api/admin/people/${(await app.sql('select id from people'))[0].id}`;
});

const get = async (path: string) => (await admin.get(path).expect(200)).body;

/** Delivers what waits, and answers the newest message to a customer that meets the condition. */
async function sent(condition: string) {
  await app.runJobs();
  return (
    await app.sql(`select * from outbox where audience = 'customer' and ${condition} order by created_at desc`)
  )[0];
}

async function bounce(messageId: string, { address = SENDER.email, report = 'report' } = {}) {
  const source = REPORT.replace('<ours@bastione.example>', messageId)
    .replace('Anna@verdi.example', address)
    .replace('<report@', `<${report}@`)
    .replace(/^Date: .*/m, `Date: ${app.clock.now().toUTCString()}`);
  const parsed = await readMessage(Buffer.from(source));
  return transaction(app.ctx.db, (tx) => fileBounce(tx, app.ctx, parsed));
}

async function write(fields = {}) {
  await admin
    .post(`${person}/messages`)
    .send({ subject: 'Ciao', text: 'Testo', ...fields })
    .expect(201);
  return sent(`kind = 'personal'`);
}

async function theyWrite(header: string) {
  app.clock.advance(HOUR_MS);
  const parsed = await readMessage(Buffer.from(`From: ${SENDER.email}\n${header}\n\n${header}`));
  await transaction(app.ctx.db, (tx) => fileMessage(tx, app.ctx, parsed, { folder: 'inbox' }));
}

test('a bounce marks the message, and the address until they write from it', async () => {
  const { message_id } = await write();
  expect(await bounce('<unknown@bastione.example>')).toBe(false);
  expect(await get(`${person}/bounces`)).toEqual([]);

  expect(await bounce(message_id)).toBe(true);
  expect(await get(`${person}/messages`)).toMatchObject([
    { mail: { status: 'failed', reason: 'bounced', serverReply: REPLY } },
  ]);
  await theyWrite('Auto-Submitted: auto-replied');
  expect(await get(`${person}/bounces`)).toMatchObject([{ address: SENDER.email, reply: REPLY }]);
  await theyWrite('Subject: Eccomi');
  expect(await get(`${person}/bounces`)).toEqual([]);
});

test('a bounce that is read again undoes neither a retry nor a clearing, but a new one counts', async () => {
  const { id, message_id } = await write();
  await bounce(message_id);
  await admin.post(`${person}/bounces/clear`).send({ email: SENDER.email }).expect(204);
  await admin.post(`/api/admin/mail/${id}/retry`).expect(200);
  await app.runJobs();

  await bounce(message_id);
  expect([(await sent(`id = '${id}'`)).status, await get(`${person}/bounces`)]).toEqual(['sent', []]);
  await bounce(message_id, { report: 'second' });
  expect([(await sent(`id = '${id}'`)).status, await get(`${person}/bounces`)]).toMatchObject(['failed', [{}]]);
});

test('retrying everything leaves out what came back', async () => {
  await bounce((await sent('is_receipt')).message_id);
  expect(await get('/api/admin/mail/summary')).toMatchObject({ failed: 1, bounced: 1 });
  expect((await admin.post('/api/admin/mail/retry').expect(200)).body).toEqual({ retried: 0 });
  expect((await get(person)).mail).toMatchObject([{ status: 'failed', reason: 'bounced' }]);
});

test('a bounce from someone in Cc is noted, and fails neither the message nor their address', async () => {
  await bounce((await write({ cc: ['capo@example.com'] })).message_id, { address: 'capo@example.com' });
  expect(await get(`${person}/messages`)).toMatchObject([
    { mail: { status: 'sent', bounces: [{ address: 'capo@example.com' }] } },
  ]);
  expect(await get(`${person}/bounces`)).toEqual([]);
});

test('an offer and a booking show theirs, and go again to a corrected address', async () => {
  const desk = await offerDesk(app);
  const offer = await desk.sent();
  const { body: booking } = await sendBooking(app.visitor()).expect(201);
  for (const { id } of [offer, booking]) {
    await bounce((await sent(`about_id = '${id}'`)).message_id, { address: 'forwarded@example.net' });
    expect((await get(`/api/admin/mail/about/${id}`)).messages).toMatchObject([{ reason: 'bounced' }]);
  }
  expect((await desk.read(offer)).mailStatus).toBe('failed');

  await admin
    .patch(person)
    .send({ ...SENDER, email: 'giusto@example.com' })
    .expect(200);
  const again = await sent(`about_id = '${offer.id}'`);
  await bounce(again.message_id, { report: 'late' });
  expect([again.recipient, (await desk.read(offer)).mailStatus]).toEqual(['giusto@example.com', 'sent']);
  expect(await get(`${person}/bounces`)).toEqual([]);
});

test('a candidate’s bounce stays with hiring', async () => {
  const { body } = await sendApplication(app.visitor()).expect(201);
  const application = `/api/admin/job-applications/${body.id}`;
  await bounce((await sent(`about_id = '${body.id}'`)).message_id);
  await admin.post(`${person}/bounces/clear`).send({ email: SENDER.email }).expect(204);
  expect([await get(`${application}/bounces`), await get(`${person}/bounces`)]).toMatchObject([[{}], []]);
  await admin.post(`${application}/bounces/clear`).send({ email: SENDER.email }).expect(204);
  expect(await get(`${application}/bounces`)).toEqual([]);
});

async function writeInOutlook(id: string, headers = '') {
  app.clock.advance(HOUR_MS);
  const source = `From: noi@bastione.example\nTo: ${SENDER.email}\nMessage-ID: ${id}\n${headers}\nTesto`;
  const parsed = await readMessage(Buffer.from(source));
  await transaction(app.ctx.db, (tx) => fileMessage(tx, app.ctx, parsed, { folder: 'sent' }));
}

const isInToDo = async () => JSON.stringify(await get('/api/admin/todo')).includes(`"href":"${person.slice(4)}`);

test('a reply from a mail program that bounces marks itself and the address, and answers nobody', async () => {
  await theyWrite('Subject: Una domanda');
  await writeInOutlook('<first@outlook.example>');
  expect(await get(`${person}/messages`)).toMatchObject([{ bounces: [] }, { isUnanswered: false }]);

  await bounce('<first@outlook.example>');
  await bounce('<first@outlook.example>');
  expect(await get(`${person}/messages`)).toMatchObject([
    { mail: null, bounces: [{ address: SENDER.email, reply: REPLY }] },
    { isUnanswered: true },
  ]);
  expect(await get(`${person}/bounces`)).toMatchObject([{ address: SENDER.email, reply: REPLY }]);

  await admin.post(`${person}/bounces/clear`).send({ email: SENDER.email }).expect(204);
  expect(await get(`${person}/bounces`)).toEqual([]);
  await writeInOutlook('<second@outlook.example>');
  expect(await get(`${person}/messages`)).toMatchObject([{ bounces: [] }, { bounces: [{}] }, { isUnanswered: false }]);
});

test('a first reply from a mail program that bounces waits in Da fare, unless only a copy came back', async () => {
  await writeInOutlook('<first@outlook.example>', 'Cc: capo@example.com\n');
  await bounce('<first@outlook.example>', { address: 'capo@example.com' });
  expect([await isInToDo(), await get(`${person}/bounces`)]).toEqual([false, []]);

  await bounce('<first@outlook.example>', { report: 'second' });
  expect(await isInToDo()).toBe(true);
  const [reply] = await get(`${person}/messages`);
  await admin.put(`/api/admin/messages/${reply.id}/dismissal`).send({ isDismissed: true }).expect(204);
  expect(await isInToDo()).toBe(false);
});

test('a bounce leaves a message answered while a later reply stands', async () => {
  await theyWrite('Subject: Una domanda');
  await writeInOutlook('<first@outlook.example>');
  app.clock.advance(HOUR_MS);
  const second = await write();
  await bounce('<first@outlook.example>');
  expect(await isInToDo()).toBe(false);
  await bounce(second.message_id);
  expect((await get(`${person}/messages`)).at(-1)).toMatchObject({ isUnanswered: true });
});
