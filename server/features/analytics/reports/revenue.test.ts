import { OTHER } from '@shared/rules/analytics';
import { DAY_MS, MINUTE_MS } from '@shared/rules/days';
import { romeDay } from '@shared/rules/rome-time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appForTests } from '../../../../tests/support/app';
import { LINE, linkPath, offerDesk } from '../../../../tests/support/offers';
import { SENDER, sendApplication, sendBooking, sendContact, sendQuote } from '../../../../tests/support/requests';
import { consenting, report } from '../../../../tests/support/traffic';
import { deleteRequests } from '../../../intake/deletion';
import { transaction } from '../../../platform/database';
import { deleteVisitsBefore } from '../retention';
import { readRevenue } from './revenue';

const app = appForTests();

const ZERO = { visits: 0, requests: 0, callsHeld: 0, offers: 0, wonOffers: 0, wonCents: 0, openCents: 0 };
const row = (key: string | null, figures: object, source = '') => ({ key, source, ...ZERO, ...figures });
const pass = (ms: number) => app.clock.set(new Date(app.clock.now().getTime() + ms).toISOString());
const revenue = (range = {}) => report(app, '/revenue', range);
const idOf = async (sending: ReturnType<typeof sendQuote>) => (await sending.expect(201)).body.id;

/** A consenting visitor who has just opened this address. */
async function arrive(query = '') {
  const visitor = consenting(app);
  await visitor.view(`/soc${query}`).expect(204);
  await report(app, '/realtime');
  return visitor.client;
}
const fromCampaign = () => arrive('?utm_source=linkedin&utm_campaign=nis2');

async function offerFor(socQuoteId: string) {
  const desk = await offerDesk(app);
  return desk.send(await desk.start({ socQuoteId }));
}

const accept = (offer) =>
  app.visitor().post(linkPath(offer, '/answer')).send({ answer: 'accepted', name: 'Niccolò' }).expect(200);

async function change(path: string, body: object) {
  await (await app.admin()).patch(`/api/admin/${path}`).send(body).expect(200);
}

test('a campaign keeps the call booked on a later, direct visit, and a revised offer counts once', async () => {
  const quoteId = await idOf(sendQuote(await fromCampaign()));
  pass(60 * MINUTE_MS);
  const callId = await idOf(sendBooking(await arrive()));
  const first = await offerFor(quoteId);
  expect((await revenue()).totals).toEqual({ ...ZERO, visits: 2, requests: 2, offers: 1, openCents: 442_500 });

  pass(2 * DAY_MS);
  await change(`appointments/${callId}/status`, { status: 'completed' });
  const desk = await offerDesk(app);
  await accept(await desk.send(await desk.save(await desk.revise(first), { lines: [LINE] })));

  const sales = { visits: 1, requests: 2, callsHeld: 1, offers: 1, wonOffers: 1, wonCents: 100_000 };
  expect(await revenue()).toEqual({
    totals: { ...ZERO, ...sales, visits: 2 },
    source: [row('linkedin', sales), row('', { visits: 1 })],
    campaign: [row('nis2', sales, 'linkedin'), row('', { visits: 1 })],
  });
  expect((await revenue({ from: '2027-03-24' })).totals).toEqual({ ...ZERO, wonOffers: 1, wonCents: 100_000 });
});

test('without consent the origin is unknown, and a later campaign claims nothing that came before it', async () => {
  await accept(await offerFor(await idOf(sendQuote(app.visitor()))));
  const desk = await offerDesk(app);
  const byHand = { ...SENDER, email: 'fiera@example.com', title: 'Test', lines: [LINE] };
  await desk.send(await desk.save(await desk.start(), byHand));
  pass(DAY_MS);
  await sendContact(await fromCampaign()).expect(201);

  const unknown = row(null, { requests: 1, offers: 2, wonOffers: 1, wonCents: 442_500, openCents: 100_000 });
  const { source, campaign } = await revenue();
  expect(source).toEqual([row('linkedin', { visits: 1, requests: 1 }), unknown]);
  expect(campaign).toEqual([row('nis2', { visits: 1, requests: 1 }, 'linkedin'), unknown]);
});

test('spam, applications and drafts do not count, and an offer is open up to its last day in any period', async () => {
  const visitor = await fromCampaign();
  await sendApplication(visitor).expect(201);
  const spamId = await idOf(sendQuote(visitor, { email: 'bot@example.com' }));
  await offerFor(spamId);
  await app.sql('update soc_quotes set is_spam = true where id = $1', [spamId]);
  await (await offerDesk(app)).start();
  expect((await revenue()).totals).toEqual({ ...ZERO, visits: 1 });

  const { validUntil } = await offerFor(await idOf(sendQuote(visitor)));
  const lastYear = { from: '2026-01-01', to: '2026-12-31' };
  app.clock.set(`${validUntil}T21:59:00Z`);
  expect((await revenue(lastYear)).totals).toEqual({ ...ZERO, openCents: 442_500 });
  pass(MINUTE_MS);
  expect(await revenue(lastYear)).toEqual({ totals: ZERO, source: [], campaign: [] });
});

