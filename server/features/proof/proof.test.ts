import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';

const app = appForTests();

const PERSON = { name: 'Ada Esempio', role: { it: 'Analista', en: 'Analyst' } };
const NOTHING = { people: [], customers: [], quotations: [], commitments: [], emergency: null };

const post = async (list, fields) => (await app.admin()).post(`/api/admin/${list}`).send(fields);
const shown = async (place, language = 'it') =>
  (await app.visitor().get(`/api/proof/${language}/${place}`).expect(200)).body;
const names = (items) => items.map(({ name }) => name);

async function add(list, fields) {
  const { status, body } = await post(list, fields);
  expect(status, body.message).toBe(201);
  return body;
}

async function upload() {
  const file = await sharp(Buffer.from('<svg width="300" height="200"><circle cx="150" cy="100" r="40"/></svg>'))
    .png()
    .toBuffer();
  return (await (await app.admin()).post('/api/admin/pictures').attach('picture', file, 'logo.png').expect(201)).body
    .id;
}

test('a new site claims nothing, and has no other places or languages', async () => {
  for (const place of ['home', 'soc', 'vapt', 'ai', 'about', 'booking']) expect(await shown(place)).toEqual(NOTHING);
  await app.visitor().get('/api/proof/it/careers').expect(404);
  await app.visitor().get('/api/proof/de/home').expect(404);
});

test('each place gets its own people and quotations, in Italian where the English is blank', async () => {
  for (const name of ['A', 'B', 'C', 'D', 'E']) {
    await add('profiles', { ...PERSON, name, bio: { it: 'Storia' }, services: name === 'E' ? ['vapt'] : [] });
    await add('quotations', { name, text: { it: 'Bene' }, service: name === 'A' ? '' : 'soc' });
  }
  const [home, soc, vapt, about] = await Promise.all(
    ['home', 'soc', 'vapt', 'about'].map((place) => shown(place, 'en')),
  );
  expect([home, soc, vapt, about].map(({ people }) => names(people).join(''))).toEqual(['ABCD', '', 'E', 'ABCDE']);
  expect([home, soc, vapt, about].map(({ quotations }) => names(quotations).join(''))).toEqual([
    'A',
    'BCD',
    '',
    'ABCDE',
  ]);
  expect(about.people[0]).toMatchObject({ role: 'Analyst', bio: 'Storia', picture: null });
});

test('the booking dialog has one face, even when two are chosen at once', async () => {
  await Promise.all(['A', 'B'].map((name) => add('profiles', { ...PERSON, name, isBookingFace: true })));
  await add('profiles', { ...PERSON, name: 'C', isBookingFace: true });
  expect(names((await shown('booking')).people)).toEqual(['C']);
});

test('items move, a second press changes nothing more, and a deleted one is gone', async () => {
  const admin = await app.admin();
  const ids: string[] = [];
  for (const name of ['A', 'B', 'C']) ids.push((await add('customer-logos', { name })).id);
  const move = async (id, position) =>
    names((await admin.put(`/api/admin/customer-logos/${id}/position`).send({ position }).expect(200)).body).join('');
  expect([await move(ids[2], 0), await move(ids[2], 0), await move(ids[0], 29)]).toEqual(['CAB', 'CAB', 'CBA']);

  await admin.delete(`/api/admin/customer-logos/${ids[1]}`).expect(204);
  await admin.delete(`/api/admin/customer-logos/${ids[1]}`).expect(404);
  await admin.put(`/api/admin/customer-logos/${ids[1]}`).send({ name: 'B' }).expect(404);
  await add('customer-logos', { name: 'D' });
  expect(names((await shown('home')).customers)).toEqual(['C', 'A', 'D']);
  const { body: log } = await admin.get('/api/admin/audit?status=settings').expect(200);
  expect(log[0].details).toEqual({ section: 'customer-logos' });
  expect(log[0].href).toBe('/admin/site/customers');
});

test('a change to the people leads from the audit log to their screen', async () => {
  await add('profiles', PERSON);
  const { body: log } = await (await app.admin()).get('/api/admin/audit?status=settings').expect(200);
  expect(log[0].href).toBe('/admin/site/people');
});

test.each([
  ['«Bene.»', 'Bene.'],
  ['“ Bene\ndavvero ”', 'Bene\ndavvero'],
  ['"Bene"', 'Bene'],
  ['«Un vero “scudo”»', 'Un vero “scudo”'],
  ['"Bravi" è dire "poco"', '"Bravi" è dire "poco"'],
  ['«Bravi» è dire «poco»', '«Bravi» è dire «poco»'],
])('a quotation pasted as %j gets no second pair of marks', async (it, text) => {
  await add('quotations', { name: 'A', text: { it } });
  expect((await shown('home')).quotations[0].text).toBe(text);
});

