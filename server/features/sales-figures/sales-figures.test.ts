import { DAY_MS } from '@shared/rules/days';
import { romeDay } from '@shared/rules/rome-time';
import { wordFigures } from '@shared/rules/sales-figures';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { LINE, offerDesk } from '../../../tests/support/offers';
import { SENDER, sendQuote } from '../../../tests/support/requests';

const { app, smtp } = appWithMail();

const read = async (admin, path: string) => (await admin.get(`/api/admin/${path}`).expect(200)).body;

async function dealByHand(email: string, valueCents: number, change: object) {
  const admin = await app.admin();
  const form = { ...SENDER, email, service: 'ai', valueCents };
  const { body } = await admin.post('/api/admin/deals').send(form).expect(201);
  await admin.patch(`/api/admin/deals/${body.id}`).send(change).expect(200);
}

test('a month and a year start at midnight in Rome', async () => {
  app.clock.set('2027-12-31T22:59:00Z');
  await dealByHand('a@example.com', 100_00, { stage: 'won' });
  app.clock.set('2027-12-31T23:00:00Z');
  await dealByHand('b@example.com', 250_00, { stage: 'won' });
  await dealByHand('c@example.com', 900_00, { stage: 'lost', lostReason: 'price' });

  const won = { from: '2028-01-01', count: 1, cents: 250_00 };
  expect(await read(await app.admin(), 'sales-figures')).toMatchObject({
    wonThisMonth: won,
    wonThisYear: won,
    outcomes: { won: 2, lost: 1, winPercent: 67, lostReasons: [{ reason: 'price', count: 1, cents: 900_00 }] },
  });
});

test('the week’s first working morning mails them to those who see sales, without demo deals', async () => {
  await app.member('recruiter');
  await dealByHand('demo@example.com', 7000_00, { stage: 'won' });
  await app.sql('update deals set is_demo = true');
  const mailedOn = async (day: string) => {
    app.clock.set(`${day}T05:30:00Z`);
    await app.runJob('mail-todo');
    return smtp.to('admin@example.com').filter(({ text }) => text.includes('Pipeline aperta'));
  };
  expect(await mailedOn('2027-03-22')).toEqual([]);

  await dealByHand('a@example.com', 1200_00, { stage: 'won' });
  // A Tuesday, then Easter Monday.
  for (const day of ['2027-03-23', '2027-03-29']) expect(await mailedOn(day)).toEqual([]);
  await mailedOn('2027-03-30');
  const mails = await mailedOn('2027-03-31');
  expect(mails.map(({ subject }) => subject)).toEqual(['I numeri della settimana']);
  expect(mails[0].text).toContain('Vinto questo mese: 1.200\u00a0€ · 1 trattativa');
  expect(smtp.to('recruiter@example.com')).toEqual([]);
});

const step = fc.record({
  action: fc.constantFrom(
    ...['quote', 'byHand', 'offer', 'offer', 'offer', 'answer', 'answer', 'answer'],
    ...['move', 'move', 'move', 'drop', 'spam', 'renew', 'end', 'wait', 'wait'],
  ),
  pick: fc.noBias(fc.nat(719)),
  cents: fc.integer({ min: 1, max: 5_000_000 }),
});

/** Does one thing as a member would. The product may refuse it. */
async function act(desk, { action, pick, cents }) {
  const { admin } = desk;
  const choose = (values) => values[pick % values.length];
  const idIn = async (rows: string) => choose(await app.sql(`select id from ${rows} order by created_at`))?.id;
  const change = async (list: string, rows: string, body: object, rest = '') => {
    const id = await idIn(rows);
    if (id) expect([200, 409]).toContain((await admin.patch(`/api/admin/${list}/${id}${rest}`).send(body)).status);
  };
  const email = `${'abc'[cents % 3]}@example.com`;
  const lines = [LINE, { ...LINE, billing: 'yearly', unitCents: cents }];

  if (action === 'quote') await sendQuote(app.visitor(), { email }).expect(201);
  if (action === 'byHand') {
    const { status } = await admin
      .post('/api/admin/deals')
      .send({ ...SENDER, email, service: 'ai', valueCents: cents });
    expect([201, 409]).toContain(status);
  }
  if (action === 'offer') await desk.send(await desk.save(await desk.draft({ email }), { lines }));
  if (action === 'answer') {
    const status = ['won', 'won', 'won', 'lost', 'sent'][cents % 5];
    await change('offers', `offers where status not in ('draft', 'superseded')`, { status }, '/status');
  }
  if (action === 'move') {
    const stage = ['won', 'lost', 'lost', 'qualified', 'offered'][cents % 5];
    const lostReason = stage === 'lost' ? choose(['price', 'timing', null]) : null;
    await change('deals', 'deals', { stage, lostReason });
  }
  if (action === 'drop') await change('deals', 'deals', { isDropped: cents % 4 > 0 });
  if (action === 'spam') await change('soc-quotes', 'soc_quotes', { isSpam: cents % 4 > 0 }, '/spam');
  if (action === 'end') await change('contracts', 'contracts', { endReason: 'price' });
  const contractId = action === 'renew' && (await idIn('contracts where ended_at is null'));
  if (contractId) {
    const { body } = await admin.post(`/api/admin/contracts/${contractId}/renew`).send({});
    if (body.status !== 'draft') return;
    const offer = await desk.send(await desk.save(body, { lines }));
    await admin.patch(desk.path(offer, '/status')).send({ status: 'won' }).expect(200);
  }
}

