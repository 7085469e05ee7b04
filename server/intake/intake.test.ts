import { describe, expect, it } from 'vitest';
import { appForTests } from '../../tests/support/app';
import { FORMS, sendApplication, sendBooking, sendContact, slotAfter } from '../../tests/support/requests';

const app = appForTests();

describe.each(FORMS)('a $kind request', ({ kind, send, table, list }) => {
  it('is stored with its conversion and history, and listed for the admin', async () => {
    const { body } = await send(app.visitor(), {
      firstName: '  Anna ',
      email: 'Anna@Example.COM',
      phone: ' ',
      language: 'en',
    }).expect(201);

    const { body: rows } = await (await app.admin()).get(list).expect(200);
    expect(rows).toMatchObject([
      { id: body.id, firstName: 'Anna', email: 'anna@example.com', phone: null, language: 'en' },
    ]);
    expect(rows[0]).not.toHaveProperty('searchText');
    expect(await app.sql('select subject_id, conversion_type from conversions')).toEqual([
      { subject_id: body.id, conversion_type: kind },
    ]);
    expect(await app.sql('select subject_id, event from history')).toEqual([
      { subject_id: body.id, event: 'received' },
    ]);
    expect(await app.count('people')).toBe(kind === 'application' ? 0 : 1);
  });

  it('ignores fields that a visitor may not set', async () => {
    const forged = {
      id: crypto.randomUUID(),
      status: 'closed',
      isSpam: 'true',
      adminNotes: 'x',
      meetingLink: 'https://example.com',
      reminderSent: 'true',
    };
    const { body } = await send(app.visitor(), forged).expect(201);

    const [row] = await app.sql(`select * from ${table}`);
    expect(body.id).not.toBe(forged.id);
    expect(['new', 'pending', 'scheduled']).toContain(row.status);
    expect([row.is_spam, row.admin_notes, row.meeting_link, row.reminder_sent].filter(Boolean)).toEqual([]);
  });

  it.each([
    ['firstName', '', 'Nome è richiesto'],
    ['lastName', '   ', 'Cognome è richiesto'],
    ['email', 'anna@example', 'Email non valida'],
    ['email', 'anna@example.com\r\nBcc: other@example.com', 'Email non valida'],
    ['firstName', 'a'.repeat(101), 'Nome: al massimo 100 caratteri'],
    ['firstName', 'An\0na', 'Nome: contiene caratteri non ammessi'],
    ['lastName', 'Rossi\nBianchi', 'Cognome: contiene caratteri non ammessi'],
    ['phone', '1'.repeat(65), 'Telefono: al massimo 64 caratteri'],
    ['language', 'fr', 'Lingua: scegli tra it, en'],
  ])('refuses %s %j and stores nothing', async (field, value, message) => {
    const { body } = await send(app.visitor(), { [field]: value }).expect(400);

    expect(body).toEqual({ message, code: 'invalid', fields: { [field]: message }, requestId: expect.any(String) });
    expect([await app.count(table), await app.count('people'), await app.count('submissions')]).toEqual([0, 0, 0]);
  });

  it('is refused in English for an English visitor', async () => {
    const { body } = await send(app.visitor(), { firstName: '', language: 'en' }).expect(400);
    expect(body.message).toBe('First name is required');
  });

  it('is stored once when it is sent five times at once with one key', async () => {
    const answers = await Promise.all(
      Array.from({ length: 5 }, () => send(app.visitor()).set('Idempotency-Key', 'once')),
    );

    expect(answers.map(({ status, body }) => [status, body])).toEqual(Array(5).fill([201, answers[0].body]));
    expect(await app.count(table)).toBe(1);
  });

  it('is kept apart as spam when the hidden field is filled, and can be restored', async () => {
    const { body } = await send(app.visitor(), { formCheck: 'https://example.net' }).expect(201);
    const admin = await app.admin();

    expect((await admin.get(list)).body).toEqual([]);
    expect((await admin.get(`${list}?status=spam`)).body).toMatchObject([{ id: body.id, isSpam: true }]);
    expect(await app.count('people')).toBe(0);

    await admin.patch(`${list}/${body.id}/spam`).send({ isSpam: false }).expect(200);
    expect((await admin.get(list)).body).toMatchObject([{ id: body.id, isSpam: false }]);
    expect(await app.count('people')).toBe(kind === 'application' ? 0 : 1);
  });

  it.each(['abc', crypto.randomUUID(), '%E0%A4%A'])('answers 404 for the id %s', async (id) => {
    const admin = await app.admin();
    await admin.get(`${list}/${id}`).expect(404);
    const field = kind === 'appointment' ? 'adminNotes' : 'notes';
    const { body } = await admin
      .patch(`${list}/${id}/status`)
      .send({ [field]: 'x' })
      .expect(404);
    expect(body.code).toBe('not_found');
  });
});

