import { expect, test } from 'vitest';
import { addDays } from '../days';
import { datesAhead } from './dates';

const on = (day, duty) => datesAhead('important', day).find((date) => date.duty === duty);

test.each([
  ['2026-12-31', { from: '2027-01-01', state: 'ahead', days: 1 }],
  ['2027-01-01', { by: '2027-02-28', state: 'open', days: 58 }],
  ['2027-02-28', { by: '2027-02-28', state: 'open', days: 0 }],
  ['2027-03-01', { from: '2028-01-01', state: 'ahead' }],
  ['2028-02-29', { from: '2029-01-01', state: 'ahead' }],
])('on %s the registration window is the one that can still be met', (day, expected) => {
  expect(on(day, 'registration')).toMatchObject(expected);
});

test('a duty is owed from its first day, and a deadline is ahead until its last has passed', () => {
  expect(on('2026-12-31', 'notification-2026').state).toBe('ahead');
  expect(on('2027-01-01', 'notification-2026').state).toBe('owed');
  expect(on('2027-07-31', 'measures-2026')).toMatchObject({ state: 'ahead', days: 0 });
  expect(on('2027-08-01', 'measures-2026').state).toBe('owed');
});

test('on any day the nearest date comes first, and none that has passed is shown as ahead', () => {
  for (let day = '2026-12-01'; day < '2029-03-05'; day = addDays(day, 1)) {
    const dates = datesAhead('essential', day);
    const waits = dates.filter(({ state }) => state !== 'owed').map(({ days }) => days);
    expect(dates.slice(0, waits.length).map(({ days }) => days)).toEqual(waits.toSorted((a, b) => a - b));
    expect(waits[0]).toBeGreaterThanOrEqual(0);
  }
});

test('a firm that the decree does not bind has no dates, and one that it may bind has them all', () => {
  expect(datesAhead('out', '2027-01-10')).toEqual([]);
  expect(datesAhead('supplier', '2027-01-10')).toEqual([]);
  expect(datesAhead('unsure', '2027-01-10')).toEqual(datesAhead('important', '2027-01-10'));
});
