import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeEach, expect, it, onTestFinished } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { fixture, sendBooking } from '../../../tests/support/requests';
import { checkCalendars } from '../../cli/doctor/calendars';
import { networkError } from './feed-error';
import { fetchFeed } from './fetch-feed';
import { expandFeed } from './service';

const serveCalendar = (res) => res.end(fixture('calendars/google.ics'));
let answer = serveCalendar;
const server = createServer((req, res) => answer(res, req)).listen(0, '127.0.0.1');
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
    ['unauthorized', '401', (res) => res.writeHead(401).end()],
    ['rate_limited', '429', (res) => res.writeHead(429).end()],
    ['server_error', '503', (res) => res.writeHead(503).end()],
    ['redirect_loop', null, (res) => res.writeHead(302, { Location: feedUrl }).end()],
    ['cut_short', null, (res) => res.write('BEGIN:VCALENDAR', () => res.socket.end())],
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

it('counts unreadable events for the owner, until they are mended', async () => {
  const broken = 'BEGIN:VEVENT\r\nDTSTART;TZID=Atlantis:20270405T090000\r\nDURATION:PT1H\r\nEND:VEVENT\r\n';
  answer = (res) => res.end(fixture('calendars/google.ics').toString().replace('BEGIN:VEVENT', `${broken}$&`));
  expect(await refresh()).toMatchObject([{ failure: null, skippedEvents: 1, firstSkippedDay: '2027-04-05' }]);
  expect(await takenOn('2027-03-23')).toEqual(['10:00', '10:15']);
  expect(await checkCalendars({ busyCalendarUrls: [feedUrl] }, app.clock)).toMatchObject([
    { level: 'warn', text: expect.stringContaining('block no slot: 1 (the first begins on 2027-04-05)') },
  ]);

  answer = serveCalendar;
  expect(await refresh()).toMatchObject([{ skippedEvents: 0, firstSkippedDay: null }]);
});

it('has doctor blame the calendar’s server, not the address, for a 503', async () => {
  answer = (res) => res.writeHead(503).end();
  expect(await checkCalendars({ busyCalendarUrls: [feedUrl] })).toMatchObject([
    { level: 'FAIL', text: `Calendar 1 (${host}) has a fault on its own server (503).` },
  ]);
});

it('tells a failed secure connection and an unknown name from a server that is down', async () => {
  await expect(fetchFeed(`webcal://${host}/basic.ics`)).rejects.toThrow('insecure');
  const failed = (code: string) => networkError(new TypeError('fetch failed', { cause: { code } }));
  expect(failed('CERT_HAS_EXPIRED')).toMatchObject({ failure: 'insecure', detail: 'CERT_HAS_EXPIRED' });
  expect(failed('ENOTFOUND').failure).toBe('unknown_host');
  expect(failed('ECONNREFUSED')).toMatchObject({ failure: 'unreachable', detail: 'ECONNREFUSED' });
});

it('sends the address’s user and password to its own server only, and names itself', async () => {
  const other = createServer((req, res) => res.end(JSON.stringify(req.headers))).listen(0, '127.0.0.1');
  await once(other, 'listening');
  onTestFinished(() => void other.close());
  const headersSeen = async () => JSON.parse(String(await fetchFeed(`http://anna%40prova.test:p%3Aè%@${host}/a.ics`)));

  answer = (res, req) => res.end(JSON.stringify(req.headers));
  expect(await headersSeen()).toMatchObject({
    authorization: `Basic ${Buffer.from('anna@prova.test:p:è%').toString('base64')}`,
    'user-agent': 'Mozilla/5.0 (Linux) Chrome/139 Bastione',
  });

  answer = (res) => res.writeHead(302, { Location: `http://127.0.0.1:${other.address().port}/` }).end();
  expect(await headersSeen()).not.toHaveProperty('authorization');
});

it('answers requests while a heavy feed is being expanded, and then gives up on it', async () => {
  const event = 'BEGIN:VEVENT\r\nDTSTART:20270101T090000Z\r\nRRULE:FREQ=HOURLY\r\nEND:VEVENT\r\n';
  const content = Buffer.from(`BEGIN:VCALENDAR\r\n${event.repeat(20_000)}END:VCALENDAR`);
  const expansion = expandFeed({ content, window: { from: 0, to: Date.parse('2028') } }, 2000).catch(
    (error) => error.failure,
  );

  expect(await Promise.race([expansion, sendBooking(app.visitor()).then(({ status }) => status)])).toBe(201);
  expect(await expansion).toBe('too_complex');
});
