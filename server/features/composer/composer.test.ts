import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { sendContact } from '../../../tests/support/requests';

const { app } = appWithMail();

const SALES = '/api/admin/saved-replies/sales';
const SIGNATURE = '/api/admin/account/signature';

async function personWriting(admin, email: string) {
  const { body } = await sendContact(app.visitor(), { email }).expect(201);
  return `/api/admin/people/${(await admin.get(`/api/admin/contacts/${body.id}`)).body.personId}`;
}

test('a signature is its member’s own, and refuses a stale edit', async () => {
  const [admin, sales] = [await app.admin(), await app.member('sales')];
  const expected = (await admin.get(SIGNATURE).expect(200)).body;
  expect(expected).toEqual({ it: '', en: '' });

  await admin.put(SIGNATURE).send({ it: 'Ada\r\nDirezione ', expected }).expect(200, { it: 'Ada\nDirezione', en: '' });
  await admin.put(SIGNATURE).send({ it: 'Altro', expected }).expect(409);
  expect((await sales.get(SIGNATURE)).body.it).not.toContain('Ada');
});

test('saved replies stay in their area, and need a name of their own and a text', async () => {
  const [sales, recruiter] = [await app.member('sales'), await app.member('recruiter')];
  const reply = { name: 'Grazie', text: { it: 'Grazie, {nome}', en: '' } };
  const { id } = (await sales.post(SALES).send(reply).expect(201)).body;
  const twin = await sales.post(SALES).send({ ...reply, name: 'grazie' });
  expect([twin.status, twin.body.fields]).toEqual([409, { name: expect.stringContaining('già una risposta') }]);
  const empty = await sales.post(SALES).send({ name: 'Vuota', text: { it: ' ' } });
  expect(empty.body.fields).toEqual({ 'text.it': expect.stringContaining('almeno una lingua') });

  await recruiter.get('/api/admin/saved-replies/hiring').expect(200, []);
  await recruiter.put(`/api/admin/saved-replies/hiring/${id}`).send(reply).expect(404);
  await recruiter.delete(`/api/admin/saved-replies/hiring/${id}`).expect(404);

  const change = (name: string) => sales.put(`${SALES}/${id}`).send({ ...reply, name, expected: reply });
  await change('Ringraziamento').expect(200);
  await change('Altro').expect(409);
  await sales.get(SALES).expect(200, [{ ...reply, id, name: 'Ringraziamento' }]);
  await sales.delete(`${SALES}/${id}`).expect(204);
  await sales.get(SALES).expect(200, []);
});

test('a draft is kept as typed, for its writer alone, and a merge loses neither of two', async () => {
  const [admin, sales] = [await app.admin(), await app.member('sales')];
  const [first, second] = [await personWriting(admin, 'a@example.com'), await personWriting(admin, 'b@example.com')];
  const read = async (client) => (await client.get(`${second}/message-draft`).expect(200)).body.draft;
  await admin.put(`${first}/message-draft`).send({ text: 'Prima' }).expect(204);
  app.clock.advance(1000);
  await admin.put(`${second}/message-draft`).send({ text: 'Buon' }).expect(204);
  await admin.put(`${second}/message-draft`).send({ text: 'Buongiorno,\0\n\n', cc: 'mezzo@' }).expect(204);
  expect(await read(admin)).toMatchObject({ text: 'Buongiorno,\n\n', cc: 'mezzo@' });
  expect(await read(sales)).toBeNull();

  await admin.patch(first).send({ firstName: 'A', lastName: 'B', email: 'b@example.com', merge: true }).expect(200);
  await admin.delete(`${second}/message-draft`).expect(204);
  expect(await read(admin)).toMatchObject({ text: 'Prima' });
  await admin.put(`/api/admin/people/${randomUUID()}/message-draft`).send({ text: 'A nessuno' }).expect(404);
});
