import { romeDay, romeTime } from '@shared/rules/rome-time';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fixture } from '../../../tests/support/requests';
import { busyTimes } from './expand';

const WINDOW = { from: Date.parse('2027-03-22T00:00:00Z'), to: Date.parse('2027-05-01T00:00:00Z') };

const inRome = (instant: number) => `${romeDay(new Date(instant)).slice(5)} ${romeTime(new Date(instant))}`;
const read = (feed: Buffer | string) => busyTimes(Buffer.from(feed), WINDOW);
const busy = (feed: Buffer | string) => read(feed).spans.map(({ from, to }) => `${inRome(from)} – ${inRome(to)}`);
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

it.each([
  ['zone-display-name', ['03-24 10:00 – 03-24 11:00', '03-25 15:00 – 03-25 16:00']],
  ['empty-rrule', ['03-24 10:00 – 03-24 11:00', '03-26 00:00 – 03-27 00:00']],
  ['freebusy', ['03-24 10:00 – 03-24 11:00']],
  ['stale-sequence', ['03-24 15:00 – 03-24 16:00']],
  ['monthly-30th', ['03-30 10:00 – 03-30 11:00', '04-30 10:00 – 04-30 11:00']],
])('reads %s.ics whole', (name, times) => {
  expect(busy(fixture(`calendars/${name}.ics`))).toEqual(times);
  expect(read(fixture(`calendars/${name}.ics`)).skippedEvents).toBe(0);
});

it.each([
  ['"(UTC+01:00) Amsterdam, Berlino, Berna, Roma, Stoccolma, Vienna"', '09:00'],
  ['(GMT+01.00) Sarajevo/Warsaw/Zagreb', '09:00'],
  ['(UTC+00:00) Dublin, Edinburgh, Lisbon, London', '10:00'],
  ['"(UTC-05:00) Eastern Time (US & Canada)"', '15:00'],
])('keeps summer time in the zone %s', (zone, time) => {
  expect(busy(calendar([`DTSTART;TZID=${zone}:20270405T090000`, 'DURATION:PT1H']))[0]).toContain(`04-05 ${time} –`);
});

it.each([
  ['20270131', 'FREQ=MONTHLY', ['03-31']],
  ['20270131', 'FREQ=MONTHLY;COUNT=2', ['03-31']],
  ['20240229', 'FREQ=YEARLY', []],
  ['20270101', 'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30', []],
  ['20260101', 'FREQ=YEARLY;BYMONTH=4;BYMONTHDAY=31', []],
  ['20260406', 'FREQ=YEARLY;BYWEEKNO=15;BYDAY=MO', ['04-12']],
  ['20200131', 'FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1', ['03-31', '04-30']],
  ['20270323', 'FREQ=WEEKLY;BYDAY=MO;COUNT=2', ['03-23', '03-29']],
  ['20270322', 'freq=weekly;count=3;byday=MO, TU;', ['03-22', '03-23', '03-29']],
])('repeats from %s by %s as RFC 5545 does', (day, rule, days) => {
  const feed = calendar([`DTSTART:${day}T090000`, 'DURATION:PT1H', `RRULE:${rule}`]);
  expect(busy(feed).map((span) => span.slice(0, 5))).toEqual(days);
  expect(read(feed).skippedEvents).toBe(0);
});

it('finds an occurrence that began before the window', () => {
  const feed = calendar(['DTSTART:20200310', 'DTEND:20200324', 'RRULE:FREQ=YEARLY']);
  expect(busy(feed)).toEqual(['03-22 01:00 – 03-24 00:00']);
});

it('gives each period its own length, and leaves the free ones free', () => {
  const periods = [
    'FREEBUSY:20270405T070000Z/PT30M,20270406T070000Z/20270406T090000Z',
    'FREEBUSY;FBTYPE=FREE:20270407T070000Z/PT8H',
    'FREEBUSY;FBTYPE=BUSY-TENTATIVE:20270408T070000Z/PT1H',
  ];
  expect(busy(calendar(periods, []).replaceAll('VEVENT', 'VFREEBUSY'))).toEqual([
    '04-05 09:00 – 04-05 09:30',
    '04-06 09:00 – 04-06 11:00',
    '04-08 09:00 – 04-08 10:00',
  ]);
  const added = calendar(['DTSTART:20270105T090000', 'DURATION:PT1H', 'RDATE;VALUE=PERIOD:20270405T070000Z/PT3H']);
  expect(busy(added)).toEqual(['04-05 09:00 – 04-05 12:00']);
});

