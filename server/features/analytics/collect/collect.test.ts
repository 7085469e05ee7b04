import { randomUUID } from 'node:crypto';
import { DAY_MS, MINUTE_MS } from '@shared/rules/days';
import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { appForTests, startApp } from '../../../../tests/support/app';
import { POSITION } from '../../../../tests/support/requests';
import { consenting, report } from '../../../../tests/support/traffic';
import { AGENTS } from '../../../../tests/support/user-agents';
import { ADDRESS_LIMIT, DAILY_LIMITS } from '../store/label-limits';
import { reducePage, reduceReferrer } from './addresses';

const app = appForTests({ env: { COUNTRY_HEADER: 'CF-IPCountry' } });
afterEach(() => report(app));

async function storedViews() {
  await report(app);
  return app.sql('select * from site_visits order by timestamp, page');
}

test('a view is stored with its device, browser, country and tags, and no address or query string', async () => {
  const visitor = consenting(app, { userAgent: AGENTS.iphone, address: '203.0.113.9' });
  await visitor
    .view('/soc/?utm_source=LinkedIn&utm_medium=social&utm_campaign=NIS2&email=secret#secret', {
      referrer: 'https://www.linkedin.com/feed/secret?token=secret',
    })
    .set('CF-IPCountry', 'it')
    .expect(204);
  const [row] = await storedViews();
  expect(row).toMatchObject({
    session_id: visitor.sessionId,
    page: '/soc',
    referrer: 'linkedin.com',
    utm_source: 'linkedin',
    utm_medium: 'social',
    utm_campaign: 'nis2',
    country: 'IT',
    device: 'mobile',
    browser: 'Safari',
    exit_page: true,
  });
  const everything = [
    row,
    await app.sql('select * from visits'),
    await app.sql('select * from daily_traffic'),
    app.logs,
  ];
  expect(JSON.stringify(everything)).not.toMatch(/secret|203\.0\.113/);
});

test.each([
  ['/booking/abc', '/booking/:token'],
  ['/en/offer/abc/pdf', '/en/offer/:token'],
  ['/x/Zm9v-YmFy_YmF6-cXV4Zm9v', '/x/:token'],
  ['/x/mario@example.com', '/x/:token'],
  ['//evil.example/a', '/evil.example/a'],
  ['/careers/analista-soc-senior-di-secondo-livello', '/careers/analista-soc-senior-di-secondo-livello'],
])('the page %s is kept as %s', (address, page) => expect(reducePage(address).page).toBe(page));

test('any text reduces to a bounded label that PostgreSQL can store', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      const kept = [...Object.values(reducePage(`/${text}?utm_source=${text}`)), reduceReferrer(`app://${text}`)];
      for (const label of kept) expect(label ?? '').toMatch(/^[^\p{Cc}\p{Cs}]{0,200}$/u);
    }),
  );
});

test('the site itself and a bare network address are no referrer to keep', () => {
  expect(reduceReferrer('https://www.example.com/soc', 'example.com')).toBeNull();
  expect(reduceReferrer('http://192.168.1.4/wiki')).toBe('(other)');
});

test('bots, the signed-in admin and the admin’s pages are left out', async () => {
  await consenting(app, { userAgent: 'Googlebot/2.1 (+http://www.google.com/bot.html)' }).view('/').expect(204);
  await consenting(app).view('/en/admin/contacts').expect(204);
  const view = { sessionId: randomUUID(), visitorId: randomUUID(), page: '/' };
  await (await app.admin()).post('/api/analytics/visits').set('User-Agent', AGENTS.chrome).send(view).expect(204);
  expect(await storedViews()).toEqual([]);

  await app.visitor().post('/api/analytics/visits').set('Cookie', 'bastione.sid=stale').send(view).expect(204);
  expect(await storedViews()).toHaveLength(1);
});

test.each([{ sessionId: 'abc' }, { visitorId: null }, { page: 'soc' }, { page: '/'.repeat(2001) }])(
  'a view with %o is refused by field',
  async (wrong) => {
    const { body } = await consenting(app).view('/', wrong).expect(400);
    expect(Object.keys(body.fields)).toEqual(Object.keys(wrong));
  },
);

test('an address gets 600 views a minute', async () => {
  const visitor = consenting(app);
  for (let sent = 0; sent < 600; sent += 20) {
    await Promise.all(Array.from({ length: 20 }, () => visitor.view('/').expect(204)));
  }
  const { body, headers } = await visitor.view('/').expect(429);
  expect([body.message, headers['retry-after']]).toEqual([expect.stringContaining('600'), '60']);
  await consenting(app).view('/').expect(204);
  app.clock.advance(MINUTE_MS);
  await visitor.view('/').expect(204);
  expect(await storedViews()).toHaveLength(602);
});

