import { randomUUID } from 'node:crypto';
import { HOUR_MS } from '@shared/rules/days';
import { beforeEach, describe, expect, it } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { SENDER, sendApplication, sendBooking, sendContact, sendQuote } from '../../../tests/support/requests';

const { app, smtp } = appWithMail();
let admin: Awaited<ReturnType<typeof app.admin>>;
beforeEach(async () => {
  admin = await app.admin();
});

async function pathOf(email = SENDER.email) {
  const [{ id }] = await app.sql('select id from people where email = $1', [email]);
  return `/api/admin/people/${id}`;
}
const read = async (email?: string) => (await admin.get(await pathOf(email)).expect(200)).body;
const search = async (q: string) => (await admin.get('/api/admin/search').query({ q }).expect(200)).body;
const emailsOf = (rows: { email: string }[]) => rows.map(({ email }) => email);

async function addOffer(email: string, status: string) {
  await app.sql(
    `insert into offers (person_id, first_name, last_name, email, status, title, lines, vat_percent, valid_until)
     select id, first_name, last_name, email, $2, 'SOC', '[]', 22, '2027-03-01' from people where email = $1`,
    [email, status],
  );
}

describe('a person’s page', () => {
  it('holds every sales request as it was sent, and no application, owner’s notice or secret', async () => {
    const { body: contact } = await sendContact(app.visitor()).expect(201);
    await sendQuote(app.visitor(), { email: 'NICCOLO@example.com', firstName: 'Nico', company: 'Altra' }).expect(201);
    await sendBooking(app.visitor()).expect(201);
    await sendApplication(app.visitor()).expect(201);
    await addOffer(SENDER.email, 'sent');
    app.clock.advance(HOUR_MS);
    await admin.patch(`/api/admin/contacts/${contact.id}/status`).send({ status: 'answered' }).expect(200);
    const touchpoints = { source: 'linkedin', medium: 'social', campaign: 'nis2', entryPage: '/soc' };
    await app.sql('update conversions set touchpoints = $1 where subject_id = $2', [touchpoints, contact.id]);

    const person = await read();
    expect(person).toMatchObject({
      ...SENDER,
      contacts: [{ company: 'Più Metalli', firstName: 'Niccolò' }],
      quotes: [{ company: 'Altra', firstName: 'Nico', selectedModules: [{ id: 'dns' }] }],
      appointments: [{ status: 'scheduled' }],
      offers: [{ state: 'expired' }],
      sources: [{ subjectId: contact.id, ...touchpoints }],
      isPartial: false,
    });
    expect(person.history).toHaveLength(4);
    expect(person.history[0]).toMatchObject({ event: 'status', details: { from: 'new', to: 'answered' } });
    expect(person.mail).toHaveLength(3);
    expect(JSON.stringify(person)).not.toMatch(/token|cv\.pdf/i);
    await admin.get(`/api/admin/people/${randomUUID()}`).expect(404);
  });

  it.each([
    ['metalli.example', 1],
    ['gmail.com', 0],
    ['libero.it', 0],
    ['fastwebnet.it', 0],
    ['pec.it', 0],
    ['ditta.legalmail.it', 0],
    ['pec.ordine.example', 0],
  ])('at %s has %i colleagues, leaving out spam and candidates', async (domain, count) => {
    await sendContact(app.visitor(), { email: `a@${domain}` });
    await sendQuote(app.visitor(), { email: `b@${domain}` });
    await sendApplication(app.visitor(), { email: `c@${domain}` });
    const { body: spam } = await sendContact(app.visitor(), { email: `d@${domain}` });
    await admin.patch(`/api/admin/contacts/${spam.id}/spam`).send({ isSpam: true }).expect(200);

    expect(emailsOf((await read(`a@${domain}`)).colleagues)).toEqual(count ? [`b@${domain}`] : []);
  });

  it('takes dated notes and a follow-up day, each of which is activity', async () => {
    await sendContact(app.visitor());
    const path = await pathOf();
    app.clock.advance(HOUR_MS);
    const add = (text: string) => admin.post(`${path}/notes`).set('Idempotency-Key', 'k').send({ text });
    const [{ body: first }, { body: second }] = await Promise.all([add('Uno'), add('Due'), add('Uno')]);
    await add(' ').expect(400);
    const writtenAt = app.clock.now().toISOString();
    expect(await read()).toMatchObject({ notes: [{ writtenAt }, { writtenAt }], lastActivityAt: writtenAt });

    app.clock.advance(HOUR_MS);
    await admin.put(`${path}/follow-up`).send({ followUpDate: '2027-02-30' }).expect(400);
    await admin.put(`${path}/follow-up`).send({ followUpDate: '2027-04-01' }).expect(204);
    expect(await read()).toMatchObject({ followUpDate: '2027-04-01', lastActivityAt: app.clock.now().toISOString() });

    await admin.put(`${path}/notes/${first.id}`).send({ text: 'Uno bis' }).expect(204);
    await admin.delete(`${path}/notes/${second.id}`).expect(204);
    await admin.delete(`${path}/notes/${second.id}`).expect(404);
    await admin.put(`${path}/follow-up`).send({ followUpDate: null }).expect(204);
    expect(await read()).toMatchObject({ followUpDate: null, notes: [{ text: 'Uno bis', writtenAt }] });
  });
});

