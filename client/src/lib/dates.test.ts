import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDate } from './dates';

test('an instant reads as the clock in Rome shows it', () => {
  expect(formatDate('2027-06-14T22:30:00Z', 'it', 'dateTime')).toBe('15/06/2027, 00:30');
  expect(formatDate('2027-06-14T22:30:00Z', 'en')).toBe('15 June 2027');
});

test('a plain day reads as any instant of that day does', () => {
  const dates = fc.date({ min: new Date('1970-01-01'), max: new Date('2199-12-31'), noInvalidDate: true });
  fc.assert(
    fc.property(dates, fc.constantFrom('it', 'en'), (date, language) => {
      const day = date.toISOString().slice(0, 10);
      expect(formatDate(day, language)).toBe(formatDate(`${day}T12:00:00Z`, language));
    }),
  );
});

test('the date worked out without Intl is the one that Intl gives, also around midnight', () => {
  const days = fc.date({ min: new Date('1970-01-01'), max: new Date('2199-12-31'), noInvalidDate: true });
  const minutes = fc.oneof(fc.integer({ min: 0, max: 1439 }), fc.integer({ min: 21 * 60, max: 1439 }));
  fc.assert(
    fc.property(days, minutes, fc.constantFrom(['it', 'it-IT'], ['en', 'en-GB']), (day, minute, [language, locale]) => {
      const instant = new Date(new Date(day).setUTCHours(0, minute));
      const expected = instant.toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'Europe/Rome' });
      expect(formatDate(instant, language)).toBe(expected);
    }),
  );
});
