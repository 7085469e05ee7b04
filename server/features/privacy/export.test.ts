import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { offerDesk } from '../../../tests/support/offers';
import { exportOf, leaveTraces, OTTONE, tracesOf, ZELDA } from '../../../tests/support/privacy';
import { fixture, sendApplication, sendContact } from '../../../tests/support/requests';
import { entryName } from './copy/file-name';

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
    'offerte/1-Offerta-2027-001.pdf': await desk.pdf(offer),
  });
  const secrets = await app.sql(
    'select manage_token as secret from appointments union select token from offers where token is not null',
  );
  for (const text of [String(files['leggimi.html']), String(files['dati.json'])]) {
    for (const kind of ['Messaggio', 'Esigenza', 'Agenda', 'Lettera', 'Spam', 'Nota', 'Appunto', 'Risposta']) {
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
