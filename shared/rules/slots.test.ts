import Holidays from 'date-holidays';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDays, WEEKDAYS } from './days';
import { holidayOn } from './holidays';
import { endOfRomeDay, romeDay } from './rome-time';
import { bookingDay, bookingDays, slotEnd, slotWarnings, takenSlots, within } from './slots';

const everyDay = (periods) => Object.fromEntries(WEEKDAYS.map((weekday) => [weekday, periods]));
const OPEN = {
  weeklyHours: everyDay([{ from: '09:00', to: '18:00' }]),
  closures: [],
  patronDay: null,
  bufferMinutes: 0,
  dailyCap: null,
  minNoticeHours: 0,
  horizonDays: 20,
};
const instants = fc.date({ min: new Date('2026-01-01'), max: new Date('2060-01-01'), noInvalidDate: true });
const inRome = new Intl.DateTimeFormat('sv-SE', { timeZone: 'Europe/Rome', dateStyle: 'short', timeStyle: 'short' });

it('knows the same holidays as date-holidays, Easter Sunday aside', () => {
  const reference = new Holidays('IT');
  for (let year = 2025; year <= 2080; year++) {
    const days = Array.from({ length: 366 }, (_, n) => addDays(`${year}-01-01`, n)).filter((day) =>
      day.startsWith(`${year}`),
    );
    const expected = reference.getHolidays(year).filter(({ type, rule }) => type === 'public' && rule !== 'easter');
    expect(new Set(days.filter(holidayOn))).toEqual(new Set(expected.map(({ date }) => date.slice(0, 10))));
  }
});

it('offers 20 weekdays after today, whose slots a clock in Rome shows as labelled', () => {
  fc.assert(
    fc.property(instants, (now) => {
      const days = bookingDays(now, OPEN);
      expect(new Set(days.map(({ date }) => date)).size).toBe(20);
      for (const { date, closedFor, slots } of days) {
        expect(date > inRome.format(now).slice(0, 10) && ![0, 6].includes(new Date(date).getUTCDay())).toBe(true);
        const ends = slots.filter((_, index) => index % 35 === 0).map(({ startsAt }) => inRome.format(startsAt));
        expect(ends).toEqual(closedFor ? [] : [`${date} 09:00`, `${date} 17:45`]);
      }
    }),
    { numRuns: 40 },
  );
});

it('ends a Rome day one millisecond before the next', () => {
  fc.assert(
    fc.property(instants, (instant) => {
      const end = endOfRomeDay(romeDay(instant));
      expect([romeDay(end), inRome.format(end.getTime() + 1)]).toEqual([
        romeDay(instant),
        `${addDays(romeDay(instant), 1)} 00:00`,
      ]);
    }),
  );
});

it('applies breaks, closures, the patron’s day and minimum notice', () => {
  const [monday, tuesday, , thursday, friday] = bookingDays(new Date('2026-12-06T09:20:00Z'), {
    ...OPEN,
    weeklyHours: everyDay([
      { from: '14:00', to: '14:30' },
      { from: '09:00', to: '09:30' },
    ]),
    patronDay: '12-07',
    closures: [{ from: '2026-12-11', to: '2026-12-11', reason: 'Fiera' }],
    minNoticeHours: 96,
  });
  expect([monday, tuesday, friday].map(({ closedFor }) => closedFor?.it)).toEqual([
    'Santo patrono',
    'Immacolata',
    'Fiera',
  ]);
  expect(thursday.slots.map(({ time }) => time)).toEqual(['14:00', '14:15']);
});

it('keeps the buffer free on both sides of a booking', () => {
  const [day] = bookingDays(new Date('2027-03-22'), OPEN);
  const { startsAt } = day.slots[4];
  const taken = takenSlots(
    day,
    { bookings: [{ startsAt, endsAt: slotEnd(startsAt) }], busy: [] },
    { ...OPEN, bufferMinutes: 10 },
  );
  expect(taken.map(({ time }) => time)).toEqual(['09:45', '10:00', '10:15']);
});

it('offers a longer meeting exactly the times that are free and break no rule', () => {
  const now = new Date('2027-03-22T09:00:00Z');
  const weeklyHours = everyDay([
    { from: '09:00', to: '12:30' },
    { from: '14:00', to: '18:00' },
  ]);
  const lengths = fc.constantFrom(15, 45, 120);
  const periods = fc.array(
    fc.tuple(fc.nat(40), lengths).map(([slot, minutes]) => {
      const startsAt = slotEnd(new Date('2027-03-23T07:00:00Z'), slot * 15);
      return { startsAt, endsAt: slotEnd(startsAt, minutes) };
    }),
    { maxLength: 2 },
  );
  fc.assert(
    fc.property(lengths, periods, periods, fc.constantFrom(0, 10, 30), (minutes, bookings, busy, bufferMinutes) => {
      const rules = { ...OPEN, weeklyHours, bufferMinutes, horizonDays: 1 };
      const day = bookingDay('2027-03-23', now, rules);
      const refused = day.slots.filter(
        ({ startsAt }) =>
          bookings.some(within({ startsAt, endsAt: slotEnd(startsAt, minutes) })) ||
          slotWarnings(startsAt, now, { bookings, busy }, rules, minutes).length > 0,
      );
      expect(takenSlots(day, { bookings, busy }, rules, minutes)).toEqual(refused);
    }),
    { numRuns: 25 },
  );
});