describe('a correction', () => {
  const RIGHT = 'niccolo.dali@example.com';
  const offered = () => app.sql('select status, first_name, email, version from offers order by status');

  it('of a name reaches requests and drafts that bear it, and sends nothing', async () => {
    await sendBooking(app.visitor());
    await sendQuote(app.visitor(), { firstName: 'Anna', lastName: 'Bianchi' });
    await Promise.all(['draft', 'sent'].map((status) => addOffer(SENDER.email, status)));
    const mails = await app.count('outbox');
    await admin
      .patch(await pathOf())
      .send({ ...SENDER, firstName: 'Nicola' })
      .expect(200);

    const renamed = { firstName: 'Nicola' };
    expect(await read()).toMatchObject({ ...renamed, appointments: [renamed], quotes: [{ firstName: 'Anna' }] });
    expect(await offered()).toMatchObject([
      { first_name: 'Nicola', version: 2 },
      { first_name: 'Niccolò', version: 1 },
    ]);
    expect(await app.count('outbox')).toBe(mails);
  });

  it('of an address redirects unsent mail and drafts, and invites again with a new link', async () => {
    const { body: booked } = await sendBooking(app.visitor());
    await app.runJobs();
    await sendContact(app.visitor());
    await Promise.all(['draft', 'sent'].map((status) => addOffer(SENDER.email, status)));
    await admin
      .patch(await pathOf())
      .send({ ...SENDER, email: RIGHT.toUpperCase() })
      .expect(200);
    await app.runJobs();

    expect(await read(RIGHT)).toMatchObject({ contacts: [{ email: RIGHT }], appointments: [{ email: RIGHT }] });
    expect(emailsOf(await offered())).toEqual([RIGHT, SENDER.email]);
    expect(smtp.to(SENDER.email)).toHaveLength(1);
    expect(smtp.to(RIGHT)).toHaveLength(2);
    const [{ manage_token: token }] = await app.sql('select manage_token from appointments');
    expect(booked.manageUrl).not.toContain(token);
    expect(smtp.to(RIGHT).flatMap(({ links }) => links)).toContain(`${app.url}/booking/${token}`);
    const [invitation] = await app.sql(`select calendar from outbox where recipient = $1 and calendar is not null`, [
      RIGHT,
    ]);
    expect(invitation.calendar.content.replaceAll('\r\n ', '')).toContain(RIGHT);
    expect(await app.sql(`select reply_to from outbox where kind = 'contact_notice'`)).toEqual([{ reply_to: RIGHT }]);
  });

  it('to somebody else’s address asks first, then merges the two and loses nothing', async () => {
    await sendContact(app.visitor());
    await sendQuote(app.visitor(), { email: RIGHT, firstName: 'Nicola' });
    await addOffer(SENDER.email, 'sent');
    const [wrong, right] = [await pathOf(), await pathOf(RIGHT)];
    for (const [path, followUpDate] of [
      [wrong, '2027-04-01'],
      [right, '2027-05-01'],
    ] as const) {
      await admin.post(`${path}/notes`).send({ text: followUpDate }).expect(201);
      await admin.put(`${path}/follow-up`).send({ followUpDate }).expect(204);
      app.clock.advance(HOUR_MS);
    }

    const form = { ...SENDER, email: RIGHT };
    const { body: refusal } = await admin.patch(wrong).send(form).expect(409);
    expect(refusal.fields.email).toContain('Nicola D’Alì');
    expect((await read()).contacts).toMatchObject([SENDER]);

    const { body } = await admin
      .patch(wrong)
      .send({ ...form, merge: true })
      .expect(200);
    expect(right).toContain(body.id);
    await admin.get(wrong).expect(404);
    expect(await read(RIGHT)).toMatchObject({
      firstName: 'Nicola',
      followUpDate: '2027-04-01',
      notes: [{ text: '2027-04-01' }, { text: '2027-05-01' }],
      contacts: [{ email: RIGHT }],
      quotes: [{ email: RIGHT }],
      offers: [{}],
      mail: [{}, {}],
      history: expect.arrayContaining([expect.objectContaining({ event: 'merged' })]),
    });

    await admin.get(`${wrong}/merged-into`).expect(200, body);
    await admin.get(`${right}/merged-into`).expect(404);
    const third = { ...SENDER, email: 'third@example.com' };
    await sendContact(app.visitor(), third);
    const { body: last } = await admin
      .patch(right)
      .send({ ...third, merge: true })
      .expect(200);
    await admin.get(`${wrong}/merged-into`).expect(200, last);
  });
});

