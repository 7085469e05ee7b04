import { beforeEach, describe, expect, it } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { linkPath, offerDesk } from '../../../tests/support/offers';
import { changeSettings, SENDER, sendQuote } from '../../../tests/support/requests';

const { app, smtp } = appWithMail();
let desk: Awaited<ReturnType<typeof offerDesk>>;
beforeEach(async () => {
  desk = await offerDesk(app);
});

const answer = (offer, given: string, more = {}) =>
  app
    .visitor()
    .post(linkPath(offer, '/answer'))
    .send({ answer: given, ...more });
const open = async (offer) => (await app.visitor().get(linkPath(offer)).expect(200)).body;
const setStatus = (offer, status: string) => desk.admin.patch(desk.path(offer, '/status')).send({ status });

describe('the private link', () => {
  it('changes nothing by being opened, and shows nothing internal', async () => {
    const offer = await desk.sent();
    const stored = () => Promise.all(['offers', 'history', 'outbox', 'people'].map((name) => app.sql(`table ${name}`)));
    const before = await stored();
    for (const path of [linkPath(offer), linkPath(offer, '/pdf')]) {
      await app.visitor().head(path).expect(200);
      await app.visitor().get(path).expect(200);
    }
    expect(await stored()).toEqual(before);
    expect(await open(offer)).not.toHaveProperty('personId');
    await app.visitor().get(`/api/offers/${offer.id}`).expect(404);
  });

  it.each([
    ['accepted', 'won', 'accettata', 'declined'],
    ['declined', 'lost', 'rifiutata', 'accepted'],
  ])('takes the answer %s once, closes the request and tells both sides', async (given, outcome, word, other) => {
    const offer = await desk.sent();
    const said = { name: 'Ana Ștefănescu', note: 'Dal <b>primo</b> aprile' };
    await Promise.all([answer(offer, given, said).expect(200), answer(offer, given, said).expect(200)]);
    await answer(offer, other).expect(409);
    expect(await desk.quoteOf(offer)).toMatchObject({ status: 'closed', outcome });
    expect(await desk.read(offer)).toMatchObject({ state: outcome, answerName: said.name });

    await app.runJobs();
    const told = (address: string) => smtp.to(address).filter(({ subject }) => subject.includes(`2027-001 ${word}`));
    expect(told(SENDER.email)).toHaveLength(1);
    expect(told('admin@example.com').map(({ text }) => text)).toEqual([expect.stringContaining(said.note)]);
  });

  it('works to the end of the last day in Rome', async () => {
    const until = async () => desk.send(await desk.save(await desk.draft(), { validUntil: '2027-06-30' }));
    const [first, second] = [await until(), await until()];
    app.clock.set('2027-06-30T21:59:59Z');
    await answer(first, 'accepted').expect(200);
    app.clock.set('2027-06-30T22:00:00Z');
    expect((await answer(second, 'accepted').expect(409)).body.message).toBe('Questa offerta è scaduta.');
    expect((await open(second)).state).toBe('expired');

    desk = await offerDesk(app);
    const listed = async (status: string) => (await desk.admin.get('/api/admin/offers').query({ status })).body;
    expect([await listed('expired'), await listed('sent')]).toMatchObject([[{ id: second.id }], []]);
    await setStatus(second, 'won').expect(200);
  });
});

