import { expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { offerDesk } from '../../../tests/support/offers';
import { leaveTraces, rowsHolding, tracesOf, ZELDA } from '../../../tests/support/privacy';
import { changeSettings, sendApplication, sendBooking, sendContact } from '../../../tests/support/requests';
import { rememberUser } from '../../platform/users';

const { app } = appWithMail();

function nightOf(day: string) {
  app.clock.set(`${day}T02:15:00Z`);
  return app.runJob('apply-retention');
}

const emails = async (table: string) =>
  (await app.sql(`select email from ${table} order by 1`)).map((row) => row.email);

test('each kind of data goes when its period ends, and not the night before', async () => {
  const { answer } = await leaveTraces(app, ZELDA);
  await answer('accepted');
  await rememberUser(app.ctx.db, { email: ZELDA.sender.email }, app.clock.now());
  await app.runJob('mail-todo');
  const totals = await app.sql('select * from daily_traffic order by dimension, key');

  for (const [rows, lastDay, nextDay] of [
    ['contact_requests where is_spam', '2027-04-21', '2027-04-22'],
    ['cv_files', '2028-03-22', '2028-03-23'],
    ['site_visits', '2028-04-22', '2028-04-23'],
    ['people', '2029-03-23', '2029-03-24'],
  ] as const) {
    await nightOf(lastDay);
    expect([rows, await app.count(rows)]).toEqual([rows, 1]);
    await nightOf(nextDay);
    expect([rows, await app.count(rows)]).toEqual([rows, 0]);
  }

  expect(await rowsHolding(app, tracesOf(ZELDA))).toEqual({ offers: [expect.stringContaining(',won,')] });
  expect(await app.count('offers where token is not null')).toBe(0);
  expect(await app.count('outbox')).toBe(0);
  expect(await emails('users')).toEqual([app.ctx.config.adminEmail]);
  expect(await app.sql('select * from daily_traffic order by dimension, key')).toEqual(totals);
});

test('the settings decide, and a call, an open offer or a follow-up to come keeps a lead', async () => {
  const desk = await offerDesk(app);
  await changeSettings(desk.admin, 'retention', { leadMonths: 1 });
  for (const name of ['idle', 'follow']) await sendContact(app.visitor(), { email: `${name}@example.com` }).expect(201);
  await sendApplication(app.visitor(), { email: 'idle@example.com' }).expect(201);
  await sendBooking(app.visitor(), { email: 'call@example.com' }).expect(201);
  await desk.send(await desk.save(await desk.draft({ email: 'offer@example.com' }), { validUntil: '2027-06-01' }));
  await desk.start();
  await app.sql(`update people set follow_up_date = '2027-06-01' where email = 'follow@example.com';
    update appointments set appointment_date = '2027-06-02T08:00Z', ends_at = '2027-06-02T08:15Z'`);

  await nightOf('2027-06-01');
  expect(await emails('people')).toEqual(['call@example.com', 'follow@example.com', 'offer@example.com']);
  expect(await emails('job_applications')).toEqual(['idle@example.com']);
  expect(await emails('offers')).toEqual(['offer@example.com']);

  await nightOf('2027-07-03');
  expect([await app.count('people'), await app.count('offers')]).toEqual([0, 0]);
});

test('imported leads count from the day of import, and go in as many batches as it takes', async () => {
  const admin = await app.admin();
  const rows = Array.from({ length: 450 }, (_, index) => `Ada;Neri;ada${index}@example.com;01/02/2019`);
  const file = Buffer.from(['Nome;Cognome;Email;Data', ...rows].join('\n'));
  expect((await admin.post('/api/admin/contacts/import').attach('file', file, 'leads.csv')).body.imported).toBe(450);

  await nightOf('2029-03-22');
  expect(await app.count('contact_requests')).toBe(450);
  await nightOf('2029-03-23');
  expect([await app.count('contact_requests'), await app.count('people')]).toEqual([0, 0]);
});

test('an old request that is marked as spam can still be recovered', async () => {
  const { id } = (await sendContact(app.visitor())).body;
  app.clock.set('2027-09-01T09:00:00Z');
  await (await app.admin()).patch(`/api/admin/contacts/${id}/spam`).send({ isSpam: true }).expect(200);
  await nightOf('2027-09-02');
  expect(await app.count('contact_requests')).toBe(1);
});

test('a member’s account stays for as long as they are on the team', async () => {
  await app.member('sales');
  await app.member('editor');
  await app.sql(`update members set role = null where role = 'editor'`);
  await nightOf('2030-01-01');
  expect(await emails('users')).toEqual(['sales@example.com']);
});