describe('the search', () => {
  it('finds a person once, by anything they sent, with candidates apart and no spam', async () => {
    const message = 'Buongiorno, vi scrivo per conto della direzione: ci serve aiuto per la conformità NIS2.';
    await sendContact(app.visitor(), { phone: '+39 02 5550 0101', message });
    await sendQuote(app.visitor(), { phone: '333.1234567' });
    const { body: application } = await sendApplication(app.visitor());
    await sendContact(app.visitor(), { email: 'bot@example.com', formCheck: 'x' });

    for (const q of ["NICCOLO d'ali", 'piu metalli', 'niccolo@', '0255500101', '02-55 50 01 01', '0039 333 123 4567']) {
      expect((await search(q)).people, q).toMatchObject([{ ...SENDER, company: 'Più Metalli', excerpt: null }]);
    }
    expect(await search('CONFORMITA')).toMatchObject({
      people: [{ excerpt: '…ci serve aiuto per la conformità NIS2.' }],
      candidates: [],
    });
    expect((await search('ali')).candidates).toMatchObject([{ id: application.id }]);
    for (const q of ['%', 'bot@', "'; --"])
      expect(await search(q)).toEqual({ people: [], candidates: [], articles: [], hasMore: false });
    await admin.get('/api/admin/search?q=+').expect(400);
  });

  it('puts a name before a newer mention, and says when there is more', async () => {
    await sendContact(app.visitor(), { lastName: 'Ferri', email: 'f@example.com' });
    app.clock.advance(HOUR_MS);
    for (let n = 0; n < 9; n++) await sendContact(app.visitor(), { email: `${n}@example.com`, message: 'Da Ferri' });
    const { people, hasMore } = await search('ferri');
    expect([people[0].email, people.length, hasMore]).toEqual(['f@example.com', 8, true]);
  });
});

it('a contact by hand joins its person, with no mail, conversion or limit', async () => {
  const enter = (fields = {}) => admin.post('/api/admin/contacts').send({ ...SENDER, service: 'vapt', ...fields });
  for (let n = 0; n < 31; n++) await enter({ customerLanguage: 'en', formCheck: 'x' }).expect(201);
  await enter({ email: 'no' }).expect(400);

  const { contacts, history } = await read();
  expect(contacts).toHaveLength(31);
  expect(contacts[0]).toMatchObject({ language: 'en', isSpam: false, status: 'new' });
  expect(history[0]).toMatchObject({ event: 'received', details: { source: 'hand' } });
  expect(await Promise.all(['outbox', 'conversions', 'submissions'].map(app.count))).toEqual([0, 0, 0]);
});
