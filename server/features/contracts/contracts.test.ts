import { readdirSync, readFileSync } from 'node:fs';
import { yearEnd } from '@shared/rules/contracts';
import { beforeEach, describe, expect, it } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { LINE, linkPath, offerDesk } from '../../../tests/support/offers';
import { eraseOf } from '../../../tests/support/privacy';
import { changeSettings, SENDER, sendContact } from '../../../tests/support/requests';

const { app, smtp } = appWithMail();
let desk: Awaited<ReturnType<typeof offerDesk>>;
beforeEach(async () => {
  desk = await offerDesk(app);
});

const YEARLY = { ...LINE, billing: 'yearly', unitCents: 500_000 };

async function goTo(day: string) {
  app.clock.set(`${day}T09:00:00Z`);
  desk = await offerDesk(app);
}

const get = async (path: string) => (await desk.admin.get(`/api/admin/${path}`).expect(200)).body;
const read = ({ id }) => get(`contracts/${id}`);
const change = ({ id }, body) => desk.admin.patch(`/api/admin/contracts/${id}`).send(body);
const renew = async ({ id }) => (await desk.admin.post(`/api/admin/contracts/${id}/renew`).expect(201)).body;
const mark = (offer, status: string) => desk.admin.patch(desk.path(offer, '/status')).send({ status });
const yearlyTotal = async () => (await get('contracts-total?status=running')).yearlyCents;
const waiting = async () => (await get('todo')).groups.find(({ group }) => group === 'renewals')?.items ?? [];

/** Won on 22 March 2027, at 4,375 € a year. */
async function subscribe(fields = {}) {
  const offer = await desk.sent(fields);
  await app.visitor().post(linkPath(offer, '/answer')).send({ answer: 'accepted' }).expect(200);
  const [contract] = await get(`contracts?offerId=${offer.id}`);
  return { offer, contract };
}

async function winVapt() {
  const contactId = (await sendContact(app.visitor(), { service: 'vapt' })).body.id;
  const offer = await desk.send(
    await desk.save(await desk.start({ contactId, service: 'vapt' }), { title: 'VAPT', lines: [LINE] }),
  );
  await mark(offer, 'won').expect(200);
  return offer;
}

it('a year ends on the eve of its anniversary, in leap years too', () => {
  const starts = ['2027-01-01', '2027-03-01', '2028-02-29', '2028-03-01'];
  expect(starts.map(yearEnd)).toEqual(['2027-12-31', '2028-02-29', '2029-02-28', '2029-02-28']);
});

describe('a won offer', () => {
  it('makes a contract of its yearly lines, which goes when the win is undone', async () => {
    const { offer, contract } = await subscribe();
    expect(contract).toMatchObject({ service: 'soc', startDate: '2027-03-22', endDate: '2028-03-21' });
    expect(contract).toMatchObject({ state: 'running', yearlyCents: 437_500, lastName: SENDER.lastName });
    expect((await get(`people/${offer.personId}`)).contracts).toEqual([contract]);
    expect(await get(`contracts?q=${offer.number}`)).toEqual([contract]);
    expect(await get('contracts?q=nessuno')).toEqual([]);
    await mark(offer, 'sent').expect(200);
    expect(await get('contracts')).toEqual([]);
  });

  it('for a VAPT sets a follow-up in eleven months, but leaves a date that someone chose', async () => {
    const offer = await winVapt();
    const followUp = async () => (await get(`people/${offer.personId}`)).followUpDate;
    expect([await followUp(), await get('contracts')]).toEqual(['2028-02-22', []]);
    await mark(offer, 'sent').expect(200);
    expect(await followUp()).toBeNull();
    await desk.admin.put(`/api/admin/people/${offer.personId}/follow-up`).send({ followUpDate: '2027-04-01' });
    await mark(offer, 'won').expect(200);
    expect(await followUp()).toBe('2027-04-01');
  });
});

