import { addDays } from '@shared/rules/days';
import { privacyDeadline } from '@shared/rules/privacy';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { eraseOf, exportOf, rowsHolding } from '../../../tests/support/privacy';

const { app } = appWithMail();
const email = 'zelda@example.com';
const LOG = '/api/admin/privacy/requests';

test('the deadline is the earlier of 30 days and one month', () => {
  const days = ['2027-03-01', '2027-04-10', '2027-01-31', '2027-02-10', '2028-01-30', '2027-12-15'];
  expect(days.map(privacyDeadline)).toEqual([
    ...['2027-03-31', '2027-05-10', '2027-02-28', '2027-03-10', '2028-02-29', '2028-01-14'],
  ]);
  fc.assert(
    fc.property(fc.nat(4000), (offset) => {
      const day = addDays('2026-01-01', offset);
      expect([28, 29, 30].map((count) => addDays(day, count))).toContain(privacyDeadline(day));
    }),
  );
});

test('a logged request waits in "Da fare" until its copy is delivered, and then only a hash knows the address', async () => {
  const admin = await app.admin();
  const todo = async () => (await admin.get('/api/admin/todo')).body.groups;
  const logOf = async (address: string) =>
    (await admin.post('/api/admin/privacy/lookup').send({ email: address })).body.sections;
  const { id } = (await admin.post(LOG).send({ email, kind: 'export', receivedOn: '2027-02-25' }).expect(201)).body;
  expect(await todo()).toMatchObject([
    {
      group: 'privacy_requests',
      items: [{ name: email, at: '2027-03-25T00:00:00.000Z', href: `/admin/privacy?id=${id}` }],
    },
  ]);
  await app.runJob('mail-todo');
  expect(Object.keys(await rowsHolding(app, [email]))).toEqual(['outbox', 'privacy_requests']);

  await admin.post(`${LOG}/${id}/delivered`).expect(409);
  await exportOf(admin, email);
  await exportOf(admin, email);
  expect(await todo()).toHaveLength(1);

  const { body } = await admin.post(`${LOG}/${id}/delivered`).expect(200);
  app.clock.advance(1000);
  await admin.post(`${LOG}/${id}/delivered`).expect(200, body);

  expect(await todo()).toEqual([]);
  expect((await admin.get(LOG)).body).toMatchObject([{ id, email: null, receivedOn: '2027-02-25', outcome: {} }]);
  expect(await rowsHolding(app, [email])).toEqual({});
  expect(await logOf(email)).toMatchObject([
    { section: 'privacyRequests', records: [{ href: `/admin/privacy?id=${id}` }] },
  ]);
  expect(await logOf('altra@example.com')).toEqual([]);
});

test('an export logs an open request, whose delivery leaves the others open; the erasure closes everything', async () => {
  const admin = await app.admin();
  const kinds = async (status: string) => (await admin.get(LOG).query({ status })).body.map(({ kind }) => kind).sort();
  for (const kind of ['erasure', 'other']) await admin.post(LOG).send({ email, kind }).expect(201);

  await exportOf(admin, email);
  expect(await kinds('done')).toEqual([]);
  const copy = (await admin.get(LOG)).body.find(({ kind }) => kind === 'export');
  await admin.post(`${LOG}/${copy.id}/delivered`).expect(200);
  expect([await kinds('open'), await kinds('done')]).toEqual([['erasure', 'other'], ['export']]);

  await eraseOf(admin, email);
  expect([await kinds('open'), await kinds('done')]).toEqual([[], ['erasure', 'export', 'other']]);
});

test('a request is closed by hand once, and can’t have arrived tomorrow', async () => {
  const admin = await app.admin();
  const { id } = (await admin.post(LOG).send({ email, kind: 'other' })).body;
  const { body } = await admin.post(`${LOG}/${id}/close`).expect(200);
  expect(body).toMatchObject({ email: null, outcome: null, doneAt: app.clock.now().toISOString() });
  app.clock.advance(1000);
  await admin.post(`${LOG}/${id}/close`).expect(200, body);

  const refusal = await admin.post(LOG).send({ email, kind: 'other', receivedOn: '2027-03-23' }).expect(400);
  expect(refusal.body.fields).toEqual({ receivedOn: 'Ricevuta il: non può essere nel futuro' });
});

test.each(['lookup', 'export', 'erase'])('%s needs the admin and an address', async (action) => {
  await app.visitor().post(`/api/admin/privacy/${action}`).send({ email }).expect(401);
  const admin = await app.admin();
  for (const bad of ['', '%', null]) await admin.post(`/api/admin/privacy/${action}`).send({ email: bad }).expect(400);
  expect(await app.count('privacy_requests')).toBe(0);
});