/** The figures by their definitions, from every stored row. */
async function naiveFigures(today: string) {
  const daysTo = (day: string) => (Date.parse(day) - Date.parse(today)) / DAY_MS;
  const total = (rows) => ({ count: rows.length, cents: rows.reduce((sum, row) => sum + Number(row.cents), 0) });
  const deals = (await app.sql('select *, value_cents as cents from deals'))
    .filter((deal) => !deal.dropped_at && !deal.is_dormant)
    .map((deal) => ({ ...deal, day: deal.closed_at && romeDay(deal.closed_at) }));
  const weights = { new: 10, qualified: 30, offered: 60 };
  const open = deals.filter(({ stage }) => stage in weights);
  const wonIn = (prefix: string) => total(deals.filter(({ stage, day }) => stage === 'won' && day.startsWith(prefix)));
  const recent = (stage: string) => deals.filter((deal) => deal.stage === stage && daysTo(deal.day) > -365);
  const periods = await app.sql(`
    select period.start_date::text, period.end_date::text, period.yearly_cents as cents, ended_at,
      period.end_date = contracts.end_date as is_last
    from contract_periods period join contracts on contracts.id = contract_id`);
  const lostFor = (reason: string) => recent('lost').filter((deal) => (deal.lost_reason ?? 'unknown') === reason);
  const isEnding = ({ end_date }) => daysTo(end_date) >= 0 && daysTo(end_date) <= 90;
  return {
    open: total(open),
    weightedCents: Math.round(total(open.map(({ cents, stage }) => ({ cents: cents * weights[stage] }))).cents / 100),
    wonThisMonth: wonIn(today.slice(0, 7)),
    wonThisYear: wonIn(today.slice(0, 4)),
    recurring: total(periods.filter((period) => period.start_date <= today && today <= period.end_date)),
    renewals: total(periods.filter((period) => period.is_last && !period.ended_at && isEnding(period))),
    outcomes: {
      won: recent('won').length,
      lost: recent('lost').length,
      lostReasons: ['price', 'timing', 'unknown']
        .map((reason) => ({ reason, ...total(lostFor(reason)) }))
        .filter(({ count }) => count > 0)
        .sort((a, b) => b.count - a.count || b.cents - a.cents),
    },
  };
}

async function expectRowsBehind(admin, figures) {
  const worded = wordFigures(figures, 'en');
  const [open, , month, year, recurring, renewals, winRate] = worded.figures;
  const { won, lost, lostReasons } = figures.outcomes;
  const links = [
    [open, figures.open],
    [month, figures.wonThisMonth],
    [year, figures.wonThisYear],
    [recurring, figures.recurring],
    [renewals, figures.renewals],
    [winRate, { count: won + lost }],
    ...worded.lostReasons.map((link, index) => [link, lostReasons[index]]),
  ];
  for (const [{ href }, { count, cents }] of links) {
    const rows = await read(admin, href.replace('/admin/', ''));
    expect(rows, href).toHaveLength(count);
    const sum = rows.reduce((total, row) => total + (row.valueCents ?? row.yearlyCents), 0);
    if (cents !== undefined) expect(sum, href).toBe(cents);
  }
}

test('whatever happens, they equal a naive count, the rows behind them, and Analytics', {
  timeout: 120_000,
}, async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 25 }), async (steps) => {
    await app.reset();
    let desk = await offerDesk(app);
    for (const next of steps) {
      app.clock.advance(next.action === 'wait' ? Number([12, 80, 290][next.pick % 3]) * DAY_MS : 1000);
      if (next.action === 'wait') desk = await offerDesk(app);
      else await act(desk, next);

      const figures = await read(desk.admin, 'sales-figures');
      expect(figures).toMatchObject(await naiveFigures(romeDay(app.clock.now())));
      const { from, cents } = next.pick % 2 ? figures.wonThisMonth : figures.wonThisYear;
      expect((await read(desk.admin, `analytics/revenue?from=${from}`)).totals.wonCents).toBe(cents);
      if (next.action === 'wait' || next === steps.at(-1)) await expectRowsBehind(desk.admin, figures);
    }
  });
  await fc.assert(property, { numRuns: 4, endOnFailure: true });
});
