import { describe, expect, it } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { booked } from '../../../tests/support/bookings';
import { FIRST_SLOT, SENDER, slotAfter } from '../../../tests/support/requests';

const app = appForTests();

const week = async (query = '') => (await (await app.admin()).get(`/api/admin/week${query}`).expect(200)).body;

describe('a week', () => {
  it('holds the bookings that have a slot, in Rome time', async () => {
    const { id } = await booked(app, { appointmentDate: '2027-03-30T07:00:00Z' });
    await (await booked(app, { appointmentDate: '2027-03-30T08:00:00Z' })).cancel();
    await booked(app, { appointmentDate: '2027-03-30T09:00:00Z', formCheck: 'x' });
    const { days } = await week('?date=2027-04-02');
    expect(days[0]).toMatchObject({ date: '2027-03-29', closedFor: { en: 'Easter Monday' }, hours: [] });
    expect(days[1]).toMatchObject({ hours: [{ from: '09:00', to: '18:00' }], bookings: [{ id, time: '09:00' }] });
  });

  it('cuts busy periods at midnight, and joins those that touch', async () => {
    await app.sql(`insert into busy_calendars (url_hash, checked_at) values ('feed', now())`);
    await app.sql(`insert into busy_periods values
      ('feed', '2027-03-20T08:00Z', '2027-03-23T09:00Z'), ('feed', '2027-03-23T08:00Z', '2027-03-23T08:30Z'),
      ('feed', '2027-03-23T09:00Z', '2027-03-23T10:00Z'), ('feed', '2027-03-23T15:00Z', '2027-03-23T23:00Z')`);
    const busy = (await week()).days.map((day) => day.busy.map(({ from, to }) => `${from}-${to}`));
    expect(busy).toEqual([['00:00-24:00'], ['00:00-11:00', '16:00-24:00'], [], [], []]);
  });

  it.each(['2027-03-27', '2027-03-28'])('is the next one on %s, a weekend', async (date) => {
    expect(await week(`?date=${date}`)).toMatchObject({ monday: '2027-03-29' });
  });
});

describe('a booking taken by phone', () => {
  const form = { ...SENDER, serviceType: 'ai', customerLanguage: 'en' };

  it('is confirmed in the customer’s language, outside the visitors’ limits, and is no conversion', async () => {
    const admin = await app.admin();
    for (let count = 0; count < 11; count++) {
      await admin
        .post('/api/admin/appointments')
        .send({ ...form, appointmentDate: slotAfter(count) })
        .expect(201);
    }
    expect(await app.count(`outbox where subject like 'Appointment confirmed%'`)).toBe(11);
    expect(await app.count('conversions')).toBe(0);
    expect(await app.count('people')).toBe(1);
  });

  it('needs a free slot', async () => {
    await booked(app);
    await (await app.admin())
      .post('/api/admin/appointments')
      .send({ ...form, appointmentDate: FIRST_SLOT })
      .expect(409);
  });
});