it('takes the latest revision of a series and of each changed occurrence, in any order', () => {
  const moved = (sequence: number, hour: number) => [
    `SEQUENCE:${sequence}`,
    'RECURRENCE-ID:20270406T090000',
    `DTSTART:20270406T${hour}0000`,
    'DURATION:PT1H',
  ];
  const series = ['DTSTART:20270405T090000', 'DURATION:PT1H'];
  const events = [
    [...series, 'RRULE:FREQ=DAILY'],
    [...series, 'SEQUENCE:3', 'RRULE:FREQ=DAILY;COUNT=2'],
    moved(1, 12),
    moved(2, 15),
  ];
  fc.assert(
    fc.property(fc.shuffledSubarray(events, { minLength: events.length }), (shuffled) => {
      expect(busy(calendar(...shuffled))).toEqual(['04-05 09:00 – 04-05 10:00', '04-06 15:00 – 04-06 16:00']);
    }),
    { numRuns: 20 },
  );
  expect(busy(calendar(series, [...series, 'SEQUENCE:1', 'STATUS:CANCELLED']))).toEqual([]);
});

const GOOD = ['DTSTART:20270324T100000', 'DURATION:PT1H'];

it.each([
  [['DTSTART;TZID=Atlantis:20270405T090000', 'DURATION:PT1H'], '2027-04-05'],
  [['DTSTART;TZID="Europe/Rome:20270405T090000'], '2027-04-05'],
  [['DTSTART:20200405T090000', 'DURATION:PT1H', 'RRULE:FREQ=SOMETIMES'], '2020-04-05'],
  [['DTSTART:20270405T090000', 'DURATION:PT1S', 'RRULE:FREQ=SECONDLY'], '2027-04-05'],
  [['DTSTART:20270405T090000', 'DURATION:an hour'], '2027-04-05'],
  [['DTSTART:20270405T090000', 'DTEND:20270405T080000'], '2027-04-05'],
  [['DTSTART:20270405T090000', 'BEGIN:VALARM'], '2027-04-05'],
  [['DTSTART:20270431T090000', 'DURATION:PT1H'], null],
  [['DTSTART:tomorrow'], null],
  [[], null],
])('skips and counts the event %j, and reads the next', (lines, firstSkippedDay) => {
  expect(busy(calendar(lines, GOOD))).toEqual(['03-24 10:00 – 03-24 11:00']);
  expect(read(calendar(lines, GOOD))).toMatchObject({ skippedEvents: 1, firstSkippedDay });
});

it('does not count an unreadable event that is over, nor a broken to-do or unused zone', () => {
  const feed = calendar(
    ['DTSTART;TZID=Atlantis:20150405T090000', 'DURATION:PT1H'],
    ['DTSTART:20150405T090000', 'RRULE:FREQ=SOMETIMES;UNTIL=20160101'],
  );
  const others = ['VTODO', 'VTIMEZONE'].map((name) => `BEGIN:${name}\r\nRRULE:FREQ=NEVER\r\nEND:${name}\r\n`).join('');
  expect(read(feed.replace('END:VCALENDAR', `${others}$&`))).toEqual({
    spans: [],
    skippedEvents: 0,
    firstSkippedDay: null,
  });
});

it('loses no other event to whatever one event holds', () => {
  const name = fc.constantFrom('DTSTART', 'DTEND', 'DURATION', 'RRULE', 'RDATE', 'EXDATE', 'BEGIN', 'END', 'SEQUENCE');
  const line = fc.tuple(name, fc.constantFrom(':', ';'), fc.string()).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 4 }), (lines) => {
      const feed = calendar([...lines, 'DTSTART:20270405T090000'], GOOD).replace('UID:a', 'UID:b');
      expect(busy(feed)).toContain('03-24 10:00 – 03-24 11:00');
    }),
  );
});

it('never takes a feed that was cut short for a whole one', () => {
  const whole = fixture('calendars/outlook.ics');
  fc.assert(
    fc.property(fc.nat(whole.lastIndexOf('END:VCALENDAR')), (length) => {
      expect(() => busy(whole.subarray(0, length))).toThrow(
        length < 'BEGIN:VCALENDAR'.length ? 'not_a_calendar' : 'cut_short',
      );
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