async function flood(visitor: ReturnType<typeof consenting>, name: string, count: number) {
  for (let sent = 0; sent < count; sent += 10) {
    await Promise.all(
      Array.from({ length: 10 }, (_, index) => `${name}-${sent + index}`).map((junk) =>
        visitor.view(`/${junk}?utm_source=${junk}&utm_campaign=${junk}`, { sessionId: randomUUID() }),
      ),
    );
  }
  await report(app);
}

const keysOf = async (by: string) =>
  Object.fromEntries((await report(app, '/breakdown', { by })).map((row) => [row.key, row.visits]));

test('one address names only its share of pages, sources and campaigns, and the rest still count', async () => {
  const stranger = consenting(app);
  await flood(stranger, 'junk', 100);
  await flood(stranger, 'more', 100);
  await stranger.view('/en/vapt', { sessionId: randomUUID() });
  await consenting(app).view('/old-link?utm_source=newsletter&utm_campaign=nis2');

  expect(await keysOf('page')).toMatchObject({ '(other)': 200 - ADDRESS_LIMIT, '/en/vapt': 1, '/old-link': 1 });
  expect(await keysOf('source')).toMatchObject({ '(other)': 200 - ADDRESS_LIMIT, newsletter: 1 });
  expect(await keysOf('campaign')).toMatchObject({ '(other)': 200 - ADDRESS_LIMIT, nis2: 1 });
});

test('when many addresses have used up the day, the site’s own pages keep their names', async () => {
  const { slug } = (await (await app.admin()).post('/api/admin/job-positions').send(POSITION).expect(201)).body;
  for (let sent = 0; sent < DAILY_LIMITS.page; sent += 10) {
    await Promise.all(Array.from({ length: 10 }, (_, index) => consenting(app).view(`/junk-${sent + index}`)));
  }
  await report(app);
  const pages = ['/', '/en/soc', `/careers/${slug}`, '/offer/:token'];
  // Another process, which has not yet cached the open positions.
  const other = await startApp({ databaseUrl: app.databaseUrl });
  for (const page of [...pages, '/careers/made-up']) await consenting(other).view(page);
  await other.stop();
  const stored = await app.sql(`select page from site_visits where page not like '/junk%'`);
  expect(stored.map(({ page }) => page).sort()).toEqual([...pages, '(other)'].sort());
});

test('time on page keeps the longest report, even one that arrives before its view; a repeated view counts once', async () => {
  const visitor = consenting(app);
  const viewId = randomUUID();
  const time = (seconds: number) => visitor.client.post('/api/analytics/time').send({ viewId, seconds }).expect(204);
  await time(40);
  await report(app);
  await visitor.view('/', { viewId });
  await time(12);
  await report(app);
  await visitor.view('/', { viewId });
  app.clock.advance(1000);
  await visitor.view('/soc');
  expect(await storedViews()).toMatchObject([
    { page: '/', time_on_page: 40, exit_page: false },
    { page: '/soc', time_on_page: null, exit_page: true },
  ]);
});

test('an address hashes alike within a day, and yesterday’s salt is destroyed', async () => {
  const visitor = consenting(app);
  await visitor.view('/a');
  await visitor.view('/b');
  await report(app);
  app.clock.advance(DAY_MS);
  await app.runJob('tend-analytics');
  expect(await app.count('visit_salts')).toBe(0);
  await visitor.view('/c');
  const [first, second, third] = (await storedViews()).map((row) => row.ip_hash);
  expect(second).toBe(first);
  expect(third).not.toBe(first);
});

test('each grant and withdrawal of consent is kept under its random id', async () => {
  const consentId = randomUUID();
  for (const analytics of [true, false]) {
    await app
      .visitor()
      .post('/api/consent')
      .send({ consentId, analytics, marketing: false, policyVersion: 1 })
      .expect(204);
    app.clock.advance(1000);
  }
  expect(await app.sql('select consent_id, analytics from consent_records order by created_at')).toEqual([
    { consent_id: consentId, analytics: true },
    { consent_id: consentId, analytics: false },
  ]);
});

describe('a second process', () => {
  test('stores what it holds when it stops, and takes no country without a trusted proxy', async () => {
    const other = await startApp({
      databaseUrl: app.databaseUrl,
      env: { TRUST_PROXY: '0', COUNTRY_HEADER: 'CF-IPCountry' },
    });
    await consenting(other).view('/').set('CF-IPCountry', 'IT').expect(204);
    await other.stop();
    expect(await app.sql('select page, country from site_visits')).toEqual([{ page: '/', country: null }]);
  });

  test('stores its views by itself within two seconds', async () => {
    const other = await startApp({ databaseUrl: app.databaseUrl });
    await consenting(other).view('/').expect(204);
    await expect.poll(() => app.count('site_visits'), { timeout: 2000 }).toBe(1);
    await other.stop();
  });
});
