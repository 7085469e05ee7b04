import { DAY_MS, HOUR_MS } from '@shared/rules/days';
import { RETRY_WAITS_MS, WEBHOOK_EVENTS } from '@shared/rules/webhooks';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { appForTests, startApp } from '../../../tests/support/app';
import { backUp, restoreInto, scratchDatabase } from '../../../tests/support/backups';
import { offerDesk } from '../../../tests/support/offers';
import { FORMS, SENDER, sendBooking, sendContact, slotAfter } from '../../../tests/support/requests';
import { query } from '../../../tests/support/scratch-cluster';
import { startReceiver } from '../../../tests/support/webhooks';
import { checkWebhooks } from '../../cli/doctor/webhooks';
import { checkingLookup } from './post';
import { listWebhooks } from './service';

const app = appForTests({ env: { WEBHOOK_ALLOW_PRIVATE: 'true' } });
const receiver = await startReceiver();
afterAll(receiver.stop);
beforeEach(() => {
  receiver.calls = [];
  receiver.answerWith(204);
});

async function subscribe(fields = {}) {
  const admin = await app.admin();
  const form = { url: receiver.url, events: WEBHOOK_EVENTS, ...fields };
  const { id, secret } = (await admin.post('/api/admin/webhooks').send(form).expect(201)).body;
  const path = `/api/admin/webhooks/${id}`;
  const log = async () => (await (await app.admin()).get(`${path}/deliveries`).expect(200)).body;
  return { admin, id, secret, path, log };
}

/** What has arrived since the last look. */
async function received() {
  await app.runJobs();
  return receiver.calls.splice(0).map(({ json }) => json);
}

function verify(secret, { body, headers }) {
  const now = vi.spyOn(Date, 'now').mockReturnValue(app.clock.now().getTime());
  try {
    return new Webhook(secret).verify(body, headers);
  } finally {
    now.mockRestore();
  }
}

const reports = () => app.count(`outbox where kind = 'webhook_failing'`);

test('each kind of request arrives signed, without its free text or a candidate’s name', async () => {
  const { secret, admin, path } = await subscribe();
  for (const { send } of FORMS) await send(app.visitor()).expect(201);
  await app.runJobs();
  const events = receiver.calls.map((call) => verify(secret, call));
  expect(events).toMatchObject(FORMS.map(({ kind }) => ({ type: 'request.received', data: { kind } })));
  expect(events[0].data).toMatchObject({ ...SENDER, url: `${app.url}/admin/contacts?id=${events[0].data.id}` });
  expect(JSON.stringify(events)).not.toContain('40 PC');
  expect(JSON.stringify(events[3])).not.toMatch(/niccol/i);

  const replaced = (await admin.post(`${path}/secret`).expect(200)).body.secret;
  await admin.post(`${path}/test`).expect(200);
  expect(verify(replaced, receiver.calls[4])).toMatchObject({ type: 'webhook.test' });
  expect(() => verify(secret, receiver.calls[4])).toThrow();
});

test('a booking’s move and cancellation are told, and a note is not', async () => {
  const { admin } = await subscribe({ events: ['booking.changed'] });
  const { id } = (await sendBooking(app.visitor()).expect(201)).body;
  const change = (body, rest = '') => admin.patch(`/api/admin/appointments/${id}${rest}`).send(body).expect(200);
  await change({ status: 'scheduled', adminNotes: 'Da richiamare' }, '/status');
  await change({ appointmentDate: slotAfter(4) });
  await change({ status: 'cancelled' }, '/status');
  expect(await received()).toMatchObject([
    { type: 'booking.changed', data: { id, change: 'moved', startsAt: slotAfter(4) } },
    { type: 'booking.changed', data: { id, change: 'cancelled' } },
  ]);
});

