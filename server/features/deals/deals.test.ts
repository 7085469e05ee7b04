import { expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { LINE, linkPath, offerDesk } from '../../../tests/support/offers';
import { sendContact, sendQuote } from '../../../tests/support/requests';
import { deleteRequests } from '../../intake/deletion';
import { transaction } from '../../platform/database';

const { app } = appWithMail();

async function sales() {
  const desk = await offerDesk(app);
  const get = async (path) => (await desk.admin.get(`/api/admin/${path}`).expect(200)).body;
  const patch = (path, body) => desk.admin.patch(`/api/admin/${path}`).send(body);
  return {
    ...desk,
    get,
    patch,
    contact: async (fields = {}) => (await sendContact(app.visitor(), fields).expect(201)).body,
    dealOf: async ({ id }) => (await get(`deals?recordId=${id}`))[0],
    change: async ({ id }, body) => (await patch(`deals/${id}`, body).expect(200)).body,
    groups: async () => (await get('todo')).groups.map(({ group }) => group),
  };
}

test('requests open one deal for each service, and a general enquiry takes the service that follows', async () => {
  const { contact, dealOf, get } = await sales();
  const general = await contact({ service: 'generale' });
  const vapt = await contact({ service: 'vapt' });
  await contact({ service: 'ai' });
  await contact({ service: 'soc', email: 'bot@example.com', formCheck: 'x' });
  expect(await dealOf(general)).toMatchObject({ id: (await dealOf(vapt)).id, service: 'vapt', stage: 'new' });
  expect(await get('deals/total')).toEqual({ count: 2, cents: 0 });
  expect(await get('deals?q=nobody')).toEqual([]);
});

test('a lead is in Da fare once: unanswered, then without a step, then when its step is due', async () => {
  const { contact, dealOf, patch, change, groups } = await sales();
  const request = await contact();
  expect(await groups()).toEqual(['unanswered']);
  await patch(`contacts/${request.id}/status`, { status: 'answered' }).expect(200);
  const deal = await dealOf(request);
  expect(deal.stage).toBe('qualified');
  expect(await groups()).toEqual(['deals_without_step']);
  await change(deal, { nextStep: 'Richiamare', nextStepDate: '2100-01-01' });
  expect(await groups()).toEqual([]);
  await change(deal, { nextStepDate: '2020-01-01' });
  expect(await groups()).toEqual(['deal_steps']);
});

test('a deal follows its offer, and the offer and the request follow the deal', async () => {
  const { sent, dealOf, change, read, quoteOf, patch, get } = await sales();
  const offer = await sent();
  const deal = await dealOf(offer);
  expect(deal).toMatchObject({ stage: 'offered', valueCents: offer.netCents, impliedStep: { kind: 'offer' } });
  await patch(`deals/${deal.id}`, { valueCents: 1 }).expect(409);

  await change(deal, { stage: 'lost', lostReason: 'price' });
  expect((await read(offer)).status).toBe('lost');
  expect(await quoteOf(offer)).toMatchObject({ status: 'closed', outcome: 'lost' });
  await patch(`deals/${deal.id}`, { stage: 'won', expected: { stage: 'offered' } }).expect(409);
  expect(await change(deal, { stage: 'offered' })).toMatchObject({ lostReason: null, closedAt: null });
  expect((await quoteOf(offer)).status).toBe('quoted');

  await app.visitor().post(linkPath(offer, '/answer')).send({ answer: 'accepted', name: 'Ada Neri' }).expect(200);
  expect(await dealOf(offer)).toMatchObject({ stage: 'won', closedAt: (await read(offer)).closedAt });
  await patch(`deals/${deal.id}`, { isDropped: true }).expect(409);
  expect((await get('deals/board')).stages[3]).toMatchObject({
    count: 1,
    cents: offer.netCents,
    cards: [{ id: deal.id }],
  });
});

test('undoing a move gives a request back its own status, and a quote’s outcome moves its deal', async () => {
  const { contact, dealOf, change, get, patch } = await sales();
  const request = await contact({ service: 'ai' });
  await change(await dealOf(request), { stage: 'lost' });
  expect((await get(`contacts/${request.id}`)).status).toBe('closed');
  await change(await dealOf(request), { stage: 'new' });
  expect((await get(`contacts/${request.id}`)).status).toBe('new');

  const quote = (await sendQuote(app.visitor()).expect(201)).body;
  await patch(`soc-quotes/${quote.id}/status`, { status: 'closed', outcome: 'won' }).expect(200);
  expect((await dealOf(quote)).stage).toBe('won');
  await patch(`soc-quotes/${quote.id}/status`, { status: 'pending' }).expect(200);
  expect(await dealOf(quote)).toMatchObject({ stage: 'new', closedAt: null });
});

test('spam drops the deal that it alone opened, and restoring brings it back', async () => {
  const { contact, patch, get } = await sales();
  const { id } = await contact();
  await patch(`contacts/${id}/spam`, { isSpam: true }).expect(200);
  expect(await get('deals')).toEqual([]);
  await patch(`contacts/${id}/spam`, { isSpam: false }).expect(200);
  expect(await get('deals?status=open')).toHaveLength(1);
});

test('a deal starts by hand once, and merging two people merges their deals', async () => {
  const { admin, contact, dealOf, patch, get } = await sales();
  const name = { firstName: 'Ada', lastName: 'Neri' };
  const form = { ...name, email: 'ada@example.com', service: 'vapt', valueCents: 500_000 };
  const deal = (await admin.post('/api/admin/deals').send(form).expect(201)).body;
  await admin.post('/api/admin/deals').send(form).expect(409);
  const request = await contact({ email: 'neri@example.com', service: 'vapt' });
  await patch(`people/${deal.personId}`, { ...name, email: 'neri@example.com', merge: true }).expect(200);
  expect(await get('deals')).toMatchObject([{ id: (await dealOf(request)).id, valueCents: 500_000 }]);
});

test('an upgrade gives offers and requests their deals, and old leads are dormant', async () => {
  const { sent, contact, patch, dealOf, groups } = await sales();
  const [offer, old] = [await sent(), await contact({ email: 'old@example.com' })];
  await patch(`offers/${offer.id}/status`, { status: 'won' }).expect(200);
  await app.sql(`update contact_requests set status = 'answered', updated_at = '2020-01-01'; delete from deals`);
  await app.sql('select open_missing_deals($1)', [app.ctx.clock.now()]);
  expect(await dealOf({ id: offer.socQuoteId })).toMatchObject({ stage: 'won', valueCents: offer.netCents });
  expect(await dealOf(old)).toMatchObject({ stage: 'qualified', isDormant: true });
  expect(await groups()).not.toContain('deals_without_step');
});

test('a customer’s answer closes the requests that were answered, and leaves a newer question waiting', async () => {
  const { contact, start, save, send, dealOf, get } = await sales();
  const first = await contact({ service: 'vapt' });
  const offer = await send(await save(await start({ contactId: first.id }), { title: 'VAPT', lines: [LINE] }));
  const question = await contact({ service: 'generale' });
  await app.visitor().post(linkPath(offer, '/answer')).send({ answer: 'accepted', name: 'Ada Neri' }).expect(200);
  expect(await dealOf(question)).toMatchObject({ stage: 'won', service: 'vapt', valueCents: LINE.unitCents });
  expect((await get(`contacts/${first.id}`)).status).toBe('closed');
  expect((await get(`contacts/${question.id}`)).status).toBe('new');
});

test('closing a request with no outcome sets its deal aside, and a new one wakes it', async () => {
  const { contact, patch, get, groups } = await sales();
  await patch(`contacts/${(await contact()).id}/status`, { status: 'closed' }).expect(200);
  expect(await get('deals/board')).toMatchObject({ dormantCount: 1 });
  expect(await groups()).toEqual([]);
  await contact();
  expect(await get('deals')).toMatchObject([{ isDormant: false }]);
});

test.each(['woken', 'merged'])('a deal started by hand outlives the old request (%s)', async (how) => {
  const { admin, contact, patch, get } = await sales();
  const old = await contact({ email: 'old@example.com', service: 'vapt' });
  await patch(`contacts/${old.id}/status`, { status: 'closed' }).expect(200);
  await app.sql(`update deals set created_at = '2020-01-01'`);
  const name = { firstName: 'Ada', lastName: 'Neri' };
  const email = how === 'woken' ? 'old@example.com' : 'ada@example.com';
  const form = { ...name, email, service: 'vapt', valueCents: 500_000 };
  const { personId } = (await admin.post('/api/admin/deals').send(form).expect(201)).body;
  if (how === 'merged')
    await patch(`people/${personId}`, { ...name, email: 'old@example.com', merge: true }).expect(200);
  await transaction(app.ctx.db, (tx) => deleteRequests(tx, app.ctx, 'contact', [old.id]));
  expect(await get('deals?status=open')).toMatchObject([{ valueCents: 500_000 }]);
});

test('the person’s timeline says who moved, dropped and restored a deal, once each', async () => {
  const { contact, dealOf, change, get } = await sales();
  const deal = await dealOf(await contact({ service: 'ai' }));
  for (const body of [{ stage: 'lost' }, { isDropped: true }, { isDropped: false }]) {
    app.clock.advance(1000);
    await change(deal, body);
    await change(deal, body);
  }
  const { history } = await get(`people/${deal.personId}`);
  expect(history.filter(({ event }) => event.startsWith('deal_'))).toMatchObject([
    { event: 'deal_restored' },
    { event: 'deal_dropped' },
    { event: 'deal_moved', memberId: expect.any(String), details: { service: 'ai', from: 'new', to: 'lost' } },
  ]);
});

test('no change by hand gives a person two open deals for one service, or edits a dropped one', async () => {
  const { contact, dealOf, change, patch } = await sales();
  const dropped = await dealOf(await contact({ service: 'vapt' }));
  await change(dropped, { isDropped: true });
  expect((await patch(`deals/${dropped.id}`, { nextStep: 'Richiamare' }).expect(409)).body.message).toContain(
    'scartata',
  );
  const lost = await dealOf(await contact({ service: 'vapt' }));
  await change(lost, { stage: 'lost' });
  const [open, other] = [
    await dealOf(await contact({ service: 'vapt' })),
    await dealOf(await contact({ service: 'ai' })),
  ];

  for (const [{ id }, body] of [
    [dropped, { isDropped: false }],
    [lost, { stage: 'qualified' }],
    [other, { service: 'vapt' }],
  ]) {
    expect((await patch(`deals/${id}`, body).expect(409)).body.message).toContain('già una trattativa aperta');
  }
  await change(open, { isDropped: true });
  await change(dropped, { isDropped: false });
});

test('a colleague who is given a deal gets one mail, and the timeline says so', async () => {
  const { contact, dealOf, change, get } = await sales();
  await app.member('sales');
  const [{ id: assigneeId, email }] = await app.sql(`select id, email from members where role = 'sales'`);
  const deal = await dealOf(await contact({ service: 'vapt' }));
  await change(deal, { assigneeId });
  await change(deal, { assigneeId });
  expect(await app.sql(`select recipient, subject, text from outbox where kind = 'assignment'`)).toMatchObject([
    {
      recipient: email,
      subject: expect.stringMatching(/assegnata a te: .*VAPT/),
      text: expect.stringContaining(deal.id),
    },
  ]);
  const { history } = await get(`people/${deal.personId}`);
  expect(history.filter(({ event }) => event === 'assigned')).toMatchObject([
    { details: { service: 'vapt', to: assigneeId } },
  ]);
});
