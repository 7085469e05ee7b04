import { expect, it } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { exportOf } from '../../../tests/support/privacy';
import { sendContact } from '../../../tests/support/requests';

const { app } = appWithMail();
const email = 'scoped@example.com';

it('shows the answers in the request, the notice, the export, the search and the privacy copy', async () => {
  const scope = { targets: ['mobile', 'network'], purpose: 'insurance' };
  const { body } = await sendContact(app.visitor(), { email, service: 'vapt', scope }).expect(201);
  await sendContact(app.visitor(), { email: 'other@example.com' }).expect(201);
  const admin = await app.admin();
  const words = 'Rete e infrastruttura, App mobili';

  expect((await admin.get(`/api/admin/contacts/${body.id}`)).body.scope).toEqual(scope);
  const [notice] = await app.sql(`select text from outbox where kind = 'contact_notice' and about_id = $1`, [body.id]);
  expect(notice.text).toContain(words);
  expect((await admin.get('/api/admin/contacts/export')).text).toContain(`Da testare: ${words}`);
  for (const q of ['assicurazione', 'insurer']) {
    expect((await admin.get('/api/admin/contacts').query({ q })).body).toMatchObject([{ id: body.id }]);
  }
  const copy = await exportOf(admin, email);
  expect(JSON.parse(String(copy['dati.json'])).contacts).toMatchObject([{ scope }]);
  expect(String(copy['leggimi.html'])).toContain(`<dt>Perimetro</dt><dd>Da testare: ${words}`);
});

it.each([
  [undefined, null],
  [{}, null],
  [{ targets: [], hosts: '', timing: null }, null],
  [{ targets: ['social', 'social'], hosts: '', colour: 'red' }, { targets: ['social'] }],
])('stores the scope %j as %j', async (scope, stored) => {
  await sendContact(app.visitor(), { scope }).expect(201);
  expect(await app.sql('select scope from contact_requests')).toEqual([{ scope: stored }]);
});

it('refuses an answer that is not one of the choices, and names the question', async () => {
  const { body } = await sendContact(app.visitor(), { scope: { timing: 'yesterday' } }).expect(400);
  expect(body.message).toBe('Tempi: scegli tra urgent, month, quarter, open');
  expect(await app.count('contact_requests')).toBe(0);
});