test('a retried call adds one item, and an edit from a stale tab is refused', async () => {
  const admin = await app.admin();
  const key = randomUUID();
  const send = () => admin.post('/api/admin/profiles').set('Idempotency-Key', key).send(PERSON).expect(201);
  const { id, ...read } = (await send()).body;
  expect((await send()).body.id).toBe(id);

  const edit = (name) => admin.put(`/api/admin/profiles/${id}`).send({ ...read, name, expected: read });
  await edit('Prima').expect(200);
  await edit('Seconda').expect(409);
  expect(names((await shown('about')).people)).toEqual(['Prima']);
});

test('a full list says so', async () => {
  await app.sql(`insert into customer_logos (name, position) select 'X', n from generate_series(1, 30) n`);
  const { status, body } = await post('customer-logos', { name: 'Y' });
  expect([status, body.message]).toEqual([409, 'L’elenco può avere al massimo 30 voci: eliminane una.']);
  expect((await shown('home')).customers).toHaveLength(12);
});

test.each([
  [{ role: { it: ' ' } }, 400, /^Ruolo/],
  [{ bio: { it: '', en: 'Only English' } }, 400, /^Presentazione: scrivi anche il testo italiano/],
  [{ pictureId: randomUUID() }, 409, /^L’immagine scelta è stata eliminata/],
])('refusal %# names its cause', async (fields, status, message) => {
  const answer = await post('profiles', { ...PERSON, ...fields });
  expect([answer.status, answer.body.message]).toEqual([status, expect.stringMatching(message)]);
});

test('a logo is public, and its picture is held, only while a customer has it', async () => {
  const admin = await app.admin();
  const pictureId = await upload();
  const mark = () => app.visitor().get(`/api/logo-marks/${pictureId}`);
  await mark().expect(404);

  const { id } = await add('customer-logos', { name: 'Officine', pictureId });
  await mark().expect(200).expect('Content-Type', 'image/webp');
  await admin.delete(`/api/admin/pictures/${pictureId}`).expect(409);

  await admin.delete(`/api/admin/customer-logos/${id}`).expect(204);
  await mark().expect(404);
  await admin.delete(`/api/admin/pictures/${pictureId}`).expect(204);
});

test('commitments show once written, and the emergency number must be one that dials', async () => {
  const editor = await app.member('editor');
  const { commitments } = (await editor.get('/api/admin/settings')).body;
  const save = (fields) => editor.put('/api/admin/settings/commitments').send({ ...commitments, ...fields });
  await save({ emergencyPhone: '02 1234567 int. 3' }).expect(400);
  await save({ data: { note: { it: 'Solo un dettaglio' } } }).expect(400);
  await save({ soc: { value: { it: 'Torino', en: 'Turin' } }, emergencyPhone: '+39 011 000 0000' }).expect(200);

  expect(await shown('soc', 'en')).toMatchObject({
    commitments: [{ id: 'soc', value: 'Turin', note: '' }],
    emergency: { phone: '+39 011 000 0000', note: '' },
  });
  expect((await shown('vapt')).commitments).toEqual([]);
});

test('a request is promised a reply time only if one is set, and never the response time for incidents', async () => {
  const editor = await app.member('editor');
  const save = (fields) =>
    editor.put('/api/admin/settings/commitments').send({ response: {}, soc: {}, data: {}, ...fields });
  await save({ response: { value: { it: 'Entro 30 minuti' } } }).expect(200);
  expect(await shown('booking')).toEqual(NOTHING);
  await save({ replyTime: { it: 'In giornata', en: 'The same day' } }).expect(200);
  expect((await shown('booking', 'en')).replyTime).toBe('The same day');
});

test('a certificate’s link is a web address, and certificates saved without one still open', async () => {
  const admin = await app.admin();
  const [{ verificationUrl: _, ...older }] = (await admin.get('/api/admin/settings')).body.certifications.items;
  await app.sql(`insert into settings (section, value) values ('certifications', $1)`, [{ items: [older] }]);
  const { body: checklist } = await admin.get('/api/admin/launch-checklist').expect(200);
  expect(checklist.find(({ id }) => id === 'certifications').examples).toEqual([older.name]);

  const save = (verificationUrl) =>
    admin.put('/api/admin/settings/certifications').send({ items: [{ ...older, verificationUrl }] });
  await save('javascript:alert(1)').expect(400);
  await save('https://badges.example/1').expect(200);
  const { body: site } = await app.visitor().get('/api/site');
  expect(site.certifications.items[0].verificationUrl).toBe('https://badges.example/1');
});