describe('a renewal', () => {
  it.each(['2028-01-10', '2028-05-10'])('won on %s continues from the day after the end', async (day) => {
    const { offer, contract } = await subscribe();
    await goTo(day);
    expect(await waiting()).toMatchObject([{ href: `/admin/contracts?id=${contract.id}` }]);
    const [draft, again] = await Promise.all([renew(contract), renew(contract)]);
    expect(again.id).toBe(draft.id);
    expect(draft).toMatchObject({ netCents: 437_500, laterYearsCents: 437_500, service: 'soc' });
    expect(draft.introduction).toContain('22 marzo 2028 – 21 marzo 2029');
    const renewal = await desk.send(await desk.save(draft, { lines: [YEARLY] }));
    expect((await renew(contract)).id).toBe(renewal.id);
    await mark(renewal, 'won').expect(200);

    expect((await read(contract)).periods).toMatchObject([
      { startDate: '2027-03-22', endDate: '2028-03-21', yearlyCents: 437_500 },
      { startDate: '2028-03-22', endDate: '2029-03-21', yearlyCents: 500_000 },
    ]);
    expect([await waiting(), await app.count('contracts')]).toEqual([[], 1]);
    expect(await yearlyTotal()).toBe(day < '2028-03-22' ? 437_500 : 500_000);

    expect((await mark(offer, 'sent').expect(409)).body.message).toContain(renewal.number);
    await change(contract, { endDate: '2028-03-01' }).expect(400);
    await change(contract, { startDate: '2028-04-01' }).expect(400);
    await mark(renewal, 'lost').expect(200);
    expect(await read(contract)).toMatchObject({ endDate: '2028-03-21', yearlyCents: 437_500 });
    expect(await renew(contract)).toMatchObject({ number: renewal.number, revision: 2, renewsContractId: contract.id });
  });

  it('is duplicated only for another customer, and then no longer as a renewal', async () => {
    const { offer, contract } = await subscribe();
    const renewal = await renew(contract);
    const copy = (customer) => desk.admin.post(desk.path(renewal, '/copies')).send({ customer });
    expect((await copy('same').expect(409)).body.message).toContain('secondo contratto');
    expect((await copy('other')).body).toMatchObject({ title: offer.title, renewsContractId: null });
  });

  it('is lost with its contract, and the other way round, and either can be undone', async () => {
    const { contract } = await subscribe();
    await goTo('2028-01-10');
    const offer = await desk.send(await renew(contract));
    const [{ id }] = await get('deals?status=open');
    const standing = async () => {
      const { stage, lostReason } = await get(`deals/${id}`);
      return [(await read(contract)).endReason, stage, lostReason, (await desk.read(offer)).status];
    };
    const moveDeal = (body) => desk.admin.patch(`/api/admin/deals/${id}`).send(body).expect(200);

    await change(contract, { endReason: 'price' }).expect(200);
    expect(await standing()).toEqual(['price', 'lost', 'price', 'lost']);
    await change(contract, { endReason: null }).expect(200);
    expect(await standing()).toEqual([null, 'offered', null, 'sent']);
    await moveDeal({ stage: 'lost', lostReason: 'competitor' });
    expect(await standing()).toEqual(['competitor', 'lost', 'competitor', 'lost']);
    await moveDeal({ stage: 'won' });
    expect(await standing()).toEqual([null, 'won', null, 'won']);
    expect((await read(contract)).endDate).toBe('2029-03-21');
  });

  it('is called out once each at 90, 60 and 30 days, and waits in Da fare until it is decided', async () => {
    const { contract } = await subscribe();
    const callOutsOn = async (day: string) => {
      app.clock.set(`${day}T06:15:00Z`);
      await app.runJob('call-out-renewals');
      const mails = await app.sql(`select subject from outbox where kind = 'renewal_due' order by created_at`);
      return mails.map(({ subject }) => /tra (\d+) giorni/.exec(subject)?.[1]);
    };
    await goTo('2027-12-21');
    expect([await waiting(), await callOutsOn('2027-12-21')]).toEqual([[], []]);
    await goTo('2027-12-22');
    expect(await waiting()).toHaveLength(1);
    for (const day of ['2027-12-22', '2027-12-22', '2028-01-20', '2028-01-21', '2028-02-20']) await callOutsOn(day);
    expect(await callOutsOn('2028-02-21')).toEqual(['90', '60', '30']);
    await app.runJobs();
    const sent = smtp.to(app.ctx.config.adminEmail).filter(({ subject }) => subject.startsWith('Il contratto'));
    expect(sent.map(({ links }) => links[0])).toEqual(Array(3).fill(`${app.url}/admin/contracts?id=${contract.id}`));

    await goTo('2028-03-22');
    expect([(await read(contract)).state, await yearlyTotal(), (await waiting()).length]).toEqual(['lapsed', 0, 1]);
    await change(contract, { endReason: 'price' }).expect(200);
    expect([(await read(contract)).state, await waiting()]).toEqual(['ended', []]);
    await change(contract, { endReason: null }).expect(200);
    expect(await waiting()).toHaveLength(1);
  });
});

