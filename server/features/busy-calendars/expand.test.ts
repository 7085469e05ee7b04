import { romeDay, romeTime } from '@shared/rules/rome-time';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fixture } from '../../../tests/support/requests';
import { busySpans } from './expand';

const WINDOW = { from: Date.parse('2027-03-22T00:00:00Z'), to: Date.parse('2027-05-01T00:00:00Z') };

const inRome = (instant: number) => `${romeDay(new Date(instant)).slice(5)} ${romeTime(new Date(instant))}`;
const busy = (feed: Buffer | string) =>
  busySpans(Buffer.from(feed), WINDOW).map(({ from, to }) => `${inRome(from)} – ${inRome(to)}`);
const calendar = (...events: string[][]) =>
  [
    'BEGIN:VCALENDAR',
    ...events.flatMap((lines) => ['BEGIN:VEVENT', 'UID:a', ...lines, 'END:VEVENT']),
    'END:VCALENDAR',
  ].join('\r\n');

it('reads a Google feed: a series with its exceptions, whole days, and free, declined, cancelled and our own events', () => {
  expect(busy(fixture('calendars/google.ics'))).toEqual([
    '03-23 10:00 – 03-23 10:30',
    '03-25 14:00 – 03-25 15:00',
    '03-30 10:00 – 03-30 10:30',
    '04-01 00:00 – 04-03 00:00',
    '04-14 15:00 – 04-14 16:00',
    '04-20 10:00 – 04-20 10:30',
  ]);
});

it('reads an Outlook feed: Windows and custom zones, in the weeks when clocks differ too', () => {
  expect(busy(fixture('calendars/outlook.ics'))).toEqual([
    '03-24 14:00 – 03-24 14:30',
    '03-26 17:00 – 03-26 18:00',
    '03-31 15:00 – 03-31 15:30',
    '04-01 11:00 – 04-01 12:00',
    '04-05 00:00 – 04-06 00:00',
  ]);
});

it('reads an iCloud feed: undefined zones, a broken place, a flight and a time with no zone', () => {
  expect(busy(fixture('calendars/icloud.ics'))).toEqual([
    '03-23 12:00 – 03-23 12:30',
    '03-26 12:00 – 03-26 12:30',
    '03-28 00:00 – 03-29 00:00',
    '04-08 09:00 – 04-08 11:00',
    '04-09 16:00 – 04-09 16:45',
  ]);
});

it('reads a feed the same with a byte order mark, bare line feeds or untyped dates', () => {
  const clean = fixture('calendars/google.ics').toString();
  for (const variant of [`\ufeff${clean}`, clean.replaceAll('\r\n', '\n'), clean.replaceAll(';VALUE=DATE', '')]) {
    expect(busy(variant)).toEqual(busy(clean));
  }
});

it('applies a change to all later occurrences, and adds single dates', () => {
  const feed = calendar(
    ['DTSTART:20270405T090000', 'DTEND:20270405T100000', 'RRULE:FREQ=DAILY;UNTIL=20270407', 'RDATE:20270401T120000'],
    ['RECURRENCE-ID;RANGE=THISANDFUTURE:20270406T090000', 'DTSTART:20270406T140000', 'DTEND:20270406T143000'],
  );
  expect(busy(feed)).toEqual([
    '04-01 12:00 – 04-01 13:00',
    '04-05 09:00 – 04-05 10:00',
    '04-06 14:00 – 04-06 14:30',
    '04-07 14:00 – 04-07 14:30',
  ]);
});

it('guesses no time zone, unless the event is too far off to matter', () => {
  const on = (day: string) => calendar([`DTSTART;TZID=Atlantis:${day}T090000`, 'DURATION:PT1H']);
  expect(() => busy(on('20270405'))).toThrow(expect.objectContaining({ failure: 'unknown_zone', detail: 'Atlantis' }));
  expect(busy(on('20150405'))).toEqual([]);
});

it('never takes a feed that was cut short for a whole one', () => {
  const whole = fixture('calendars/outlook.ics');
  fc.assert(
    fc.property(fc.nat(whole.lastIndexOf('END:VCALENDAR')), (length) => {
      expect(() => busy(whole.subarray(0, length))).toThrow('not_a_calendar');
    }),
  );
});

it('repeats an event at the same clock time, however long ago it began', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3000 }), fc.integer({ min: 1, max: 9 }), (daysAgo, interval) => {
      const day = (offset: number) => new Date(WINDOW.from + offset * 86_400_000).toISOString().slice(0, 10);
      const feed = calendar([
        `DTSTART;TZID=Europe/Rome:${day(-daysAgo).replaceAll('-', '')}T091500`,
        'DURATION:PT1H',
        `RRULE:FREQ=DAILY;INTERVAL=${interval}`,
      ]);
      const days = Array.from({ length: 40 }, (_, offset) => offset).filter(
        (offset) => (offset + daysAgo) % interval === 0,
      );
      expect(busy(feed)).toEqual(days.map((offset) => `${day(offset).slice(5)} 09:15 – ${day(offset).slice(5)} 10:15`));
    }),
    { numRuns: 25 },
  );
});
