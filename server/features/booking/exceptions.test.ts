import { describe, expect, it } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { booked } from '../../../tests/support/bookings';
import { changeSettings, FIRST_SLOT, SENDER, sendBooking, slotAfter } from '../../../tests/support/requests';

const app = appForTests();

const read = async (path: string) => (await (await app.admin()).get(path).expect(200)).body;
const todo = async (name: string) =>
  (await read('/api/admin/todo')).groups.find(({ group }) => group === name)?.items ?? [];
const enter = async (fields: object) =>
  (await app.admin()).post('/api/admin/appointments').send({ ...SENDER, serviceType: 'soc', ...fields });

describe('the owner', () => {
  it('corrects an outcome, and undoes it', async () => {
    const { admin } = await booked(app);
    app.clock.set(slotAfter(2));
    for (const status of ['no_show', 'completed', 'no_show', 'scheduled', 'completed', 'scheduled']) {
      expect(await admin.change({ status })).toMatchObject({ status });
    }
    expect(await todo('calls_without_outcome')).toHaveLength(1);
  });

  it.each([
    ['2027-03-22T15:00:00Z', ['short_notice']],
    ['2027-03-24T19:00:00Z', ['outside_hours']],
    ['2027-03-27T09:00:00Z', ['closed']],
    ['2027-06-15T09:00:00Z', ['beyond_horizon']],
    [slotAfter(1), ['buffer', 'over_cap']],
  ])('has %s only by overriding %j', async (appointmentDate, warnings) => {
    await changeSettings(await app.admin(), 'availability', { dailyCap: 1, bufferMinutes: 15 });
    await booked(app);
    expect(await read(`/api/admin/slot-check?appointmentDate=${appointmentDate}`)).toEqual({
      isTaken: false,
      warnings,
    });
    expect((await enter({ appointmentDate })).ok).toBe(false);
    expect((await sendBooking(app.visitor(), { appointmentDate, overrideRules: true })).ok).toBe(false);
    expect((await enter({ appointmentDate, overrideRules: true })).status).toBe(201);
    expect(await todo('calls_clashing')).toEqual([]);
  });

  it('moves a call to a Saturday, but never onto another, into the past or off the grid', async () => {
    await booked(app);
    const { id } = await booked(app, { appointmentDate: slotAfter(4) });
    const admin = await app.admin();
    const move = (appointmentDate: string) =>
      admin.patch(`/api/admin/appointments/${id}`).send({ appointmentDate, overrideRules: true });
    await move(FIRST_SLOT).expect(409);
    await move('2027-03-21T09:00:00Z').expect(400);
    await move('2027-03-24T09:05:00Z').expect(400);
    await move('2027-03-27T09:00:00Z').expect(200);
    expect((await read('/api/admin/week')).days.at(-1)).toMatchObject({ date: '2027-03-27', bookings: [{ id }] });
  });

  it('cancels a call that waits for a new time, whose customer never gets the refused one back', async () => {
    const booking = await booked(app);
    await booking.admin.change({ status: 'rescheduled' });
    for (const status of ['rescheduled', 'cancelled']) {
      await booking.admin.change({ status });
      await app
        .visitor()
        .get(`${booking.path}/booked-slots`)
        .expect(200, [{ date: '2027-03-23', time: '09:00' }]);
      await booking.move(FIRST_SLOT).expect(409);
    }
    await app.visitor().get('/api/appointments/booked-slots').expect(200, []);
    await booking.admin.move(FIRST_SLOT);
  });
});

