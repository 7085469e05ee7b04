import { expect, it } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { sendContact } from '../../../tests/support/requests';

const app = appForTests();

it('stores the service "general" as "generale", and blank optional fields as null', async () => {
  await sendContact(app.visitor(), { service: 'general', company: '', message: undefined }).expect(201);
  expect(await app.sql('select service, company, message, language from contact_requests')).toEqual([
    { service: 'generale', company: null, message: null, language: 'it' },
  ]);
});

it('keeps a message as it was written', async () => {
  const message = `<script>alert(1)</script>\n'; drop table people; --\t😀 Łódź \\`;
  const { body } = await sendContact(app.visitor(), { message }).expect(201);
  expect((await (await app.admin()).get(`/api/admin/contacts/${body.id}`)).body.message).toBe(message);
});

it.each([
  [{ service: 'catering' }, 'Servizio: scegli tra soc, vapt, ai, generale'],
  [{ service: undefined }, 'Scegli un servizio'],
  [{ firstName: 42 }, 'Nome: deve essere un testo'],
  [{ company: ['a'] }, 'Azienda: deve essere un testo'],
  [{ message: 'a'.repeat(10_001) }, 'Messaggio: al massimo 10.000 caratteri'],
  [{ message: 'half \ud83d' }, 'Messaggio: contiene caratteri non ammessi'],
])('names the field in refusal %#', async (fields, message) => {
  const { body } = await sendContact(app.visitor(), fields).expect(400);
  expect(body.message).toBe(message);
  expect(await app.count('contact_requests')).toBe(0);
});

it('keeps status and notes apart, and records only real changes of status', async () => {
  const { body } = await sendContact(app.visitor());
  const admin = await app.admin();
  const change = async (fields: object) =>
    (await admin.patch(`/api/admin/contacts/${body.id}/status`).send(fields).expect(200)).body;

  expect(await change({ notes: 'Richiamare' })).toMatchObject({ status: 'new', notes: 'Richiamare' });
  const answered = await change({ status: 'answered' });
  expect(answered).toMatchObject({ status: 'answered', notes: 'Richiamare' });
  app.clock.advance(60_000);
  expect(await change({ status: 'answered' })).toEqual(answered);
  expect(await change({ notes: ' ' })).toMatchObject({ status: 'answered', notes: null });
  expect(await app.sql(`select details from history where event = 'status'`)).toEqual([
    { details: { from: 'new', to: 'answered' } },
  ]);
  await admin.patch(`/api/admin/contacts/${body.id}/status`).send({}).expect(400);
});