test('an offer is told when won, signed and due for renewal, but not a win that was taken back', async () => {
  const { log } = await subscribe({ events: ['offer.won', 'contract.signed', 'contract.renewal_due'] });
  const desk = await offerDesk(app);
  const offer = await desk.sent();
  const move = (status) => desk.admin.patch(desk.path(offer, '/status')).send({ status }).expect(200);
  await move('won');
  await move('sent');
  expect(await received()).toEqual([]);
  expect(await log()).toMatchObject([{ status: 'dropped' }]);

  await move('won');
  await desk.admin.patch(desk.path(offer, '/signing')).send({ isSignedElsewhere: true }).expect(200);
  const data = { id: offer.id, number: offer.number, netCents: offer.netCents, email: SENDER.email };
  expect(await received()).toMatchObject([
    { type: 'offer.won', data },
    { type: 'contract.signed', data },
  ]);
  app.clock.advance(300 * DAY_MS);
  await app.runJob('call-out-renewals');
  expect(await received()).toMatchObject([{ type: 'contract.renewal_due', data: { daysLeft: 65 } }]);
});

test('spam waits until it is restored, and demo and erased rows send nothing', async () => {
  const { admin, log } = await subscribe();
  const { id } = (await sendContact(app.visitor(), { formCheck: 'x' }).expect(201)).body;
  expect(await received()).toEqual([]);
  for (const isSpam of [false, true, false]) {
    await admin.patch(`/api/admin/contacts/${id}/spam`).send({ isSpam }).expect(200);
  }
  expect(await received()).toMatchObject([{ data: { id } }]);

  const desk = await offerDesk(app);
  const [real, demo] = [await desk.sent(), await desk.sent({ email: 'demo@example.com' })];
  await received();
  await app.sql('update offers set is_demo = true where id = $1', [demo.id]);
  for (const offer of [real, demo]) await admin.patch(desk.path(offer, '/status')).send({ status: 'won' }).expect(200);
  await sendContact(app.visitor()).expect(201);
  await admin.post('/api/admin/privacy/erase').send({ email: SENDER.email }).expect(200);
  expect(await received()).toEqual([]);
  expect((await log()).filter(({ status }) => status === 'dropped')).toHaveLength(2);
  expect(await app.count(`webhook_deliveries where record_id = '${id}'`)).toBe(0);
});

test('a failing delivery keeps its id for three days, mails the owner once, and can be repeated', async () => {
  const { log, path } = await subscribe();
  receiver.answer = (res) => res.writeHead(500).end(`Cannot store ${SENDER.email}`);
  await sendContact(app.visitor()).expect(201);
  await app.runJobs();
  for (const [index, wait] of RETRY_WAITS_MS.entries()) {
    expect([receiver.calls.length, await reports()]).toEqual([index + 1, index < 5 ? 0 : 1]);
    app.clock.advance(wait);
    await app.runJobs();
  }
  const [delivery] = await log();
  expect(delivery).toMatchObject({ status: 'failed', attempts: 11, failure: 'refused', httpStatus: 500 });
  expect(checkWebhooks(await listWebhooks(app.ctx.db))).toMatchObject([{ level: 'FAIL' }]);

  receiver.answerWith(200);
  const admin = await app.admin();
  await admin.post(`${path}/retry`).expect(200, { count: 1 });
  await app.runJobs();
  await admin.post(`${path}/retry`).expect(200, { count: 0 });
  expect(receiver.calls.map(({ headers }) => headers['webhook-id'])).toEqual(Array(12).fill(delivery.id));

  const shown = [(await admin.get('/api/admin/webhooks')).body, (await admin.get('/api/admin/audit')).body];
  const kept = JSON.stringify([shown, app.logs, await app.sql('select * from webhook_deliveries')]);
  expect(kept).not.toMatch(/niccol|s3cret|whsec_/i);
  expect(kept).toContain('webhook.created');
  app.clock.advance(30 * DAY_MS);
  await app.runJob('apply-retention');
  expect(await log()).toEqual([]);
});

test('Retry-After puts the next attempt off, and 410 pauses the webhook', async () => {
  const { admin, log, path } = await subscribe();
  receiver.answerWith(429, { 'Retry-After': '999999' });
  await sendContact(app.visitor()).expect(201);
  await app.runJobs();
  expect(Date.parse((await log())[0].nextAttemptAt) - app.clock.now().getTime()).toBe(HOUR_MS);

  receiver.answerWith(410);
  await sendContact(app.visitor()).expect(201);
  await received();
  await sendContact(app.visitor()).expect(201);
  app.clock.advance(HOUR_MS);
  expect(await received()).toEqual([]);
  expect((await log()).map(({ failure }) => failure).sort()).toEqual(['paused', 'refused']);
  expect(await reports()).toBe(1);
  await admin.post(`${path}/retry`).expect(409);
  await admin.patch(path).send({ isPaused: false }).expect(200);
  await admin.post(`${path}/retry`).expect(200, { count: 2 });
});

