import { RULES_DATE } from '@shared/rules/nis2/activities';
import { describe, expect, it } from 'vitest';
import { appWithMail } from '../../tests/support/mail';
import { eraseOf, exportOf, rowsHolding } from '../../tests/support/privacy';
import { FORMS, SENDER, sendBooking, sendContact } from '../../tests/support/requests';

const { app, smtp } = appWithMail();

const nis2 = { activities: ['machinery'], staff: 120, turnover: 30e6, balanceSheet: null };
const email = { domain: 'officine-zeta.it', verdict: 'spoofable', findings: ['dmarc-missing', 'mx-found'] };
const checks = { nis2, email };
const WORDS = ['Soggetto importante', 'Fabbricazione di macchinari', 'Da 50 a 249', email.domain, 'DMARC assente'];

describe.each(FORMS.filter(({ kind }) => kind !== 'application'))('a $kind', ({ send, list }) => {
  it('brings its checks to the team, with a result that the server worked out', async () => {
    const { id } = (await send(app.visitor(), { checks: { email, nis2: { ...nis2, result: 'out' } } }).expect(201))
      .body;
    const admin = await app.admin();

    const request = (await admin.get(`${list}/${id}`).expect(200)).body;
    expect(request.checks).toEqual({ email, nis2: { answers: nis2, result: 'important', rulesDate: RULES_DATE } });
    expect((await admin.get(`/api/admin/people/${request.personId}`)).text).toContain(JSON.stringify(request.checks));

    await app.runJobs();
    // Whoever owns the address may not be who typed the domain, so only the team's notice has it.
    const notices = smtp.messages.filter(({ text }) => text.includes(email.domain));
    expect(notices).toHaveLength(1);
    expect(notices[0].text).toContain('Apri la richiesta');
    const csv = (await admin.get(`${list}/export`).expect(200)).text;
    expect(csv).toMatch(/Verifica NIS2.Risposte NIS2.Verifica email.Dettagli della verifica email\r\n/);
    const copy = String((await exportOf(admin, SENDER.email))['leggimi.html']);
    for (const text of [notices[0].text, csv, copy]) for (const words of WORDS) expect(text).toContain(words);

    for (const q of ['officine-zeta.it', 'nis2 importante', 'machinery']) {
      expect((await admin.get(list).query({ q })).text).toContain(id);
      expect((await admin.get('/api/admin/search').query({ q })).body.people).toHaveLength(1);
    }
    expect((await admin.get(list).query({ q: 'nis2 essenziale' })).text).not.toContain(id);

    await eraseOf(admin, SENDER.email);
    expect(await rowsHolding(app, [email.domain, 'macchinari'])).toEqual({});
  });

  it('has none unless they are sent', async () => {
    const { id } = (await send(app.visitor(), { checks: { nis2: null } }).expect(201)).body;
    expect((await (await app.admin()).get(`${list}/${id}`)).body.checks).toBeNull();
  });
});

it.each([
  ['yes', 'checks'],
  [{ nis2: { ...nis2, activities: ['piracy'] } }, 'checks.nis2.activities.0'],
  [{ email: { ...email, domain: '=cmd|calc' } }, 'checks.email.domain'],
  [{ email: { ...email, verdict: 'fine' } }, 'checks.email.verdict'],
  [{ email: { ...email, findings: Array(51).fill('mx-found') } }, 'checks.email.findings'],
])(
  'names the field of malformed checks, by which the site’s forms know to send again without: %#',
  async (bad, field) => {
    const { body } = await sendContact(app.visitor(), { checks: bad }).expect(400);
    expect(Object.keys(body.fields)).toEqual([field]);
  },
);

it('keeps the result of its day when the rules would now give another', async () => {
  await sendContact(app.visitor(), { checks }).expect(201);
  await app.sql(`update contact_requests set checks = jsonb_set(checks, '{nis2,result}', '"essential"')`);
  expect((await (await app.admin()).get('/api/admin/contacts/export')).text).toContain('Soggetto essenziale');
});

it('drops the checks of a booking that is sent again without them', async () => {
  const retryKey = crypto.randomUUID();
  await sendBooking(app.visitor(), { retryKey, checks }).expect(201);
  await sendBooking(app.visitor(), { retryKey }).expect(201);
  expect(await app.sql('select checks, checks_words from appointments')).toEqual([
    { checks: null, checks_words: null },
  ]);
});

it('imports a file that was exported with checks', async () => {
  await sendContact(app.visitor(), { checks }).expect(201);
  const admin = await app.admin();
  const { text } = await admin.get('/api/admin/contacts/export').expect(200);
  expect(text).toContain('Soggetto importante');
  await eraseOf(admin, SENDER.email);
  await admin.post('/api/admin/contacts/import').attach('file', Buffer.from(text), 'contatti.csv');
  expect(await app.sql('select email, message, notes from contact_requests')).toEqual([
    { email: SENDER.email, message: 'Circa 40 PC.', notes: null },
  ]);
});
