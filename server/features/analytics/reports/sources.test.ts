import { readFile } from 'node:fs/promises';
import { sourceName } from '@shared/rules/sources';
import { expect, test } from 'vitest';
import { appForTests } from '../../../../tests/support/app';
import { sendContact } from '../../../../tests/support/requests';
import { consenting, report } from '../../../../tests/support/traffic';
import { readBreakdown } from './breakdown';

const app = appForTests();

const VIEWS: { page: string; referrer?: string }[] = JSON.parse(
  await readFile(new URL('../../../../tests/fixtures/analytics-sources.json', import.meta.url), 'utf8'),
);

test('with merged=1 a source’s aliases are one row with exact figures, and without it they stay apart', async () => {
  for (const [index, { page, referrer }] of VIEWS.entries()) {
    const visitor = consenting(app);
    await visitor.view(`${page}${page.includes('?') ? '&' : '?'}utm_campaign=nis2`, { referrer });
    await report(app);
    if (index < 2) await sendContact(visitor.client, { email: `lead${index}@example.com` }).expect(201);
  }

  expect(await report(app, '/breakdown', { by: 'source' })).toHaveLength(9);
  expect((await report(app, '/revenue')).source).toHaveLength(9);

  const figures = [
    { visits: 5, convertedVisits: 2, conversionRate: 40, bounceRate: 60 },
    { visits: 3, convertedVisits: 0, bounceRate: 100 },
    { visits: 2 },
  ];
  const names = ['LinkedIn', 'Google', 'Facebook'];
  expect(await report(app, '/breakdown', { by: 'source', merged: 1 })).toMatchObject(
    figures.map((row, index) => ({ ...row, key: names[index] })),
  );
  expect(await report(app, '/breakdown', { by: 'campaign', merged: 1 })).toMatchObject(
    figures.map((row, index) => ({ ...row, key: 'nis2', source: names[index] })),
  );
  const revenue = await report(app, '/revenue', { merged: 1 });
  expect(revenue.source).toMatchObject([{ key: 'LinkedIn', visits: 5, requests: 2 }, { visits: 3 }, { visits: 2 }]);
  expect(revenue.campaign.map(({ source }) => source)).toEqual(names);

  const csv = await (await app.admin()).get('/api/admin/analytics/export?by=source&merged=1').expect(200);
  expect(csv.text).toContain('LinkedIn;5;60;2;40');

  const { from, to } = (await report(app, '/timeline')).current;
  const top = await readBreakdown(app.ctx.db, { from, to }, 'source', { limit: 1, merged: true });
  expect(top).toMatchObject([{ key: 'LinkedIn', visits: 5 }]);
});

test.each([
  ['google.co.uk', 'Google'],
  ['it.linkedin.com', 'LinkedIn'],
  ['mail.google.com', 'Gmail'],
  ['docs.google.com', 'docs.google.com'],
  ['notlinkedin.com', 'notlinkedin.com'],
  ['google.example.com', 'google.example.com'],
  ['', ''],
])('the source "%s" is shown as "%s"', (source, name) => expect(sourceName(source)).toBe(name));
