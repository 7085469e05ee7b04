import { expect, it } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { LINE, offerDesk } from '../../../tests/support/offers';
import { sendContact } from '../../../tests/support/requests';
import { consenting, report } from '../../../tests/support/traffic';

const { app, smtp } = appWithMail();
const TITLE = 'Guida alla NIS2';
const PDF = Buffer.from('%PDF-1.4\nthe guide\n%%EOF\n');

async function campaign({ hasPdf = true, isPublished = true } = {}) {
  const admin = await app.admin();
  const fields = { language: 'it', kind: 'campaign', title: TITLE, summary: 'In breve.', body: 'Che cosa fare.' };
  const { id } = (await admin.post('/api/admin/articles').send(fields).expect(201)).body;
  const path = `/api/admin/articles/${id}`;
  if (hasPdf) await admin.put(`${path}/versions/it/document`).attach('file', PDF, 'guida.pdf').expect(200);
  if (isPublished) await admin.post(`${path}/publish`).send({}).expect(200);
  const send = async (client = app.visitor()) =>
    (await sendContact(client, { campaignId: id, campaignTitle: 'As the visitor saw it' }).expect(201)).body;
  return { admin, id, path, send };
}

it('names the page in the inbox, the export and the notice, and gives the sender its PDF', async () => {
  const { admin, id, send } = await campaign();
  const receipt = await send();
  expect((await app.visitor().get(receipt.documentPath).expect(200)).body).toEqual(PDF);

  const stored = (await admin.get(`/api/admin/contacts/${receipt.id}`)).body;
  expect(stored).toMatchObject({ campaignId: id, campaignTitle: TITLE });
  expect(JSON.stringify(stored)).not.toContain(receipt.documentPath.split('/').pop());
  expect((await admin.get('/api/admin/contacts/export').expect(200)).text).toContain(TITLE);

  await app.runJobs();
  const texts = smtp.messages.map(({ text }) => text);
  expect(texts.filter((text) => text.includes(TITLE))).toHaveLength(1);
  expect(texts.filter((text) => text.includes(receipt.documentPath))).toHaveLength(1);
});

it('gives no link when the page has no PDF, or is only a draft', async () => {
  expect(await (await campaign({ hasPdf: false })).send()).toEqual({ id: expect.any(String) });
  expect(await (await campaign({ isPublished: false })).send()).toEqual({ id: expect.any(String) });
  await app
    .visitor()
    .get(`/api/documents/${'a'.repeat(43)}`)
    .expect(404);
});

it('withdraws the PDF with its page, and still takes the request from a tab that was left open', async () => {
  const { admin, path, send } = await campaign();
  const { documentPath } = await send();
  await admin.post(`${path}/unpublish`).send({}).expect(200);
  expect((await app.visitor().get(documentPath).expect(410)).body.message).toContain('non è più disponibile');
  const opened = await app.visitor().get(documentPath).set('Sec-Fetch-Dest', 'document').expect(410);
  expect(opened.type).toBe('text/html');
  expect(opened.text).toContain('<p lang="en">This document is no longer available.');

  await admin.delete(path).expect(204);
  const { id } = await send();
  expect((await admin.get(`/api/admin/contacts/${id}`)).body.campaignTitle).toBe('As the visitor saw it');
});

it('credits the page with its views, its requests but spam, and the offers won from them', async () => {
  const { admin, id, send } = await campaign();
  const reader = consenting(app);
  await reader.view('/articles/guida-alla-nis2');
  const first = await send(reader.client);
  const second = await send();
  await sendContact(app.visitor()).expect(201);
  expect(await report(app, '/campaign-pages')).toEqual([{ id, title: TITLE, views: 1, requests: 2, wonCents: 0 }]);

  await admin.patch(`/api/admin/contacts/${second.id}/spam`).send({ isSpam: true }).expect(200);
  const desk = await offerDesk(app);
  const offer = await desk.send(
    await desk.save(await desk.start({ contactId: first.id }), { title: 'VAPT', lines: [LINE] }),
  );
  await admin.patch(desk.path(offer, '/status')).send({ status: 'won' }).expect(200);
  expect(await report(app, '/campaign-pages')).toMatchObject([{ views: 1, requests: 1, wonCents: LINE.unitCents }]);

  const editor = await app.member('editor');
  expect((await editor.get('/api/admin/analytics/campaign-pages')).body).toEqual([{ id, title: TITLE, views: 1 }]);
});
