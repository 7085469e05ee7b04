import { describe, expect, it } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { changeSettings, FIRST_SLOT, sendBooking, slotAfter } from '../../../tests/support/requests';

const app = appForTests();

const book = (fields = {}) => sendBooking(app.visitor(), fields);
const bookedSlots = async () => (await app.visitor().get('/api/appointments/booked-slots').expect(200)).body;
const statuses = (answers: { status: number }[]) => answers.map(({ status }) => status).sort();

async function booking(fields = {}) {
  const { body } = await book(fields).expect(201);
  const admin = await app.admin();
  return {
    id: body.id,
    change: (change: object) => admin.patch(`/api/admin/appointments/${body.id}/status`).send(change),
    move: (appointmentDate: string) => admin.patch(`/api/admin/appointments/${body.id}`).send({ appointmentDate }),
  };
}

describe('booking', () => {
  it('offers 20 weekdays from tomorrow in Rome time, across a clock change, with holidays closed', async () => {
    const { body: days } = await app.visitor().get('/api/appointments/days').expect(200);
    const on = (date: string) => days.find((day: { date: string }) => day.date === date);

    expect([days.length, days[0].date, days[19].date]).toEqual([20, '2027-03-23', '2027-04-19']);
    expect(on('2027-03-26').slots[0]).toEqual({ time: '09:00', startsAt: '2027-03-26T08:00:00.000Z' });
    expect(on('2027-03-30').slots[0]).toEqual({ time: '09:00', startsAt: '2027-03-30T07:00:00.000Z' });
    expect([on('2027-03-30').slots.length, on('2027-03-30').slots.at(-1).time]).toEqual([36, '17:45']);
    expect(on('2027-03-29')).toMatchObject({ closedFor: { en: 'Easter Monday' }, slots: [] });
  });

  it('reveals only the Rome date and time of a taken slot, and sets the duration itself', async () => {
    await book({ appointmentDate: '2027-03-26T08:00:00Z', duration: '600' }).expect(201);
    await book({ appointmentDate: '2027-03-30T03:00:00-04:00' }).expect(201);

    expect(await bookedSlots()).toEqual([
      { date: '2027-03-26', time: '09:00' },
      { date: '2027-03-30', time: '09:00' },
    ]);
    expect(await app.sql('select distinct duration from appointments')).toEqual([{ duration: '15' }]);
  });

  it.each([
    ['today', '2027-03-22T15:00:00Z'],
    ['a Saturday', '2027-03-27T09:00:00Z'],
    ['a holiday', '2027-03-29T09:00:00Z'],
    ['the 21st weekday', '2027-04-20T09:00:00Z'],
    ['08:45', '2027-03-23T07:45:00Z'],
    ['18:00', '2027-03-23T17:00:00Z'],
    ['a time off the grid', '2027-03-23T08:00:01Z'],
    ['a time with no zone', '2027-03-23T09:00:00'],
    ['the year 0', '0000-01-01T00:00:00Z'],
    ['nothing', ''],
  ])('refuses %s', async (_what, appointmentDate) => {
    const { body } = await book({ appointmentDate }).expect(400);
    expect(body.fields.appointmentDate).toMatch(
      appointmentDate ? /^Data appuntamento: / : 'Data appuntamento richiesta',
    );
    expect(await app.count('appointments')).toBe(0);
  });

  it.each([
    ['fifty visitors', (n: number) => book({ email: `visitor${n}@example.com` })],
    ['one network address', () => sendBooking(app.visitor('192.0.2.7'))],
  ])('gives a slot to one of fifty simultaneous requests from %s', async (_who, send) => {
    const answers = await Promise.all(Array.from({ length: 50 }, (_, n) => send(n)));

    expect(statuses(answers)).toEqual([201, ...Array(49).fill(409)]);
    expect(answers.find(({ status }) => status === 409)?.body.message).toBe('Slot non disponibile');
    expect([await app.count('appointments'), await app.count('submissions')]).toEqual([1, 1]);
  });

  it('is backed by a constraint in Postgres', async () => {
    await book().expect(201);
    const overlapping = app.sql(`
      insert into appointments (first_name, last_name, email, service_type, appointment_date, ends_at)
      select 'A', 'B', 'a@example.com', 'soc', appointment_date + '5 min', ends_at + '5 min' from appointments`);
    await expect(overlapping).rejects.toMatchObject({ constraint: 'appointments_no_overlap' });
  });

  it('allows one address three upcoming calls, whatever its case', async () => {
    const answers = await Promise.all(
      [0, 1, 2, 3, 4].map((n) =>
        book({ email: n % 2 ? 'ANNA@example.com' : 'anna@example.com', appointmentDate: slotAfter(n) }),
      ),
    );
    expect(statuses(answers)).toEqual([201, 201, 201, 429, 429]);
  });

  it.each([
    [{ bufferMinutes: 60 }, 1],
    [{ dailyCap: 2 }, 2],
  ])('holds %j under simultaneous requests', async (rule, kept) => {
    await changeSettings(await app.admin(), 'availability', rule);
    const answers = await Promise.all(
      [0, 1, 2, 3, 4].map((n) => book({ email: `v${n}@example.com`, appointmentDate: slotAfter(n) })),
    );
    expect(statuses(answers)).toEqual([...Array(kept).fill(201), ...Array(5 - kept).fill(409)]);
  });

  it('lets spam hold no slot, and restores it as waiting for a new time when the slot has gone', async () => {
    const spam = await booking({ formCheck: 'x', email: 'bot@example.com' });
    expect(await bookedSlots()).toEqual([]);
    await book().expect(201);

    const restored = await (await app.admin())
      .patch(`/api/admin/appointments/${spam.id}/spam`)
      .send({ isSpam: false })
      .expect(200);
    expect(restored.body).toMatchObject({ isSpam: false, status: 'rescheduled' });
  });
});

describe('a booking', () => {
  it.each(['cancelled', 'rescheduled'])('frees its slot when %s, and only a new time revives it', async (status) => {
    const first = await booking();
    await first.change({ status }).expect(200);
    expect(await bookedSlots()).toEqual([]);
    await first.change({ status: 'scheduled', adminNotes: 'from a stale page' }).expect(409);

    await book().expect(201);
    await first.move(FIRST_SLOT).expect(409);
    const { body } = await first.move(slotAfter(1)).expect(200);
    expect(body).toMatchObject({ id: first.id, status: 'scheduled', appointmentDate: slotAfter(1), adminNotes: null });
  });

  it('moves by the same rules as a new one, and is not in its own way', async () => {
    await changeSettings(await app.admin(), 'availability', { bufferMinutes: 30, dailyCap: 1 });
    const { move } = await booking();
    await move('2027-03-29T08:00:00Z').expect(400);
    await move(slotAfter(1)).expect(200);
  });

  it('can be a no-show only after its time, and cancelled only before', async () => {
    const { id, change } = await booking();
    await change({ status: 'no_show' }).expect(409);

    app.clock.set(slotAfter(1));
    const admin = await app.admin();
    await admin.patch(`/api/admin/appointments/${id}/status`).send({ status: 'cancelled' }).expect(409);
    await admin.patch(`/api/admin/appointments/${id}/status`).send({ status: 'no_show' }).expect(200);
  });

  it('takes notes in any status, an empty one becoming null', async () => {
    const { change } = await booking();
    await change({ status: 'completed', adminNotes: 'Interessato' }).expect(200);
    expect((await change({ status: 'completed', adminNotes: '' }).expect(200)).body).toMatchObject({
      status: 'completed',
      adminNotes: null,
    });
  });
});
