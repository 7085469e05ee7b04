import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { appForTests } from '../../tests/support/app';
import { fixture, sendApplication, sendBooking, sendContact, sendQuote, slotAfter } from '../../tests/support/requests';

const app = appForTests();

async function setStatus(list: string, ids: string[], change: object, answers = 200) {
  const admin = await app.admin();
  return (
    await admin
      .post(`/api/admin/${list}/bulk`)
      .send({ action: 'status', ids, ...change })
      .expect(answers)
  ).body;
}

async function sendTwo(send: typeof sendContact): Promise<string[]> {
  const ids = [];
  for (const n of [0, 1]) {
    ids.push(
      (await send(app.visitor(), { email: `${n}@example.com`, appointmentDate: slotAfter(n) }).expect(201)).body.id,
    );
  }
  return ids;
}

it('closes the imported leads and no others, with one line of history each however often it is sent', async () => {
  const admin = await app.admin();
  await sendContact(app.visitor());
  await admin.post('/api/admin/contacts/import').attach('file', fixture('leads-clean.csv'), 'leads.csv').expect(200);
  const { body, headers } = await admin.get('/api/admin/contacts?status=imported').expect(200);
  const ids = body.map(({ id }) => id);
  expect(Number(headers['x-total-count'])).toBe((await app.count('contact_requests')) - 1);

  for (const _ of [1, 2]) {
    const answer = await setStatus('contacts', [...ids, ids[0], randomUUID()], { status: 'closed' });
    expect(answer).toEqual({ done: ids.length, kept: [] });
  }
  expect(await app.count(`contact_requests where status <> 'closed'`)).toBe(1);
  expect(await app.count(`history where event = 'status'`)).toBe(ids.length);
});

it('holds quote requests to their steps, and says which could not move and why', async () => {
  const [ahead, behind] = await sendTwo(sendQuote);
  await setStatus('soc-quotes', [ahead], { status: 'reviewed' });

  expect(await setStatus('soc-quotes', [behind, ahead], { status: 'quoted' })).toEqual({
    done: 1,
    kept: [behind],
    refused: [{ id: behind, code: 'conflict', message: expect.stringContaining('un passo alla volta') }],
  });
  await setStatus('soc-quotes', [behind, ahead], { status: 'closed', outcome: 'lost' });
  expect(await app.count(`soc_quotes where status = 'closed' and outcome = 'lost'`)).toBe(2);
});

it('keeps an outcome that a stale list has not seen', async () => {
  const ids = await sendTwo(sendQuote);
  const expectedById = Object.fromEntries(ids.map((id) => [id, { status: 'pending', outcome: null }]));
  await setStatus('soc-quotes', [ids[0]], { status: 'closed', outcome: 'won' });

  for (const _ of [1, 2]) {
    const answer = await setStatus('soc-quotes', ids, { status: 'closed', outcome: 'lost', expectedById });
    expect(answer).toMatchObject({ done: 1, refused: [{ id: ids[0], code: 'conflict' }] });
  }
  expect(await app.count(`soc_quotes where outcome = 'won'`)).toBe(1);
});

it('tells each customer once that their call is cancelled, and revives none', async () => {
  const ids = await sendTwo(sendBooking);
  await app.sql(`update outbox set status = 'sent', sent_at = now()`);
  const told = () => app.count(`outbox where status = 'waiting' and recipient ~ '^[01]@'`);

  await setStatus('appointments', ids, { status: 'cancelled' });
  await setStatus('appointments', ids, { status: 'cancelled' });
  expect(await told()).toBe(2);
  expect(await setStatus('appointments', ids, { status: 'scheduled' })).toMatchObject({ done: 0, kept: ids });
});

it('sends each candidate the message once, even when it is asked twice at the same moment', async () => {
  const ids = await sendTwo(sendApplication);
  const change = { status: 'rejected', message: { subject: 'Esito', body: 'Grazie.' } };
  await Promise.all([setStatus('job-applications', ids, change), setStatus('job-applications', ids, change)]);

  expect(await app.sql(`select recipient, status from outbox where subject = 'Esito' order by 1`)).toEqual([
    { recipient: '0@example.com', status: 'waiting' },
    { recipient: '1@example.com', status: 'waiting' },
  ]);
});

it.each([
  ['contacts', {}, 'status'],
  ['contacts', { status: 'rejected' }, 'status'],
  ['soc-quotes', { outcome: 'won' }, 'status'],
  ['job-applications', { status: 'reviewed', message: { subject: 'A', body: 'B' } }, 'message'],
])('refuses %s with %j, naming %s', async (list, change, field) => {
  expect(Object.keys((await setStatus(list, [randomUUID()], change, 400)).fields)).toEqual([field]);
});
