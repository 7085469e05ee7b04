import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { fixture, sendBooking } from '../../../tests/support/requests';
import { fetchFeed } from './fetch-feed';
import { expandFeed } from './service';

const serveCalendar = (res) => res.end(fixture('calendars/google.ics'));
let answer = serveCalendar;
const server = createServer((_req, res) => answer(res)).listen(0, '127.0.0.1');
await once(server, 'listening');
const host = `127.0.0.1:${server.address().port}`;
const feedUrl = `http://${host}/private-s3cret/basic.ics`;

const app = appForTests({ env: { BUSY_CALENDAR_URLS: feedUrl } });
beforeEach(() => {
  answer = serveCalendar;
});
afterAll(() => {
  server.closeAllConnections();
  server.close();
});

const refresh = async () => (await (await app.admin()).post('/api/admin/busy-calendars/refresh').expect(200)).body;
const takenOn = async (day: string) =>
  (await app.visitor().get('/api/appointments/booked-slots')).body
    .filter(({ date }) => date === day)
    .map(({ time }) => time);

it('blocks the slots of the owner’s events, and keeps nothing but their times', async () => {
  const calendars = await refresh();

  expect(calendars).toEqual([
    {
      host,
      checkedAt: expect.any(String),
      readAt: expect.any(String),
      failure: null,
      failureDetail: null,
      skippedEvents: 0,
      firstSkippedDay: null,
    },
  ]);
  expect(await takenOn('2027-03-23')).toEqual(['10:00', '10:15']);
  expect(await takenOn('2027-04-01')).toHaveLength(36);
  await sendBooking(app.visitor(), { appointmentDate: '2027-03-23T09:15:00Z' }).expect(409);
  await sendBooking(app.visitor(), { appointmentDate: '2027-03-23T09:30:00Z' }).expect(201);
  const kept = [await app.sql('select * from busy_calendars'), await app.sql('select * from busy_periods'), app.logs];
  expect(JSON.stringify(kept)).not.toMatch(/Riunione|s3cret/);
});

it('keeps the last good times while the feed fails, and says why', async () => {
  const [{ readAt }] = await refresh();
  const failures = [
    ['refused', '404', (res) => res.writeHead(404).end()],
    ['unreachable', null, (res) => res.destroy()],
    ['not_a_calendar', null, (res) => res.end('<html>Sign in</html>')],
    [
      'too_large',
      null,
      (res) => res.writeHead(200, { 'Content-Encoding': 'gzip' }).end(gzipSync(Buffer.alloc(21 * 1024 * 1024))),
    ],
  ];

  for (const [failure, failureDetail, fail] of failures) {
    answer = fail;
    app.clock.advance(300_000);
    expect(await refresh()).toMatchObject([{ failure, failureDetail, readAt }]);
    expect(await takenOn('2027-03-23')).toEqual(['10:00', '10:15']);
  }
  expect(app.logs.join()).not.toContain('s3cret');

  answer = (res) => res.end('BEGIN:VCALENDAR\r\nEND:VCALENDAR');
  expect(await refresh()).toMatchObject([{ failure: null }]);
  expect(await takenOn('2027-03-23')).toEqual([]);
});

it('forgets a calendar that is no longer set', async () => {
  answer = (res) => res.writeHead(500).end();
  await app.sql(`insert into busy_calendars (url_hash, checked_at) values ('old', now())`);
  await app.sql(`insert into busy_periods values ('old', '2027-03-23T08:00Z', '2027-03-23T09:00Z')`);
  await app.runJob('refresh_busy_calendars');
  expect(await takenOn('2027-03-23')).toEqual([]);
});

it('gives up on a feed that trickles', async () => {
  answer = (res) => res.write('BEGIN:VCALENDAR');
  await expect(fetchFeed(feedUrl, undefined, 100)).rejects.toThrow('slow');
});

it('answers requests while a rule that never ends is being expanded, and then gives up on it', async () => {
  const event = 'DTSTART:20270101T090000Z\r\nRRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30';
  const content = Buffer.from(`BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\n${event}\r\nEND:VEVENT\r\nEND:VCALENDAR`);
  const expansion = expandFeed({ content, window: { from: 0, to: Date.parse('2028') } }, 2000).catch(
    (error) => error.failure,
  );

  expect(await Promise.race([expansion, sendBooking(app.visitor()).then(({ status }) => status)])).toBe(201);
  expect(await expansion).toBe('too_complex');
});
