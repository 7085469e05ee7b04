import { siteVisits } from '@shared/schema';
import { expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { FORMS, sendContact } from '../../../tests/support/requests';
import { report } from '../../../tests/support/traffic';
import { storeEvents } from '../../features/analytics/store/store-events';
import { fillDemo } from './fill';

const app = appForTests();

test('the demo makes exactly the views asked for, requests of every kind, offers, and no mail', async () => {
  const lines: string[] = [];
  const requests = await fillDemo(app.ctx, 3000, (line) => lines.push(line));
  expect(lines).toContain('3,000 of 3,000 page views');

  const { current } = await report(app, '/timeline', { from: '2026-03-23' });
  expect(current.pageViews).toBe(3000);
  expect(current.conversionRate).toBeGreaterThan(0);
  expect(await app.sql('select from site_visits where timestamp > $1', [app.clock.now()])).toEqual([]);
  expect(await app.count('conversions')).toBe(requests);

  const admin = await app.admin();
  for (const { table, list } of FORMS) {
    expect(await app.sql(`select distinct is_demo, email like '%.example' as reserved from ${table}`)).toEqual([
      { is_demo: true, reserved: true },
    ]);
    await admin.get(list).expect(200);
  }
  const pieces = (await admin.get('/api/admin/articles').expect(200)).body;
  expect(new Set(pieces.map(({ status }) => status))).toEqual(new Set(['draft', 'scheduled', 'published']));
  for (const { id } of pieces) {
    expect((await admin.get(`/api/admin/articles/${id}`)).body.versions.it).toMatchObject({
      hasChanges: false,
      warnings: [],
    });
  }
  const [campaign] = await report(app, '/campaign-pages', { from: '2026-03-23' });
  expect(campaign.views).toBeGreaterThan(campaign.requests);
  const unreachable = await app.sql(`
    select page from site_visits where page like '%/articles/%' and not exists (
      select from article_publications
      where published_at < timestamp and page = case language when 'en' then '/en' else '' end || '/articles/' || slug
    )`);
  expect(unreachable).toEqual([]);
  const offers = await app.sql('select distinct status, is_demo from offers order by status');
  expect(offers).toEqual(['draft', 'lost', 'sent', 'won'].map((status) => ({ status, is_demo: true })));
  expect(await app.sql(`select from offers where sent_at is not null and issuer is null`)).toEqual([]);
  expect((await admin.get('/api/admin/saved-replies/sales').expect(200)).body).not.toEqual([]);
  expect(await app.sql(`select from interviews where status = 'scheduled'`)).not.toEqual([]);
  expect(await app.sql('select from history where created_at > $1', [app.clock.now()])).toEqual([]);
  const { source } = await report(app, '/revenue', { from: '2026-03-23' });
  expect(source[0]).toMatchObject({ key: expect.any(String), wonCents: expect.toSatisfy((cents) => cents > 0) });

  const { checkFunnels } = await report(app, '/conversions', { from: '2026-03-23' });
  expect(checkFunnels.map(({ opened, chosen, sent }) => opened > chosen && chosen > sent && sent > 0)).toEqual([
    true,
    true,
  ]);

  const [draft] = await app.sql(`select id from offers where status = 'draft'`);
  await admin.post(`/api/admin/offers/${draft.id}/send`).send({}).expect(200);
  await app.runJobs();
  expect(await app.count('outbox')).toBe(0);
});

test('the demo’s visits and daily figures are those that its views would give as real traffic', async () => {
  const stored = () =>
    Promise.all([
      app.sql(`select * from daily_traffic where dimension <> 'step' order by dimension, day, key, source`),
      app.sql(`select to_jsonb(visits) - 'steps' - 'result_times' from visits order by id`),
      app.sql('select id from site_visits where exit_page order by id'),
    ]);
  await fillDemo(app.ctx, 6000, () => {});
  const fromDemo = await stored();
  const views = await app.ctx.db.select().from(siteVisits);

  await app.sql('truncate site_visits, visits, daily_traffic');
  await storeEvents(
    app.ctx,
    views.map((view) => ({ ...view, type: 'view', address: null })),
  );
  expect(await stored()).toEqual(fromDemo);
});

test('the demo refuses a database that holds a request, and adds nothing to it', async () => {
  await sendContact(app.visitor()).expect(201);
  await expect(fillDemo(app.ctx, 100, () => {})).rejects.toThrow('already holds data');
  expect([await app.count('job_positions'), await app.count('site_visits')]).toEqual([0, 0]);
});