it('dates can be corrected, though not from a stale page, and an ended contract runs to its last day', async () => {
  const { contract } = await subscribe();
  const { body } = await change(contract, { startDate: '2027-05-01' }).expect(200);
  expect(body).toMatchObject({ state: 'upcoming', periods: [{ startDate: '2027-05-01', endDate: '2028-04-30' }] });
  expect(await yearlyTotal()).toBe(0);
  await change(contract, { startDate: '2027-04-01', expected: { startDate: '2027-03-22' } }).expect(409);
  const refused = await change(contract, { endDate: '2027-04-30' }).expect(400);
  expect(refused.body.message).toBe('Ultimo giorno: non può precedere l’inizio');
  await change(contract, { startDate: '2027-03-01', endDate: '2027-03-22', endReason: 'no_need' }).expect(200);
  expect([(await read(contract)).state, await yearlyTotal()]).toEqual(['ending', 437_500]);
});

it('retention keeps a customer with a running contract, and erasure by hand warns of it', async () => {
  const { contract } = await subscribe();
  await changeSettings(desk.admin, 'retention', { leadMonths: 6 });
  await goTo('2028-03-01');
  await app.runJob('apply-retention');
  expect(await app.count('people')).toBe(1);

  const held = await desk.admin.post('/api/admin/privacy/lookup').send({ email: SENDER.email }).expect(200);
  expect(held.body.runningContracts).toBe(1);
  await renew(contract);
  await eraseOf(desk.admin, SENDER.email);
  expect(await read(contract)).toMatchObject({ personId: null, renewal: null, yearlyCents: 437_500 });
  expect(await waiting()).toEqual([]);
  await desk.admin.post(`/api/admin/contracts/${contract.id}/renew`).expect(409);
});

it('the upgrade makes contracts of won offers, and asks no decision on those long gone or taken over', async () => {
  const wonDaysAgo = { old: [600], lapsed: [400], renewed: [380, 20] };
  for (const [name, wins] of Object.entries(wonDaysAgo)) {
    for (const days of wins) {
      const { offer } = await subscribe({ email: `${name}@example.com` });
      await app.sql('update offers set closed_at = now() - make_interval(days => $2) where id = $1', [offer.id, days]);
    }
  }
  await winVapt();
  await app.sql('delete from contracts');
  const file = readdirSync('migrations').find((name) => name.endsWith('_contracts_from_offers.sql'));
  await app.sql(readFileSync(`migrations/${file}`, 'utf8'));

  const made = await app.sql(`select start_date::text as start, end_date::text as end, ended_at is not null as ended,
    contracts.yearly_cents::int as cents from contracts join contract_periods using (offer_id, start_date, end_date) order by 1`);
  expect(made.map(({ ended }) => ended)).toEqual([true, false, true, false]);
  for (const { start, end, cents } of made) expect([end, cents]).toEqual([yearEnd(start), 437_500]);
});

it('a renewal with no yearly line is not sent, since winning it would extend nothing', async () => {
  const draft = await renew((await subscribe()).contract);
  await desk.save(draft, { lines: [{ ...LINE, billing: 'once' }] });
  const { body } = await desk.admin.post(desk.path(draft, '/send')).send({}).expect(409);
  expect(body.message).toContain('senza voci annuali');
});