describe('an idempotency key', () => {
  const send = (fields = {}) => sendContact(app.visitor(), fields).set('Idempotency-Key', 'key');

  it('makes a new request of an edited form', async () => {
    await send().expect(201);
    await send({ message: 'Anzi, 50 PC.' }).expect(201);
    expect(await app.count('contact_requests')).toBe(2);
  });

  it('is forgotten after 24 hours', async () => {
    const first = await send();
    app.clock.advance(24 * 3_600_000 - 1);
    expect((await send()).body).toEqual(first.body);
    app.clock.advance(1);
    expect((await send()).body).not.toEqual(first.body);
  });

  it('does not remember a failure', async () => {
    const { body: rival } = await sendBooking(app.visitor(), { email: 'rival@example.com' }).expect(201);
    const book = () => sendBooking(app.visitor()).set('Idempotency-Key', 'key');
    await book().expect(409);
    await (await app.admin())
      .patch(`/api/admin/appointments/${rival.id}/status`)
      .send({ status: 'cancelled' })
      .expect(200);
    await book().expect(201);
  });
});

describe('one network address', () => {
  const statuses = (answers: { status: number }[]) => answers.map(({ status }) => status).sort();

  it('stores 30 submissions in 10 minutes, even when they come at once from across its /64', async () => {
    const answers = await Promise.all(
      Array.from({ length: 35 }, (_, n) => sendContact(app.visitor(`2001:db8:aaaa:1::${n + 1}`))),
    );

    expect(statuses(answers)).toEqual([...Array(30).fill(201), ...Array(5).fill(429)]);
    const refused = answers.find(({ status }) => status === 429);
    expect(refused?.headers['retry-after']).toBe('600');
    expect(refused?.body.message).toContain('30 invii in 10 minuti');
    await sendContact(app.visitor('2001:db8:aaaa:2::1')).expect(201);
    app.clock.advance(600_000);
    await sendContact(app.visitor('2001:db8:aaaa:1::1')).expect(201);
  });

  it('keeps ten of fifty slots that it asks for', async () => {
    const slot = (n: number) => (n < 25 ? slotAfter(n) : slotAfter(n - 25, '2027-03-24T08:00:00Z'));
    const answers = await Promise.all(
      Array.from({ length: 50 }, (_, n) =>
        sendBooking(app.visitor('192.0.2.7'), { email: `bot${n}@example.com`, appointmentDate: slot(n) }),
      ),
    );

    expect(statuses(answers)).toEqual([...Array(10).fill(201), ...Array(40).fill(429)]);
    expect(await app.count('appointments')).toBe(10);
  });

  it('uploads 100 MiB of CVs a day', async () => {
    await sendApplication(app.visitor('192.0.2.7')).expect(201);
    await app.sql('update submissions set file_bytes = $1', [100 * 1024 * 1024 - 1000]);

    const { body } = await sendApplication(app.visitor('192.0.2.7')).expect(429);
    expect(body.message).toContain('100 MB');
    await sendContact(app.visitor('192.0.2.7')).expect(201);
  });

  it('has 300 attempts at forms and sign-in in 10 minutes', async () => {
    const client = app.visitor('192.0.2.7');
    await client.post('/api/login/link').send({ token: 'guess' }).expect(401);
    await app.sql('update attempts set count = 299');

    await sendContact(client, { email: 'wrong' }).expect(400);
    await sendContact(client).expect(429).expect('Retry-After', '600');
    await client.post('/api/login/link').send({ token: 'guess' }).expect(429);
    app.clock.advance(600_000);
    await sendContact(client).expect(201);
  });

  it('reaches the database only as a hash', async () => {
    await sendContact(app.visitor('192.0.2.7')).expect(201);
    const stored = JSON.stringify([
      await app.sql('select * from submissions'),
      await app.sql('select * from attempts'),
    ]);
    expect(stored).toContain('address_hash');
    expect(stored).not.toContain('192.0.2.7');
  });
});

describe('without a trusted proxy', () => {
  const direct = appForTests({ env: { TRUST_PROXY: '0' } });

  it('ignores forwarding headers', async () => {
    await sendContact(direct.visitor('192.0.2.1')).expect(201);
    await sendContact(direct.visitor('192.0.2.2')).expect(201);
    expect(await direct.sql('select count from attempts')).toEqual([{ count: 2 }]);
  });
});
