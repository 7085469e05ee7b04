import { DAY_MS } from '@shared/rules/days';
import { describe, expect, test } from 'vitest';
import { appWithMail } from '../../tests/support/mail';
import {
  changeSettings,
  FORMS,
  POSITION,
  SENDER,
  sendApplication,
  sendContact,
  sendQuote,
} from '../../tests/support/requests';

const OWNER = 'titolare@example.com';
const { app, smtp } = appWithMail({ ADMIN_EMAIL: OWNER, MAIL_FROM: 'sito@example.com' });

const TABS: Record<string, string> = { contact: 'contacts', quote: 'quotes', application: 'applications' };
const BAIT = 'visit-bait.example';
const TYPED = ['firstName', 'lastName', 'company', 'message', 'additionalRequirements', 'coverLetter', 'position'];

describe.each(FORMS.filter(({ kind }) => kind in TABS))('a new $kind', ({ kind, send, list }) => {
  test('reaches the owner with its details and its link, and a reply goes to the sender', async () => {
    const { body } = await send(app.visitor(), { phone: '+39 02 1234567', language: 'en' }).expect(201);
    await app.runJobs();
    expect(smtp.messages).toHaveLength(2);
    const notice = await smtp.waitFor(OWNER);
    expect(notice.subject).toMatch(/^Nuov[oa] .*: Niccolò D’Alì/);
    expect(notice.from?.value).toEqual([{ name: 'Bastione', address: 'sito@example.com' }]);
    expect(notice.replyTo?.text).toBe(SENDER.email);
    expect(notice.text).toContain('Telefono: +39 02 1234567\nLingua: Inglese');
    expect(notice.links).toEqual([`${app.url}/admin/${TABS[kind]}?id=${body.id}`]);
    expect(notice.html).toContain(`href="${notice.links[0]}"`);
    expect(notice.attachments).toEqual([]);
  });

  test.each([
    ['it', /^Abbiamo ricevuto/, 'P.IVA 01234567897'],
    ['en', /^We have received/, 'VAT no. 01234567897'],
  ])('gets a receipt in %s, with the company’s data', async (language, subject, vat) => {
    await changeSettings(await app.admin(), 'company', { legalName: 'Prova & Figli S.r.l.', vatNumber: '01234567897' });
    await send(app.visitor(), { language }).expect(201);
    await app.runJobs();
    const receipt = await smtp.waitFor(SENDER.email);
    expect(receipt.subject).toMatch(subject);
    expect(receipt.text).toContain(`Prova & Figli S.r.l. · ${vat}`);
    expect(receipt.html).toContain(vat);
    expect(receipt.html).toContain(`<html lang="${language}">`);
  });

  test('gets a receipt that repeats nothing typed, while the owner reads it all as text', async () => {
    const fields = Object.fromEntries([...TYPED, 'experience'].map((name) => [name, `<a href="//${BAIT}">`]));
    const selectedModules = [{ id: 'dns', name: BAIT, selected: true, config: { customDomains: BAIT } }];
    await send(app.visitor(), { ...fields, phone: `1 ${BAIT}`, ...(kind === 'quote' && { selectedModules }) }).expect(
      201,
    );
    await app.runJobs();
    const { subject, text, html, headerLines } = await smtp.waitFor(SENDER.email);
    expect(JSON.stringify([subject, text, html, headerLines])).not.toContain(BAIT);
    const notice = await smtp.waitFor(OWNER);
    expect(notice.text).toContain(`<a href="//${BAIT}">`);
    expect(notice.html).not.toContain(`<a href="//`);
  });

  test('sends one pair of messages however often it is retried', async () => {
    const visitor = app.visitor();
    await Promise.all([1, 2, 3].map(() => send(visitor).set('Idempotency-Key', 'same').expect(201)));
    expect(await app.count('outbox')).toBe(2);
  });

  test('sends nothing as spam, and nothing more once marked as spam', async () => {
    await send(app.visitor(), { formCheck: 'bot' }).expect(201);
    expect(await app.count('outbox')).toBe(0);
    const { body } = await send(app.visitor()).expect(201);
    await (await app.admin()).patch(`${list}/${body.id}/spam`).send({ isSpam: true }).expect(200);
    await app.runJobs();
    expect(smtp.messages).toEqual([]);
    expect(await app.sql('select distinct status, reason from outbox')).toEqual([
      { status: 'dropped', reason: 'spam' },
    ]);
  });
});

test('mail is filed under its request and its person', async () => {
  const { body } = await sendContact(app.visitor()).expect(201);
  const [person] = await app.sql('select id from people');
  expect(await app.sql('select distinct about_kind, about_id, person_id from outbox')).toEqual([
    { about_kind: 'contact', about_id: body.id, person_id: person.id },
  ]);
});

test('the owner reads a quote request’s options in words, and the sender their modules', async () => {
  const selectedModules = [
    { id: 'dns', name: '', selected: true, config: { filterLevel: 'strict' } },
    { id: 'edr', name: '', selected: false },
  ];
  await sendQuote(app.visitor(), { endpoints: '1200', selectedModules, language: 'en' }).expect(201);
  await app.runJobs();
  expect(smtp.to(OWNER)[0]?.text).toContain('Endpoint: 1.200\nSicurezza DNS: Livello di filtro: Restrittivo\n\n');
  expect(smtp.to(SENDER.email)[0]?.text).toContain('Endpoints: 1,200\nModules: DNS security\n\n');
});

test('a candidate’s receipt names the advert in their language, and a reply goes to the careers address', async () => {
  const admin = await app.admin();
  const { body } = await admin
    .post('/api/admin/job-positions')
    .send({ ...POSITION, titleEn: 'SOC analyst' })
    .expect(201);
  await sendApplication(app.visitor(), { jobPositionId: body.id, position: BAIT, language: 'en' }).expect(201);
  await app.runJobs();
  const receipt = await smtp.waitFor(SENDER.email);
  expect(receipt.text).toContain('Position: SOC analyst');
  expect(receipt.replyTo?.text).toBe('lavoro@example.com');
});

test('a mailbox gets five receipts a day over all forms and aliases, and every request is stored and announced', async () => {
  const forms = [sendContact, sendQuote, sendApplication];
  const send = (n: number) => forms[n % 3]?.(app.visitor(), { email: `Terzo+${n}@example.com` }).expect(201);
  const receipts = () => smtp.messages.length - smtp.to(OWNER).length;
  await Promise.all(Array.from({ length: 9 }, (_, n) => send(n)));
  await app.runJobs();
  expect([receipts(), smtp.to(OWNER).length, await app.count(`outbox where reason = 'limit'`)]).toEqual([5, 9, 4]);

  await sendContact(app.visitor()).expect(201);
  app.clock.advance(DAY_MS);
  await send(9);
  await app.runJobs();
  expect(receipts()).toBe(7);
});
