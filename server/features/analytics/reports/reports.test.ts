import { DAY_MS, MINUTE_MS } from '@shared/rules/days';
import { expect, test } from 'vitest';
import { appForTests, startApp } from '../../../../tests/support/app';
import {
  changeSettings,
  FORMS,
  sendApplication,
  sendBooking,
  sendContact,
  sendQuote,
} from '../../../../tests/support/requests';
import { consenting, report } from '../../../../tests/support/traffic';
import { AGENTS } from '../../../../tests/support/user-agents';
import { deleteVisitsBefore } from '../retention';

const app = appForTests();

test('crossing the hour, or acting on one page, is no bounce', async () => {
  const [a, b, c] = [consenting(app), consenting(app, { userAgent: AGENTS.iphone }), consenting(app)];
  app.clock.set('2027-03-22T09:59:00Z');
  await a.view('/');
  await report(app);
  app.clock.set('2027-03-22T10:01:00Z');
  await a.view('/soc');
  await b.view('/');
  await sendBooking(b.client).expect(201);
  await c.view('/');

  expect(await report(app, '/advanced')).toEqual({
    totalVisits: 3,
    uniqueVisitors: 3,
    bounceRate: 33.33,
    deviceBreakdown: [
      { device: 'desktop', count: 2 },
      { device: 'mobile', count: 1 },
    ],
    browserBreakdown: [
      { browser: 'Chrome', count: 2 },
      { browser: 'Safari', count: 1 },
    ],
  });
  expect(await report(app, '/conversions')).toMatchObject({ totalConversions: 1, conversionRate: 33.33 });
  expect((await report(app)).pageViews).toEqual([
    { page: '/', visits: 3 },
    { page: '/soc', visits: 1 },
  ]);
});

test('days are Rome’s, also when the clocks change', async () => {
  for (const instant of ['2027-06-14T22:30Z', '2027-10-31T00:30Z', '2027-10-31T01:30Z']) {
    app.clock.set(instant);
    await consenting(app).view('/');
  }
  const { days } = await report(app, '/timeline', { from: '2027-06-01', to: '2027-11-30' });
  expect(days).toHaveLength(183);
  expect(days.filter((day: { visits: number }) => day.visits > 0)).toMatchObject([
    { day: '2027-06-15', visits: 1, pageViews: 1 },
    { day: '2027-10-31', visits: 2, pageViews: 2 },
  ]);
});

test('a visit ends after 30 idle minutes and belongs to its first day; a visitor counts once a day', async () => {
  const visitor = consenting(app);
  for (const instant of ['21T22:00', '21T22:50', '21T23:10', '21T23:40']) {
    app.clock.set(`2027-03-${instant}Z`);
    await visitor.view('/');
  }
  const { days, current, previous } = await report(app, '/timeline', { from: '2027-03-22', to: '2027-03-22' });
  expect(previous).toMatchObject({ from: '2027-03-21', visits: 2, visitors: 1, pageViews: 2, bounceRate: 50 });
  expect(current).toMatchObject({ visits: 1, visitors: 1, pageViews: 2, bounceRate: 100 });
  expect(days).toHaveLength(1);
});

test('the rate counts visits, not requests, and neither spam, applications nor visitors without consent', async () => {
  const [buyer, bot, candidate, reader] = [consenting(app), consenting(app), consenting(app), consenting(app)];
  for (const visitor of [buyer, bot, candidate, reader]) await visitor.view('/');
  await sendContact(buyer.client).expect(201);
  await sendQuote(buyer.client).expect(201);
  await sendContact(bot.client, { formCheck: 'x' }).expect(201);
  await sendApplication(candidate.client).expect(201);
  await sendContact(app.visitor(), { service: 'ai' }).expect(201);

  expect(await report(app, '/conversions')).toMatchObject({
    totalConversions: 3,
    convertedVisits: 1,
    conversionRate: 25,
  });
  expect((await report(app, '/advanced')).bounceRate).toBe(50);
  const summary = await report(app);
  expect(summary).toMatchObject({
    totals: { pageViews: 4, contacts: 2, quotes: 1, conversionRate: 25 },
    contactsByService: [
      { service: 'ai', count: 1 },
      { service: 'soc', count: 1 },
    ],
    quotesByStatus: [{ status: 'pending', count: 1 }],
    estimates: { contactCents: 50_000, quoteCents: 250_000 },
  });
  expect(summary.contactTrends).toHaveLength(12);
  expect([summary.contactTrends[0], summary.contactTrends[11]]).toEqual([
    { month: '2026-04', count: 0 },
    { month: '2027-03', count: 2 },
  ]);
});

test.each(FORMS)('a $kind follows its spam mark, and once deleted leads to nobody', async ({ send, table }) => {
  const visitor = consenting(app);
  await visitor.view('/');
  await send(visitor.client).expect(201);
  for (const isSpam of [true, false]) {
    await app.sql(`update ${table} set is_spam = $1`, [isSpam]);
    expect((await report(app, '/advanced')).bounceRate).toBe(isSpam ? 100 : 0);
  }
  await app.sql(`delete from ${table}`);
  expect(await app.sql('select subject_id, session_id from conversions')).toEqual([
    { subject_id: null, session_id: null },
  ]);
  expect((await report(app, '/advanced')).bounceRate).toBe(0);
});

