import { expect, it } from 'vitest';
import { startApp } from '../../../tests/support/app';
import { booked } from '../../../tests/support/bookings';
import { appWithMail } from '../../../tests/support/mail';
import { FIRST_SLOT, SENDER } from '../../../tests/support/requests';
import { sendReminders } from './reminders';

const THURSDAY = '2027-03-25T08:00:00Z';
const { app, smtp } = appWithMail();

const bookThursday = (fields = {}) => booked(app, { appointmentDate: THURSDAY, ...fields });

async function remindersAt(instant: string) {
  app.clock.set(instant);
  await app.runJob('booking-reminders');
  return smtp.to(SENDER.email).flatMap(({ subject }) => subject?.match(/^Promemoria.*: (.*)/)?.[1] ?? []);
}

it('goes once, 24 hours before', async () => {
  await bookThursday();
  expect(await remindersAt('2027-03-24T07:59:00Z')).toEqual([]);
  expect(await remindersAt('2027-03-24T08:00:00Z')).toEqual(['25 marzo, 09:00']);
  expect(await remindersAt('2027-03-25T07:00:00Z')).toHaveLength(1);
  expect(await app.sql('select reminder_sent from appointments')).toEqual([{ reminder_sent: true }]);
});

it('goes once from two processes', async () => {
  await bookThursday();
  const second = await startApp({ databaseUrl: app.databaseUrl });
  for (const { clock } of [app, second]) clock.set('2027-03-24T08:00:00Z');
  const runs = [app, second, app, second].map(({ ctx }) => sendReminders.run(ctx, {}, new AbortController().signal));
  await Promise.all(runs).finally(second.stop);
  expect(await app.count(`outbox where kind = 'booking_reminder'`)).toBe(1);
});

type Booking = Awaited<ReturnType<typeof booked>>;

it.each([
  ['its customer cancels', (booking: Booking) => booking.cancel().expect(200)],
  ['the admin cancels', ({ admin }: Booking) => admin.change({ status: 'cancelled' })],
  ['it waits for a new time', ({ admin }: Booking) => admin.change({ status: 'rescheduled' })],
  ['it is spam', ({ admin }: Booking) => admin.spam(true)],
  ['it is demo data', () => app.sql('update appointments set is_demo = true')],
])('does not go when %s', async (_when, change) => {
  await change(await bookThursday());
  expect(await remindersAt('2027-03-24T08:00:00Z')).toEqual([]);
});

it('is withdrawn from the outbox by a cancellation', async () => {
  const booking = await bookThursday();
  await smtp.down();
  await remindersAt('2027-03-24T08:00:00Z');
  await booking.cancel().expect(200);
  await smtp.up();
  expect(await remindersAt('2027-03-24T09:00:00Z')).toEqual([]);
});

it('goes for the new time alone after a move, and again after a later one', async () => {
  const booking = await bookThursday();
  await booking.move('2027-03-26T10:00:00Z').expect(200);
  expect(await remindersAt('2027-03-24T08:00:00Z')).toEqual([]);
  expect(await remindersAt('2027-03-25T10:00:00Z')).toEqual(['26 marzo, 11:00']);
  await booking.admin.move('2027-03-30T07:00:00Z');
  expect(await remindersAt('2027-03-29T07:00:00Z')).toEqual(['26 marzo, 11:00', '30 marzo, 09:00']);
});

it('goes two hours before a call that was booked less than a day ahead', async () => {
  await booked(app);
  expect(await remindersAt('2027-03-23T05:59:00Z')).toEqual([]);
  expect(await remindersAt('2027-03-23T06:00:00Z')).toEqual(['23 marzo, 09:00']);
});

it('does not go once the call has begun', async () => {
  await booked(app);
  expect(await remindersAt(FIRST_SLOT)).toEqual([]);
});

it('tells the owner when the customer still has no way to join', async () => {
  await bookThursday();
  await bookThursday({ appointmentDate: '2027-03-25T09:00:00Z', lastName: 'Con telefono', phone: '02 1234567' });
  await remindersAt('2027-03-24T09:00:00Z');
  const warnings = smtp.to('admin@example.com').filter(({ subject }) => subject?.startsWith('Manca il link'));
  expect(warnings.map(({ subject }) => subject)).toEqual(['Manca il link per l’appuntamento: Niccolò D’Alì']);
});