describe('a revision', () => {
  it('keeps the number, and replaces the earlier one only once it is sent', async () => {
    const first = await desk.sent();
    const draft = await desk.revise(first);
    expect((await desk.revise(first)).id).toBe(draft.id);
    expect((await open(first)).state).toBe('sent');

    const second = await desk.send(draft);
    expect(second).toMatchObject({ number: '2027-001', revision: 2 });
    expect(await open(first)).toMatchObject({ state: 'superseded', replacedBy: second.link.split('/').pop() });
    await answer(first, 'accepted').expect(409);
    await setStatus(first, 'won').expect(409);
    expect((await desk.sent()).number).toBe('2027-002');
  });

  it.each([
    ['2027-12-31', '2027-12-31'],
    ['2027-03-25', '2027-04-21'],
  ])('of an offer valid until %s is valid until %s', async (validUntil, expected) => {
    const first = await desk.send(await desk.save(await desk.draft(), { validUntil }));
    expect((await desk.revise(first)).validUntil).toBe(expected);
  });

  it('sent to another address is out of reach of the old link', async () => {
    const first = await desk.sent();
    await desk.send(await desk.save(await desk.revise(first), { email: 'giusto@example.com' }));
    expect(await open(first)).toMatchObject({ state: 'superseded', replacedBy: null });
  });

  it('and an acceptance of the earlier one never both succeed', async () => {
    const first = await desk.sent();
    const draft = await desk.revise(first);
    const both = await Promise.all([answer(first, 'accepted'), desk.admin.post(desk.path(draft, '/send')).send({})]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('reopens a request that was lost', async () => {
    const first = await desk.sent();
    await answer(first, 'declined').expect(200);
    await desk.send(await desk.revise(first));
    expect(await desk.quoteOf(first)).toMatchObject({ status: 'quoted', outcome: null });
  });
});

describe('offer and request', () => {
  it('keep the estimate that the site showed, whatever the prices become, and none above 99', async () => {
    const ask = async (endpoints: number) => (await sendQuote(app.visitor(), { endpoints }).expect(201)).body.id;
    const [small, large] = [await ask(25), await ask(100)];
    await changeSettings(desk.admin, 'pricing', { endpointYearCents: 19_000 });
    const draft = await desk.start({ socQuoteId: small });
    expect(draft).toMatchObject({ netCents: 480_000, estimateCents: 442_500 });
    expect((await desk.quoteOf(draft)).estimateCents).toBe(442_500);
    expect((await desk.start({ socQuoteId: large })).estimateCents).toBeNull();
  });

  it('agree after an outcome by hand, and after it is undone', async () => {
    const offer = await desk.sent();
    for (const [status, quote] of [
      ['won', { status: 'closed', outcome: 'won' }],
      ['withdrawn', { status: 'closed', outcome: null }],
      ['sent', { status: 'quoted', outcome: null }],
    ] as const) {
      await setStatus(offer, status).expect(200);
      expect(await desk.quoteOf(offer)).toMatchObject(quote);
    }
    await setStatus(await desk.draft(), 'won').expect(409);
  });

  it('keep the customer’s acceptance from a page that still shows the offer as open', async () => {
    const offer = await desk.sent();
    await answer(offer, 'accepted').expect(200);
    await desk.admin
      .patch(desk.path(offer, '/status'))
      .send({ status: 'lost', expected: { status: 'sent' } })
      .expect(409);
    expect((await desk.read(offer)).state).toBe('won');
  });

  it('agree when the request is closed, corrected and reopened, and the customer’s words stay', async () => {
    const offer = await desk.sent();
    await answer(offer, 'declined', { note: 'Troppo cara' }).expect(200);
    for (const [change, state] of [
      [{ outcome: 'won' }, 'won'],
      [{ notes: 'Richiamare' }, 'won'],
      [{ status: 'quoted' }, 'sent'],
      [{ status: 'closed' }, 'withdrawn'],
    ] as const) {
      await desk.admin.patch(`/api/admin/soc-quotes/${offer.socQuoteId}/status`).send(change).expect(200);
      expect(await desk.read(offer)).toMatchObject({ state, answerNote: 'Troppo cara' });
    }
  });

  it('part when the person is deleted, and the won offer stays whole', async () => {
    const offer = await desk.sent();
    await answer(offer, 'accepted').expect(200);
    await app.sql('delete from people');
    expect(await desk.read(offer)).toMatchObject({ ...SENDER, personId: null, socQuoteId: null, netCents: 442_500 });
  });
});
