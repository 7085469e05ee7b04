import { expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';

const app = appForTests();
const M = 1_000_000;

const check = (body) => app.visitor().post('/api/checks/nis2').send(body);
const firm = (activity, staff, turnover, balanceSheet, more = {}) => ({
  activities: [activity],
  staff,
  turnover: turnover && turnover * M,
  balanceSheet: balanceSheet && balanceSheet * M,
  ...more,
});
const assess = async (...args) => (await check(firm(...args)).expect(200)).body;

test.each([
  ['machinery', 60, 9, 8, {}, 'important'],
  ['machinery', 300, 90, 80, {}, 'important'],
  ['health', 300, 60, 50, {}, 'essential'],
  ['food', 40, 12, 8, {}, 'out'],
  ['food', 40, 12, 11, {}, 'important'],
  ['telecom', 5, 1, 1, {}, 'important'],
  ['other', 500, 90, 80, {}, 'out'],
  ['other', 500, 90, 80, { supplier: true }, 'supplier'],
  // On each threshold, and just past it.
  ['energy', 49, 10, 99, {}, 'out'],
  ['energy', 49, 99, 10, {}, 'out'],
  ['energy', 50, 1, 1, {}, 'important'],
  ['energy', 249, 50, 99, {}, 'important'],
  ['energy', 249, 99, 43, {}, 'important'],
  ['energy', 10, 50.1, 43.1, {}, 'essential'],
  ['energy', 250, 1, 1, {}, 'essential'],
  // Whatever the activity.
  ['other', 5, 1, 1, { groupIt: true }, 'important'],
  ['health', 300, 60, 50, { groupIt: true, supplier: true }, 'essential'],
  ['other', 5, 1, 1, { notified: 'essential' }, 'essential'],
  ['health', 300, 60, 50, { notified: 'important' }, 'important'],
  // Don't-knows.
  ['food', 40, 12, null, {}, 'unsure'],
  ['food', 40, 8, null, {}, 'out'],
  ['machinery', 120, null, null, {}, 'important'],
  ['other', null, null, null, {}, 'out'],
  ['other', 5, 1, 1, { supplier: null }, 'unsure'],
  ['other', 5, 1, 1, { notified: null }, 'unsure'],
  ['machinery', 60, 9, 8, { notified: null }, 'important'],
  ['health', 300, 60, 50, { notified: null }, 'essential'],
])('%s with %s staff, %s M turnover, %s M balance sheet and %j is %s', async (...row) => {
  expect((await assess(...row.slice(0, 5))).result).toBe(row[5]);
});

test.each([
  ['energy transport banking health water cloud managed-it space', 'out important essential'],
  [
    'post waste chemicals food medical-devices electronics machinery vehicles online-platform research',
    'out important important',
  ],
  ['dns-or-qualified-trust', 'essential essential essential'],
  ['telecom', 'important essential essential'],
  ['trust-service', 'important important essential'],
  ['registrar', 'important important important'],
  ['public-body', 'unsure unsure unsure'],
  ['other', 'out out out'],
])('%s, when small, medium and large: %s', async (activities, results) => {
  for (const activity of activities.split(' ')) {
    const answers = await Promise.all([10, 100, 1000].map((staff) => assess(activity, staff, 1, 1)));
    expect(answers.map(({ result }) => result).join(' '), activity).toBe(results);
  }
});

test('the highest of several activities wins, and is the first reason', async () => {
  const body = await assess('other', 300, 60, 50, { activities: ['other', 'food', 'water'] });
  expect(body).toMatchObject({ result: 'essential', size: 'large', rulesDate: '2026-12-01' });
  expect(body.reasons[0]).toEqual({ code: 'sector-and-size', article: '3(2), 6(1)a', activity: 'water' });
});

test('an unsure result names what to find out, and what holds anyway', async () => {
  expect(await assess('health', 100, null, 60)).toMatchObject({
    result: 'unsure',
    unknowns: ['turnover'],
    atLeast: 'important',
  });
});

test.each([
  [{ activities: ['bakery'] }, 'activities'],
  [{ activities: [] }, 'activities'],
  [{ staff: -1 }, 'staff'],
  [{ turnover: '12 M' }, 'turnover'],
  [{ balanceSheet: undefined }, 'balanceSheet'],
  [{ notified: true }, 'notified'],
])('%j is refused, naming %s', async (wrong, field) => {
  const { text } = await check(firm('food', 40, 12, 8, wrong)).expect(400);
  expect(text).toContain(field);
});

test('a check leaves no row, cookie or logged answer', async () => {
  async function everyRow() {
    const tables = await app.sql(`select tablename from pg_tables where schemaname = 'public' order by 1`);
    return Promise.all(tables.map(({ tablename }) => app.sql(`select * from "${tablename}"`)));
  }
  const before = await everyRow();
  const { headers } = await check(firm('machinery', 120, 20, 20)).expect(200);
  expect(await everyRow()).toEqual(before);
  expect(headers['set-cookie']).toBeUndefined();
  expect(app.logs.join()).not.toContain('machinery');
});