test('won euros keep their campaign when the person and the visits are gone', async () => {
  const quoteId = await idOf(sendQuote(await fromCampaign()));
  await accept(await offerFor(quoteId));
  const before = await revenue();
  expect(before.campaign).toMatchObject([{ key: 'nis2', wonCents: 442_500 }]);

  await transaction(app.ctx.db, (tx) => deleteRequests(tx, app.ctx, 'quote', [quoteId]));
  await app.sql('delete from people');
  await deleteVisitsBefore(app.ctx.db, new Date('2030-01-01'));
  expect(await revenue()).toEqual(before);
  expect(await app.sql('select origin from offers')).toEqual([{ origin: { source: 'linkedin', campaign: 'nis2' } }]);
});

test('rows past the limit become one, so that the totals still add up', async () => {
  for (const source of ['a', 'b', 'c']) await arrive(`?utm_source=${source}`);
  await sendQuote(await fromCampaign()).expect(201);
  const { source } = await readRevenue(app.ctx, { from: '2027-03-22', to: '2027-03-22' }, { limit: 1 });
  expect(source).toEqual([row('linkedin', { visits: 1, requests: 1 }), row(OTHER, { visits: 3 })]);
});

test('the export has the same rows, with amounts as Italian Excel reads them', async () => {
  await accept(await offerFor(await idOf(sendQuote(await fromCampaign()))));
  await sendContact(app.visitor(), { email: 'anna@example.com' }).expect(201);
  await arrive();
  const admin = await app.admin();
  const lines = async (by: string) =>
    (await admin.get('/api/admin/analytics/export').query({ by }).expect(200)).text.trim().split('\r\n');
  expect(await lines('revenue-campaign')).toEqual([
    'Campagna;Fonte;Visite;Richieste;Chiamate svolte;Offerte inviate;Offerte vinte;Vinto €;Aperto oggi €',
    'nis2;linkedin;1;1;0;1;1;4425,00;0,00',
    '(nessuna campagna);;1;0;0;0;0;0,00;0,00',
    '(sconosciuto);;0;1;0;0;0;0,00;0,00',
  ]);
  expect((await lines('revenue-source'))[2]).toBe('(diretto);1;0;0;0;0;0,00;0,00');
});

const step = fc.record({
  email: fc.constantFrom('a@example.com', 'b@example.com'),
  // Null is a visitor who gives no consent.
  arrival: fc.constantFrom(null, ['', ''], ['google', ''], ['google', 'nis2'], ['linkedin', 'nis2']),
  story: fc.constantFrom('contact', 'booked', 'held', 'sent', 'revised', 'won', 'lost'),
  endpoints: fc.integer({ min: 1, max: 99 }),
  days: fc.constantFrom(1, 20),
});

test('whatever people do, the figures equal a tally kept step by step', { timeout: 60_000 }, async () => {
  const start = app.clock.now().toISOString();
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 2, maxLength: 5 }),
    fc.nat(2),
    async (steps, skipped) => {
      await app.reset();
      app.clock.set(start);
      const origins = new Map<string, readonly string[]>();
      const tally: { origin?: readonly string[]; day: string; figures: object; openUntil?: string }[] = [];
      const days: string[] = [];

      for (const { email, arrival, story, endpoints, days: gap } of steps) {
        pass(gap * DAY_MS);
        const day = romeDay(app.clock.now());
        days.push(day);
        const client = arrival ? await arrive(`?utm_source=${arrival[0]}&utm_campaign=${arrival[1]}`) : app.visitor();
        if (arrival) tally.push({ origin: arrival, day, figures: { visits: 1 } });
        if (arrival && !origins.has(email)) origins.set(email, arrival);
        const count = (figures: object, openUntil?: string) =>
          tally.push({ origin: origins.get(email), day, figures, openUntil });
        count({ requests: 1 });

        if (story === 'contact') await sendContact(client, { email }).expect(201);
        else if (story === 'booked' || story === 'held') {
          const open = (await client.get('/api/appointments/days')).body.flatMap(({ slots }) => slots);
          const id = await idOf(sendBooking(client, { email, appointmentDate: open.at(-days.length).startsAt }));
          if (story === 'booked') continue;
          await app.sql(
            `update appointments set status = 'completed', appointment_date = created_at, ends_at = created_at + '15 min' where id = $1`,
            [id],
          );
          count({ callsHeld: 1 });
        } else {
          const offer = await offerFor(await idOf(sendQuote(client, { email, endpoints })));
          const desk = await offerDesk(app);
          count({ offers: 1 });
          if (story === 'revised') await desk.send(await desk.revise(offer));
          if (story === 'won' || story === 'lost') await change(`offers/${offer.id}/status`, { status: story });
          else count({ openCents: offer.netCents }, offer.validUntil);
          if (story === 'won') count({ wonOffers: 1, wonCents: offer.netCents });
        }
      }

      const [from, today] = [days[skipped] ?? days[0], days.at(-1)];
      const counted = tally.filter(({ day, openUntil }) => (openUntil ? openUntil >= today : day >= from));
      const answer = await revenue({ from });
      for (const by of ['source', 'campaign']) {
        const expected = new Map();
        for (const { origin: [source, campaign] = [null, null], figures } of counted) {
          const label = by === 'source' ? row(source, {}) : row(campaign, {}, campaign ? source : '');
          const sums = expected.get(`${label.key} ${label.source}`) ?? label;
          for (const [name, value] of Object.entries(figures)) sums[name] += value;
          expected.set(`${label.key} ${label.source}`, sums);
        }
        expect(new Set(answer[by])).toEqual(new Set(expected.values()));
      }
      expect(answer.totals.requests).toBe((await report(app, '/timeline', { from })).current.requests);
    },
  );
  await fc.assert(property, { numRuns: 10 });
});
