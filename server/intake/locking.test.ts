import { expect, onTestFinished, test, vi } from 'vitest';
import { appWithMail } from '../../tests/support/mail';
import { SENDER, sendBooking, sendContact, sendQuote, slotAfter } from '../../tests/support/requests';
import { transaction } from '../platform/database';
import { lockRequest } from './triage';

const { app } = appWithMail();

/** Runs a statement in a transaction that stays open until the answer is called. */
async function hold(statement: string) {
  const client = await app.ctx.pool.connect();
  onTestFinished(() => client.release(true));
  await client.query(`begin; ${statement}`);
  return () => client.query('commit');
}

const waiting = () => app.count(`pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`);
const untilWaiting = (count: number) => vi.waitFor(async () => expect(await waiting()).toBe(count), 4000);

test('a request that is merged while its writer waits is locked with its new person', async () => {
  const { id } = (await sendBooking(app.visitor(), { email: 'typo@example.com' }).expect(201)).body;
  await sendContact(app.visitor(), { email: 'right@example.com' }).expect(201);
  const merge = await hold(`
    update appointments set person_id = (select id from people where email = 'right@example.com');
    delete from people where email = 'typo@example.com'`);

  const unlocked = transaction(app.ctx.db, async (tx) => {
    await lockRequest(tx, 'appointment', id);
    return app.sql('select email from people for no key update skip locked');
  });
  await untilWaiting(1);
  await merge();

  expect(await unlocked).toEqual([]);
});

test('merging and erasing a person while their booking moves and is marked never deadlocks', async () => {
  const admin = await app.admin();
  const statuses: number[] = [];
  for (let round = 0; round < 8; round++) {
    const [typo, email] = [`typo${round}@example.com`, `right${round}@example.com`];
    const { id } = (await sendBooking(app.visitor(), { email: typo, appointmentDate: slotAfter(0) }).expect(201)).body;
    await sendContact(app.visitor(), { email }).expect(201);
    const [person] = await app.sql('select id from people where email = $1', [typo]);
    const erase = () => admin.post('/api/admin/privacy/erase').send({ email });
    const answers = await Promise.all([
      admin.patch(`/api/admin/people/${person.id}`).send({ ...SENDER, email, merge: true }),
      admin.patch(`/api/admin/appointments/${id}`).send({ appointmentDate: slotAfter(4) }),
      admin.patch(`/api/admin/appointments/${id}/spam`).send({ isSpam: true }),
      erase(),
      admin.patch(`/api/admin/appointments/${id}/spam`).send({ isSpam: false }),
    ]);
    statuses.push(...answers.map(({ status }) => status));
    await erase().expect(200);
  }
  expect(statuses.filter((status) => status >= 500)).toEqual([]);
});

test('a form whose table is locked gets 503, however often it is sent, and the sender’s other forms work', async () => {
  const visitor = app.visitor();
  const unlock = await hold('lock table contact_requests');
  const stuck = Array.from({ length: 24 }, () => sendContact(visitor).then(({ status }) => status));
  await untilWaiting(4);

  await sendQuote(visitor).expect(201);
  await visitor.get('/api/health').expect(200);
  expect(await Promise.race(stuck)).toBe(503);

  await unlock();
  const statuses = await Promise.all(stuck);
  expect(await app.count('contact_requests')).toBe(statuses.filter((status) => status === 201).length);
});