test('a request is tied to its source in its own transaction, or when another process stores the view', async () => {
  await changeSettings(await app.admin(), 'estimates', { quoteCents: 300_000 });
  const stored = consenting(app);
  await stored.view('/soc?utm_source=newsletter&utm_campaign=marzo');
  await report(app);
  app.clock.advance(45 * MINUTE_MS);
  await sendQuote(stored.client).expect(201);
  expect(await app.sql('select value, touchpoints from conversions')).toEqual([
    { value: 300_000, touchpoints: { source: 'newsletter', medium: '', campaign: 'marzo', entryPage: '/soc' } },
  ]);

  const other = await startApp({ databaseUrl: app.databaseUrl });
  const held = consenting(other);
  await sendContact(app.visitor().set('Cookie', `analytics-session=${held.sessionId}`)).expect(201);
  await held.view('/', { referrer: 'https://www.google.it/' });
  await other.stop();
  expect(await report(app, '/breakdown', { by: 'source' })).toMatchObject([
    { key: 'google.it', visits: 1, convertedVisits: 1, bounceRate: 0 },
    { key: 'newsletter', visits: 1, convertedVisits: 1, conversionRate: 100 },
  ]);
});

test('a malformed analytics cookie costs no request', async () => {
  await sendContact(app.visitor().set('Cookie', 'analytics-session=%00abc')).expect(201);
  expect(await app.sql('select session_id from conversions')).toEqual([{ session_id: null }]);
});

test('each step of a funnel counts a visit once, and includes the steps before it', async () => {
  const [looks, chooses, sends] = [consenting(app), consenting(app), consenting(app)];
  for (const visitor of [looks, chooses, sends]) await visitor.view('/');
  await looks.step('appointment', 'opened');
  await looks.step('appointment', 'opened');
  await chooses.step('appointment', 'chosen');
  await sendBooking(sends.client).expect(201);
  expect((await report(app, '/conversions')).funnels).toEqual([
    { funnel: 'appointment', opened: 3, chosen: 2, sent: 1 },
    { funnel: 'quote', opened: 0, chosen: 0, sent: 0 },
  ]);
});

test('a check’s funnel ends with a sales request sent after its result, in the same visit', async () => {
  const [begins, books, wroteBefore, applies, skips] = Array.from({ length: 5 }, () => consenting(app));
  for (const visitor of [begins, books, wroteBefore, applies, skips]) await visitor.view('/');
  await sendContact(wroteBefore.client).expect(201);
  app.clock.advance(MINUTE_MS);
  await begins.step('nis2', 'opened');
  for (const visitor of [books, wroteBefore, applies]) await visitor.step('nis2', 'chosen');
  app.clock.advance(MINUTE_MS);
  await sendQuote(begins.client).expect(201);
  await sendBooking(books.client).expect(201);
  await sendApplication(applies.client).expect(201);
  await sendContact(skips.client).expect(201);
  app.clock.advance(MINUTE_MS);
  // Seeing the result again takes nothing away, and the other check came too late.
  await books.step('nis2', 'chosen');
  await books.step('email-check', 'chosen');
  expect((await report(app, '/conversions')).checkFunnels).toEqual([
    { funnel: 'nis2', opened: 4, chosen: 3, sent: 1 },
    { funnel: 'email-check', opened: 1, chosen: 1, sent: 0 },
  ]);
});

test('active users are those of the last 30 minutes, and are sampled', async () => {
  const [gone, here] = [consenting(app), consenting(app)];
  await gone.view('/');
  app.clock.advance(20 * MINUTE_MS);
  await here.view('/soc');
  await here.view('/soc');
  await report(app);
  await app.runJob('tend-analytics');
  expect(await app.sql('select * from real_time_metrics')).toMatchObject([{ active_users: 2, bounce_rate: 50 }]);
  app.clock.advance(11 * MINUTE_MS);
  expect(await report(app, '/realtime')).toEqual({
    activeUsers: 1,
    livePageViews: [{ page: '/soc', visits: 2 }],
    peakUsers: 2,
  });
});

test('reports outlive the raw rows', async () => {
  const buyer = consenting(app);
  await buyer.view('/soc?utm_source=linkedin&utm_campaign=nis2');
  await sendQuote(buyer.client).expect(201);
  await consenting(app).view('/');
  app.clock.advance(2 * DAY_MS);
  await consenting(app).view('/ai');
  const everything = () =>
    Promise.all(
      ['', '/advanced', '/conversions', '/timeline', '/breakdown?by=campaign'].map((path) => report(app, path)),
    );
  const before = await everything();

  expect(await deleteVisitsBefore(app.ctx.db, new Date(app.clock.now().getTime() - DAY_MS))).toBe(2);
  expect(await everything()).toEqual(before);
  const left = await Promise.all(
    ['site_visits', 'visits', 'conversions'].map((table) => app.sql(`select * from ${table}`)),
  );
  expect(left.map((rows) => rows.length)).toEqual([1, 2, 1]);
  expect(JSON.stringify(left)).not.toMatch(new RegExp(`${buyer.sessionId}|${buyer.visitorId}`));
});

test('a report is exported for Italian Excel, with a visitor’s text kept as text', async () => {
  await consenting(app).view('/?utm_source=a;b&utm_campaign==1%2B1');
  const admin = await app.admin();
  const csv = async (query: string) =>
    (await admin.get(`/api/admin/analytics/export?${query}`).expect(200)).text.split('\r\n');
  expect((await csv('by=campaign'))[1]).toBe(`'=1+1;"a;b";1;100;0;0`);
  expect((await csv('from=2027-03-22'))[1]).toBe('22/03/2027;1;1;1;1;0;0;0');
});

test.each(['from=2027-03-23&to=2027-03-22', 'from=2027-02-30', 'from=1990-01-01'])(
  'the range %s is refused',
  async (query) => {
    const { body } = await (await app.admin()).get(`/api/admin/analytics?${query}`).expect(400);
    expect(Object.keys(body.fields)).toEqual(['from']);
  },
);
