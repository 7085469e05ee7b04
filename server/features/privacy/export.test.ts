import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { offerDesk } from '../../../tests/support/offers';
import { exportOf, leaveTraces, OTTONE, tracesOf, ZELDA } from '../../../tests/support/privacy';
import { fixture, sendApplication, sendContact } from '../../../tests/support/requests';
import { describeRows } from './copy/describe';
import { entryName } from './copy/file-name';
import { copyParts } from './held';
import { takeCopy } from './service';

const app = appForTests();
const { email } = ZELDA.sender;

test('the copy holds all of one person, notes included, and no secret or other person', async () => {
  const { admin, desk, cv, offer, answer } = await leaveTraces(app, ZELDA);
  await leaveTraces(app, OTTONE);
  await answer('accepted');

  const files = await exportOf(admin, email);

  expect(files).toEqual({
    'leggimi.html': expect.any(Buffer),
    'dati.json': expect.any(Buffer),
    'cv/1-cv.pdf': cv,
    'allegati-email/1-zafferano.pdf': cv,
    'offerte/1-Offerta-2027-001.pdf': await desk.pdf(offer),
  });
  const secrets = await app.sql(
    'select manage_token as secret from appointments union select token from offers where token is not null',
  );
  for (const text of [String(files['leggimi.html']), String(files['dati.json'])]) {
    for (const kind of ['Messaggio', 'Esigenza', 'Agenda', 'Lettera', 'Spam', 'Nota', 'Appunto', 'Testo', 'Risposta']) {
      expect(text).toContain(`${kind} ${ZELDA.word}`);
    }
    expect(text).toContain('linkedin');
    for (const foreign of [...tracesOf(OTTONE), ...secrets.map(({ secret }) => secret), app.ctx.config.adminEmail]) {
      expect(text).not.toContain(foreign);
    }
  }
  expect(JSON.parse(String(files['dati.json']))).toMatchObject({
    email,
    cvs: [{ fileName: 'cv/1-cv.pdf' }],
    pageViews: [{ page: '/soc' }],
  });
  // A field with no label would be printed under its key.
  expect(String(files['leggimi.html']).match(/<dt>[a-z]\w*/g)).toBeNull();
});

test('the page is in the person’s language, and their words stay text', async () => {
  const message = '<script>alert(1)</script> & <img src=x>';
  await sendContact(app.visitor(), { email, message, language: 'en' }).expect(201);
  const admin = await app.admin();

  const page = String((await exportOf(admin, email))['readme.html']);

  expect(page).toContain('<h1>Your personal data</h1>');
  expect(page).toContain('&#60;script&#62;alert(1)');
  expect(page).not.toMatch(/<script|<img/);
  expect(await exportOf(admin, email, { language: 'it' })).toHaveProperty(['leggimi.html']);
});

test('an offer on their page that went to a colleague is listed without the colleague', async () => {
  const desk = await offerDesk(app);
  await desk.send(await desk.save(await desk.draft(ZELDA.sender), OTTONE.sender));

  const files = await exportOf(desk.admin, email);

  expect(Object.keys(files)).toEqual(['leggimi.html', 'dati.json']);
  expect(JSON.parse(String(files['dati.json'])).offers).toMatchObject([{ number: '2027-001' }]);
  expect(Object.values(files).join()).not.toMatch(/Ottone|ortensia/);
});

test('an unknown address gets a copy that says so', async () => {
  const files = await exportOf(await app.admin(), 'nessuno@example.com');
  expect(String(files['leggimi.html'])).toContain('Non conserviamo alcun dato');
});

test('a value is named by its field, and a title that looks like a code stays as it is', () => {
  const shown = (section, row) => describeRows(copyParts(app.ctx), section, [row], 'it')[0].fields[0].value;
  expect(shown('applications', { position: 'other' })).toBe('Altro');
  expect(shown('privacyRequests', { kind: 'other' })).toBe('Rettifica o altro');
  for (const position of ['ai', 'it', 'constructor']) expect(shown('applications', { position })).toBe(position);
});

test('the copy holds every one of many requests in order, and the desk can ask for the newest', async () => {
  await sendContact(app.visitor(), { email }).expect(201);
  await app.sql(`insert into contact_requests (person_id, first_name, last_name, email, service, message, created_at)
    select id, first_name, last_name, email, 'soc', 'n' || n, created_at + n * interval '1 s'
    from people, generate_series(600, 1, -1) n`);
  const messages = Array.from({ length: 600 }, (_, index) => `n${index + 1}`);
  const admin = await app.admin();

  const files = await exportOf(admin, email);
  const { sections } = (await admin.post('/api/admin/privacy/lookup').send({ email, limit: 1 }).expect(200)).body;

  expect(
    JSON.parse(String(files['dati.json']))
      .contacts.slice(1)
      .map(({ message }) => message),
  ).toEqual(messages);
  expect(String(files['leggimi.html']).match(/(?<=<dd>)n\d+/g)).toEqual(messages);
  expect(sections.find(({ section }) => section === 'contacts')).toMatchObject({
    total: 601,
    records: [{ fields: expect.arrayContaining([{ label: 'Messaggio', value: 'n600' }]) }],
  });
});

test('a copy that nobody waits for stops, and logs nothing', async () => {
  await sendContact(app.visitor(), { email }).expect(201);
  const signal = AbortSignal.abort(new Error('abandoned'));
  await expect(takeCopy(app.ctx, { email }, { language: 'it', signal })).rejects.toThrow('abandoned');
  expect(await app.count('privacy_requests')).toBe(0);
});

test('CVs of the same name each get a file', async () => {
  for (const name of ['Curriculum è.pdf', 'Curriculum è.pdf']) {
    await sendApplication(app.visitor(), { email }, { name }).expect(201);
  }
  expect(await exportOf(await app.admin(), email)).toMatchObject({
    'cv/1-Curriculum è.pdf': fixture('cv.pdf'),
    'cv/2-Curriculum è.pdf': fixture('cv.pdf'),
  });
});

test('any name becomes one that unpacks anywhere, and keeps its extension', () => {
  const part = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 300 }),
    fc.constantFrom('../', '..\\', 'C:', 'CON', '.'),
  );
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const name = entryName(`${parts.join('')}.pdf`, 3);
      expect(name).toMatch(/^3-[^\p{C}/\\:*?"<>|.]*\.pdf$/u);
      expect(Buffer.byteLength(name)).toBeLessThan(255);
    }),
  );
});