test.each([
  ['redirect', (res) => res.writeHead(307, { Location: '/elsewhere' }).end()],
  ['unreachable', (res) => res.destroy()],
  ['unreachable', (res) => res.writeHead(101, { Connection: 'Upgrade', Upgrade: 'websocket' }).end()],
  [null, (res) => res.writeHead(200).write('an answer that never ends')],
])('a test is sent once, and reports %s', async (failure, answer) => {
  const { admin, path } = await subscribe();
  receiver.answer = answer;
  expect((await admin.post(`${path}/test`).expect(200)).body).toMatchObject({ failure, nextAttemptAt: null });
  expect(await received()).toHaveLength(1);
});

test('without WEBHOOK_ALLOW_PRIVATE, loopback is refused on saving and again on sending, by address or by name', async () => {
  const { path } = await subscribe();
  const strict = await startApp({ databaseUrl: app.databaseUrl });
  onTestFinished(strict.stop);
  const admin = await strict.admin();
  const { body } = await admin
    .post('/api/admin/webhooks')
    .send({ url: receiver.url, events: ['offer.won'] })
    .expect(400);
  expect(body.fields.url).toContain('WEBHOOK_ALLOW_PRIVATE');
  await admin.patch(path).send({ url: receiver.url }).expect(400);
  expect((await admin.post(`${path}/test`).expect(200)).body.failure).toBe('private_address');

  // The hosts file answers for localhost, so no resolver is asked.
  const lookUp = (allowPrivate) =>
    new Promise((done) =>
      checkingLookup(allowPrivate)('localhost', { family: 4 }, (error, ip) => done(error ? null : ip)),
    );
  expect([await lookUp(false), await lookUp(true)]).toEqual([null, '127.0.0.1']);
  expect(receiver.calls).toEqual([]);
});

test('in Slack and Teams, what a visitor typed stays text', async () => {
  await subscribe({ format: 'slack', language: 'en' });
  await subscribe({ format: 'teams', language: 'it' });
  const company = '<!channel> & [a](b) *c*';
  await sendContact(app.visitor(), { company }).expect(201);
  const messages = await received();
  const slack = messages.find(({ blocks }) => blocks);
  expect(slack.text).toContain('New message\nNiccolò D’Alì (&lt;!channel&gt; &amp; [a](b) *c*)');
  expect(slack.blocks[1].text.type).toBe('plain_text');
  expect(JSON.stringify(slack)).not.toContain('<!');
  const { body } = messages.find(({ attachments }) => attachments).attachments[0].content;
  expect(body[0].text).toBe('Nuovo messaggio');
  expect(body[1].inlines).toEqual([{ type: 'TextRun', text: `Niccolò D’Alì (${company})` }]);
});

test('a repeated creation makes one webhook, and deleting it stops what was waiting', async () => {
  const admin = await app.admin();
  const form = { url: receiver.url, events: ['request.received'] };
  const create = () => admin.post('/api/admin/webhooks').set('Idempotency-Key', 'a'.repeat(20)).send(form).expect(201);
  const { body } = await create();
  expect((await create()).body).toEqual(body);
  await sendContact(app.visitor()).expect(201);
  await admin.delete(`/api/admin/webhooks/${body.id}`).expect(204);
  expect(await received()).toEqual([]);
});

test('a restore holds back what was waiting, since it may have gone', async () => {
  await subscribe();
  await sendContact(app.visitor()).expect(201);
  const target = await scratchDatabase();
  expect(await restoreInto(target, await backUp(app.databaseUrl))).toMatchObject({ webhooks: 1 });
  expect(await query(target, 'select status, failure from webhook_deliveries')).toEqual([
    { status: 'failed', failure: 'restored' },
  ]);
});
