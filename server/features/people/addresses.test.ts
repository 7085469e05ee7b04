import { beforeEach, expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { eraseOf, rowsHolding } from '../../../tests/support/privacy';
import { SENDER, sendApplication, sendContact, sendQuote } from '../../../tests/support/requests';
import { peopleFor } from '../../intake/people';
import { transaction } from '../../platform/database';

const { app } = appWithMail();
const HOME = 'nico@casa.example';
let admin: Awaited<ReturnType<typeof app.admin>>;
let id: string;
let path: string;

beforeEach(async () => {
  admin = await app.admin();
  await sendContact(app.visitor()).expect(201);
  [{ id }] = await app.sql('select id from people');
  path = `/api/admin/people/${id}`;
});

const add = (email: string) => admin.post(`${path}/addresses`).send({ email });
const addresses = () => app.sql('select email, other_emails as others from people order by email');
const correct = (email: string) =>
  admin
    .patch(path)
    .send({ ...SENDER, email, merge: true })
    .expect(200);

test('a request, an import and a search by another address find the person, until it is removed', async () => {
  for (const email of [' Nico@Casa.example', HOME, SENDER.email]) await add(email).expect(204);
  await sendQuote(app.visitor(), { email: HOME }).expect(201);
  const imported = await transaction(app.ctx.db, (tx) => peopleFor(tx, [{ ...SENDER, email: HOME }], app.clock.now()));
  expect(imported.get(HOME)).toBe(id);
  expect((await admin.get(path)).body).toMatchObject({ otherEmails: [HOME], quotes: [{ email: HOME }] });
  await add('terzo@casa.example').expect(204);
  expect((await admin.get('/api/admin/search?q=Terzo@casa.example')).body.people).toMatchObject([{ id }]);

  await admin.post(`${path}/addresses/remove`).send({ email: HOME }).expect(204);
  await sendContact(app.visitor(), { email: HOME }).expect(201);
  expect(await app.count('people')).toBe(2);
  expect((await admin.get(path)).body.quotes).toHaveLength(1);
});

test('somebody else’s address is refused by name, and a merge keeps them all', async () => {
  await sendContact(app.visitor(), { email: HOME, firstName: 'Nico' }).expect(201);
  expect((await add(HOME).expect(409)).text).toContain('Nico ');
  await add('terzo@casa.example').expect(204);
  await correct(HOME);
  expect(await addresses()).toEqual([{ email: HOME, others: ['terzo@casa.example', SENDER.email] }]);

  await eraseOf(admin, SENDER.email);
  expect(await addresses()).toEqual([{ email: HOME, others: ['terzo@casa.example'] }]);
});

test('a correction drops a wrong address, but swaps two that are theirs', async () => {
  await add(HOME).expect(204);
  await correct('giusto@example.com');
  expect(await addresses()).toEqual([{ email: 'giusto@example.com', others: [HOME] }]);
  await correct(HOME);
  expect(await addresses()).toEqual([{ email: HOME, others: ['giusto@example.com'] }]);
});

test.each([SENDER.email, HOME])('the privacy desk, asked for %s, covers both addresses', async (email) => {
  await add(HOME).expect(204);
  await sendApplication(app.visitor(), { email: HOME }).expect(201);
  expect((await admin.post('/api/admin/privacy/lookup').send({ email })).text).toContain('Altri indirizzi');
  await eraseOf(admin, email);
  expect(await rowsHolding(app, [HOME, SENDER.email])).toEqual({});
});