describe('a call that clashes', () => {
  const close = async () =>
    changeSettings(await app.admin(), 'availability', { closures: [{ from: '2027-03-23', to: '2027-03-23' }] });

  async function shortenHours() {
    const { weeklyHours } = (await read('/api/admin/settings')).availability;
    const tuesday = [{ from: '09:15', to: '12:00' }];
    await changeSettings(await app.admin(), 'availability', { weeklyHours: { ...weeklyHours, tuesday } });
  }

  async function addEvent() {
    await app.sql(`insert into busy_calendars (url_hash, checked_at) values ('feed', now())`);
    await app.sql(`insert into busy_periods values ('feed', '2027-03-23T07:00Z', '2027-03-23T08:05Z')`);
  }

  it.each([
    ['closed', close],
    ['outside_hours', shortenHours],
    ['busy', addEvent],
  ])('as %s is named until the owner keeps it', async (clash, cause) => {
    const { id } = await booked(app);
    await booked(app, { appointmentDate: '2027-03-24T08:00:00Z' });
    await cause();
    expect((await read('/api/admin/call-alerts')).clashing).toMatchObject([{ id, clashes: [clash] }]);
    expect(await todo('calls_clashing')).toMatchObject([{ name: 'Niccolò D’Alì', at: FIRST_SLOT }]);
    await (await app.admin()).post(`/api/admin/appointments/${id}/keep`).expect(200);
    expect(await todo('calls_clashing')).toEqual([]);
  });
});

it('shows a confirmed call as off once it is marked as spam, and as on again when restored', async () => {
  const booking = await booked(app);
  await booking.admin.spam(true);
  expect(await booking.read()).toMatchObject({ state: 'cancelled', isFinal: true });
  await booking.move(slotAfter(1)).expect(409);
  await app.visitor().get(`${booking.path}/calendar`).expect(410);
  await booking.admin.spam(false);
  expect(await booking.read()).toMatchObject({ state: 'upcoming' });
});

describe('a booking sent again after its answer was lost', () => {
  const retryKey = 'made-up-by-the-dialog';

  it('is found, takes the phone that was added, and says so once', async () => {
    for (const count of [1, 2]) await booked(app, { appointmentDate: slotAfter(count) });
    const { id, manageUrl, read } = await booked(app, { retryKey });
    const resend = () => sendBooking(app.visitor(), { retryKey, phone: '347 123 4567' });
    await resend().expect(201, { id, manageUrl, alreadyBookedAs: SENDER.email });
    await resend().expect(201);
    expect(await read()).toMatchObject({ phone: '347 123 4567' });
    expect(await app.sql('select invite_sequence from appointments where id = $1', [id])).toEqual([
      { invite_sequence: 1 },
    ]);
  });

  it.each([{}, { retryKey: 'guessed-by-a-stranger' }])('is only a taken slot to a sender with %j', async (fields) => {
    await booked(app, { retryKey });
    const { body } = await sendBooking(app.visitor(), { ...fields, phone: '347 123 4567' }).expect(409);
    expect(body.message).toBe('Slot non disponibile');
    expect(await app.sql('select phone from appointments')).toEqual([{ phone: null }]);
  });
});

describe('filling the calendar', () => {
  it('stops at three calls for all the aliases of a mailbox, sent at once', async () => {
    const emails = ['one@gmail.com', 'one+1@gmail.com', 'o.ne@gmail.com', 'ONE+x@googlemail.com', 'on.e+2@gmail.com'];
    const answers = await Promise.all(
      emails.map((email, count) => sendBooking(app.visitor(), { email, appointmentDate: slotAfter(count) })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, 429, 429]);
  });

  it('stops at ten for a /48, warns the owner once, and is undone in one call', async () => {
    const ids: string[] = [];
    for (let count = 0; count < 12; count++) {
      const visitor = app.visitor(`2001:db8:ffff:${count}::1`);
      const fields = { email: `${count}@example.com`, appointmentDate: slotAfter(count) };
      const { body } = await sendBooking(visitor, fields).expect(count < 10 ? 201 : 429);
      if (body.id) ids.push(body.id);
      expect(await todo('booking_burst')).toHaveLength(ids.length < 8 ? 0 : ids.length);
    }
    expect(await app.sql(`select from outbox where kind = 'burst_notice'`)).toHaveLength(1);

    const [genuine, ...spam] = ids;
    await (await app.admin())
      .post('/api/admin/call-alerts/burst')
      .send({ spam, genuine: [genuine] })
      .expect(200, { released: 9 });
    await app
      .visitor()
      .get('/api/appointments/booked-slots')
      .expect(200, [{ date: '2027-03-23', time: '09:00' }]);
    expect(await todo('booking_burst')).toEqual([]);
  });
});
