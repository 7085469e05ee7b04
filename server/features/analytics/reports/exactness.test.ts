import { randomUUID } from 'node:crypto';
import { BREAKDOWNS, percent } from '@shared/rules/analytics';
import { MINUTE_MS } from '@shared/rules/days';
import { REQUEST_KINDS } from '@shared/rules/requests';
import { romeDay } from '@shared/rules/rome-time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appForTests } from '../../../../tests/support/app';
import { transaction } from '../../../platform/database';
import { recordConversion } from '../store/conversions';
import type { ViewEvent } from '../store/events';
import { storeEvents } from '../store/store-events';
import { readBreakdown } from './breakdown';
import { readDays } from './timeline';

const app = appForTests();

// Three hours around the midnight that begins the day on which the clocks go back.
const START = Date.parse('2027-10-30T20:30Z');
const DAYS = ['2027-10-30', '2027-10-31'];
const SESSIONS = Array.from({ length: 3 }, () => randomUUID());
const VISITORS = Array.from({ length: 2 }, () => randomUUID());

const when = { minute: fc.nat(36).map((step) => step * 5), sessionId: fc.constantFrom(...SESSIONS) };
const view = fc.record({
  ...when,
  visitorId: fc.constantFrom(...VISITORS),
  page: fc.constantFrom('/', '/soc', '/ai'),
  referrer: fc.constantFrom(null, 'google.it'),
  utmSource: fc.constantFrom(null, 'linkedin'),
  utmCampaign: fc.constantFrom(null, 'nis2'),
  device: fc.constantFrom(null, 'mobile'),
  browser: fc.constantFrom('Chrome', 'Safari'),
  country: fc.constantFrom(null, 'IT'),
  times: fc.array(fc.nat(90), { maxLength: 2 }),
});
const request = fc.record({ ...when, kind: fc.constantFrom(...REQUEST_KINDS), isSpam: fc.boolean() });

/** Each round has its requests first, and then batches that two processes store at once, in no order of time. */
const round = fc.record({
  requests: fc.array(request, { maxLength: 2 }),
  batches: fc.array(fc.array(view, { maxLength: 6 }), { minLength: 1, maxLength: 2 }),
});

/** Visits from the raw rows alone, the slow and obvious way. */
async function naiveVisits() {
  const views = await app.sql('select * from site_visits order by session_id, timestamp');
  const requests = await app.sql('select * from conversions where not is_spam');
  const groups: (typeof views)[] = [];
  for (const [index, row] of views.entries()) {
    const before = views[index - 1];
    if (before?.session_id === row.session_id && row.timestamp - before.timestamp < 30 * MINUTE_MS)
      groups.at(-1)?.push(row);
    else groups.push([row]);
  }
  const visitOf = (sent: (typeof requests)[number]) =>
    groups.findLast(([first]) => first.session_id === sent.session_id && first.timestamp <= sent.created_at);
  const visits = groups.map((rows) => {
    const [first, last] = [rows[0], rows.at(-1)];
    const own = requests.filter((sent) => visitOf(sent) === rows);
    const source = first.utm_source ?? first.referrer ?? '';
    const labels: Record<string, string[]> = {
      page: rows.map((row) => row.page),
      entry: [first.page],
      exit: [last.page],
      source: [source],
      campaign: first.utm_campaign ? [first.utm_campaign + source] : [],
      device: [first.device ?? ''],
      browser: [first.browser],
      country: [first.country ?? ''],
    };
    const isBounce = rows.length === 1 && own.length === 0;
    const isConverted = own.some((sent) => sent.conversion_type !== 'application');
    return { day: romeDay(first.timestamp), visitor: first.visitor_id, exitId: last.id, labels, isBounce, isConverted };
  });
  return { views, visits };
}

async function expectNaiveFigures(day: string) {
  const all = await naiveVisits();
  const views = all.views.filter((row) => romeDay(row.timestamp) === day);
  const visits = all.visits.filter((visit) => visit.day === day);
  const range = { from: day, to: day };

  expect(all.views.filter((row) => row.exit_page).map((row) => row.id)).toEqual(
    all.visits.map((visit) => visit.exitId),
  );
  expect(await readDays(app.ctx.db, range)).toMatchObject([
    {
      visits: visits.length,
      visitors: new Set(visits.map((visit) => visit.visitor)).size,
      pageViews: views.length,
      bounces: visits.filter((visit) => visit.isBounce).length,
      convertedVisits: visits.filter((visit) => visit.isConverted).length,
      seconds: views.reduce((sum, row) => sum + row.time_on_page, 0),
    },
  ]);
  for (const by of BREAKDOWNS) {
    const labels = new Set([
      ...visits.flatMap((visit) => visit.labels[by] ?? []),
      ...(by === 'page' ? views.map((row) => row.page) : []),
    ]);
    const expected = [...labels].map((label) => {
      const own = visits.filter((visit) => visit.labels[by]?.includes(label));
      const figures = {
        visits: own.length,
        bounceRate: percent(own.filter((visit) => visit.isBounce).length, own.length),
        convertedVisits: own.filter((visit) => visit.isConverted).length,
        pageViews: by === 'page' ? views.filter((row) => row.page === label).length : null,
      };
      return [label, expect.objectContaining(figures)];
    });
    const rows = await readBreakdown(app.ctx.db, range, by);
    expect(Object.fromEntries(rows.map((row) => [row.key + row.source, row]))).toEqual(Object.fromEntries(expected));
  }
}

test('however views arrive, the figures equal a naive computation from the raw rows', { timeout: 60_000 }, async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(round, { minLength: 1, maxLength: 4 }), async (rounds) => {
      await app.reset();
      const sent = new Map<string, number | null>();
      for (const { requests, batches } of rounds) {
        for (const { minute, ...fields } of requests) {
          const createdAt = new Date(START + minute * MINUTE_MS + 1000);
          await transaction(app.ctx.db, (tx) =>
            recordConversion(tx, { ...fields, subjectId: randomUUID(), createdAt }),
          );
        }
        const storing = batches.map(async (batch) => {
          const events = batch.map(({ minute, times, ...fields }) => {
            const id = randomUUID();
            sent.set(id, times.length > 0 ? Math.max(...times) : null);
            // No two views share an instant, so that their order is beyond doubt.
            const timestamp = new Date(START + minute * MINUTE_MS + sent.size);
            const unknown = { address: null, userAgent: null, utmMedium: null, timeOnPage: null };
            return { view: { type: 'view', id, timestamp, ...fields, ...unknown } satisfies ViewEvent, times };
          });
          await storeEvents(
            app.ctx,
            events.map((event) => event.view),
          );
          const times = events.flatMap((event) =>
            event.times.map((seconds) => ({ type: 'time' as const, viewId: event.view.id, seconds })),
          );
          await storeEvents(app.ctx, times);
        });
        await Promise.all(storing);
      }
      const stored = await app.sql('select id, time_on_page from site_visits');
      expect(new Map(stored.map((row) => [row.id, row.time_on_page]))).toEqual(sent);
      for (const day of DAYS) await expectNaiveFigures(day);
    }),
    { numRuns: 40 },
  );
});
