import { expect, it } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { booked, readEvent } from '../../../tests/support/bookings';
import { changeSettings, FIRST_SLOT, sendBooking, slotAfter } from '../../../tests/support/requests';

const app = appForTests();

it('shows the booking, and nothing about who made it', async () => {
  const booking = await booked(app, { notes: 'Riservato' });
  await booking.admin.change({ adminNotes: 'Interno' });
  expect(await booking.read()).toEqual({
    state: 'upcoming',
    appointmentDate: FIRST_SLOT,
    serviceType: 'soc',
    meetingLink: null,
    phone: null,
  });
});

it('opens with its token alone', async () => {
  const { id, token } = await booked(app);
  for (const wrong of [id, token.slice(0, -1), '%00']) {
    await app.visitor().get(`/api/booking/${wrong}`).expect(404);
    await app.visitor().post(`/api/booking/${wrong}/cancel`).expect(404);
  }
});

it('gives a calendar file for the present time, and none once cancelled', async () => {
  const booking = await booked(app);
  await booking.move(slotAfter(4)).expect(200);
  const file = await app
    .visitor()
    .get(`${booking.path}/calendar`)
    .expect('Content-Type', /text\/calendar/);
  expect(readEvent(file.text)).toMatchObject({ method: 'PUBLISH', sequence: '1', dtstart: '2027-03-23T09:00:00Z' });
  await booking.cancel().expect(200);
  await app.visitor().get(`${booking.path}/calendar`).expect(410);
});

it('frees the slot on cancelling, for the same address too', async () => {
  const booking = await booked(app);
  expect((await booking.cancel().expect(200)).body.state).toBe('cancelled');
  await booked(app);
  await booking.move(FIRST_SLOT).expect(409);
});

it.each([
  ['started', FIRST_SLOT],
  ['past', slotAfter(1)],
])('changes nothing once the call is %s', async (state, now) => {
  const booking = await booked(app);
  app.clock.set(now);
  expect(await booking.read()).toMatchObject({ state });
  await booking.move('2027-03-25T08:00:00Z').expect(409);
  await booking.cancel().expect(409);
});

it('moves one of three upcoming calls, but revives no fourth', async () => {
  const cancelled = await booked(app);
  await cancelled.cancel().expect(200);
  const [third] = await Promise.all([1, 2, 3].map((count) => booked(app, { appointmentDate: slotAfter(count) })));
  await third.move(slotAfter(4)).expect(200);
  await cancelled.move(slotAfter(5)).expect(429);
});

it('allows ten moves a day, and a cancellation always', async () => {
  const booking = await booked(app);
  for (let count = 1; count <= 10; count++) await booking.move(slotAfter(count)).expect(200);
  await booking.move(slotAfter(11)).expect(429);
  await booking.cancel().expect(200);
});

it('holds the daily cap when customers move at once', async () => {
  const bookings = await Promise.all(
    [0, 1, 2, 3, 4].map((count) => booked(app, { email: `${count}@example.com`, appointmentDate: slotAfter(count) })),
  );
  await changeSettings(await app.admin(), 'availability', { dailyCap: 2 });
  const answers = await Promise.all(bookings.map(({ move }, count) => move(slotAfter(count, '2027-03-24T08:00:00Z'))));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409, 409]);
});

it('is not in its own way among the slots to move to', async () => {
  const admin = await app.admin();
  await changeSettings(admin, 'availability', { dailyCap: 1 });
  const { id, path } = await booked(app);
  expect((await app.visitor().get('/api/appointments/booked-slots')).body).toHaveLength(36);
  await app.visitor().get(`${path}/booked-slots`).expect(200, []);
  await admin.get(`/api/admin/appointments/${id}/booked-slots`).expect(200, []);
});

it('refuses the same slots as the dialog and the API', async () => {
  const mine = await booked(app, { appointmentDate: '2027-03-26T08:00:00Z' });
  await mine.cancel();
  await booked(app, { appointmentDate: '2027-03-23T09:00:00Z' });
  await app.sql(`insert into busy_calendars (url_hash, checked_at) values ('feed', now())`);
  await app.sql(`insert into busy_periods values ('feed', '2027-03-25T08:50Z', '2027-03-25T09:00Z')`);
  const hours = [
    { from: '09:00', to: '10:30' },
    { from: '10:45', to: '11:00' },
  ];
  await changeSettings(await app.admin(), 'availability', {
    weeklyHours: { monday: hours, tuesday: hours, wednesday: hours, thursday: hours, friday: hours },
    closures: [{ from: '2027-03-24', to: '2027-03-24' }],
    bufferMinutes: 15,
    minNoticeHours: 23,
    horizonDays: 3,
  });
  app.clock.advance(60_000);

  const read = async (path: string) => (await app.visitor().get(path).expect(200)).body;
  const taken = await read('/api/appointments/booked-slots');
  expect(await read(`${mine.path}/booked-slots`)).toEqual(taken);
  const offered = (await read('/api/appointments/days')).flatMap(({ date, slots }) =>
    slots
      .filter(({ time }) => !taken.some((slot) => slot.date === date && slot.time === time))
      .map(({ startsAt }) => startsAt),
  );

  const accepted = [];
  for (const day of [23, 24, 25, 26]) {
    for (let count = 0; count < 8; count++) {
      const appointmentDate = slotAfter(count, `2027-03-${day}T08:00:00Z`);
      // A booking marked as spam is checked like any other, and then holds no slot.
      const booking = await sendBooking(app.visitor(), { appointmentDate, formCheck: 'x' });
      const move = await mine.move(appointmentDate);
      expect([appointmentDate, move.status]).toEqual([appointmentDate, booking.ok ? 200 : booking.status]);
      if (!move.ok) continue;
      accepted.push(appointmentDate);
      await mine.cancel();
      await app.sql('delete from history');
    }
  }
  expect(accepted).toEqual(offered);
  expect(accepted).toHaveLength(7);
});
