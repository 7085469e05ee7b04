import { beforeEach, expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { LINE, linkPath, offerDesk, pdfPages } from '../../../tests/support/offers';
import { SENDER, sendContact } from '../../../tests/support/requests';

const { app, smtp } = appWithMail();
let desk: Awaited<ReturnType<typeof offerDesk>>;
beforeEach(async () => {
  desk = await offerDesk(app);
});

async function vaptDraft() {
  const { body } = await sendContact(app.visitor(), { service: 'vapt', scope: { targets: ['network'] } }).expect(201);
  return desk.start({ contactId: body.id });
}

test('a VAPT offer has the scope and the authorisation, and is not sent until its lines have prices', async () => {
  const draft = await vaptDraft();
  expect(draft.introduction).toContain('Da testare: Rete e infrastruttura');
  const { body } = await desk.admin.post(desk.path(draft, '/send')).send({}).expect(400);
  expect(body.message).toBe('Prezzo: da compilare prima dell’invio');
  const offer = await desk.send(await desk.save(draft, { lines: [LINE, { ...LINE, unitCents: '0' }] }));
  expect((await pdfPages(await desk.pdf(offer))).join(' ')).toMatch(/7\.\s*Autorizzazione ai test/);
});

test('a saved template takes its prices from the list, and a stale page overwrites neither', async () => {
  const list = { items: [{ description: 'Pilota', billing: 'once', unitCents: '1.500,00' }], version: 0 };
  const lines = [{ ...LINE, description: 'Pilota', unitCents: '' }];
  const template = { title: 'Agente', introduction: '', lines, serviceTerms: '', coverMessage: 'Eccola.', version: 0 };
  for (const status of [200, 409]) {
    await desk.admin.put('/api/admin/price-list').send(list).expect(status);
    await desk.admin.put('/api/admin/offer-templates?service=ai').send(template).expect(status);
  }
  const audited = await app.sql(
    `select details ->> 'section' as section from audit_entries where action = 'settings.saved' order by 1`,
  );
  expect(audited).toEqual([{ section: 'offer-templates' }, { section: 'price-list' }]);
  expect((await desk.admin.get('/api/admin/audit?status=settings')).body).toMatchObject(
    Array(2).fill({ href: '/admin/price-list' }),
  );
  const apply = (draft) => desk.admin.post(desk.path(draft, '/template')).send({ service: 'ai' });
  const { body } = await apply(await desk.start()).expect(200);
  expect(body).toMatchObject({ service: 'ai', title: 'Agente', netCents: 150_000, coverMessage: 'Eccola.' });
  await apply(body).expect(409);
});

test('the message and the attachments reach the customer and a revision, but no other customer', async () => {
  const draft = await desk.save(await vaptDraft(), { lines: [LINE], coverMessage: 'Come d’accordo.' });
  const attach = (text) => desk.admin.post(desk.path(draft, '/attachments')).attach('file', Buffer.from(text), 'a.pdf');
  await attach('plain text').expect(400);
  await attach('%PDF-1.4').expect(200);
  await attach('%PDF-1.4').expect(200);
  const offer = await desk.send(draft);
  await attach('%PDF-1.5').expect(409);
  await app.runJobs();
  const mail = smtp.to(SENDER.email).find(({ links }) => links.includes(offer.link));
  expect(mail.text).toContain('Come d’accordo.');
  expect(mail.attachments).toHaveLength(2);
  const download = (id) => app.visitor().get(linkPath(offer, `/attachments/${id}`));
  await download(offer.attachments[0].id).expect(200);
  await download('nothing').expect(404);
  await download((await desk.revise(offer)).attachments[0].id).expect(404);

  const copy = async (customer) => (await desk.admin.post(desk.path(offer, '/copies')).send({ customer })).body;
  expect(await copy('same')).toMatchObject({ ...SENDER, number: null, attachments: [{ fileName: 'a.pdf' }] });
  const other = await copy('other');
  expect(other).toMatchObject({ email: '', personId: null, netCents: 100_000, attachments: [], coverMessage: null });
  expect(other.introduction).not.toContain('Da testare');
});

test('a company’s billing data reaches new drafts and the export', async () => {
  const { personId } = await desk.sent();
  await app.sql(`with made as (insert into companies (name, vat_number, sdi_code) values ('Acme', '12345678903', 'ABC1234') returning id)
    insert into company_people (person_id, company_id) select '${personId}', id from made`);
  expect(await desk.start({ personId })).toMatchObject({ company: 'Acme', taxId: '12345678903' });
  const { text } = await desk.admin.get('/api/admin/offers/export?status=sent&q=2027').expect(200);
  expect(text.trim().split('\r\n')).toHaveLength(2);
  expect(text).toContain('ABC1234;;4425,00;22;973,50;5398,50;4375,00');
});
