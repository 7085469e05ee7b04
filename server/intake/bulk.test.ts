import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { appForTests } from '../../tests/support/app';
import { FORMS, sendBooking, sendContact, sendQuote, slotAfter } from '../../tests/support/requests';
import { transaction } from '../platform/database';

const app = appForTests();

const CONTACTS = '/api/admin/contacts';
const CALLS = '/api/admin/appointments';

async function desk(list: string) {
  const admin = await app.admin();
  return {
    admin,
    bulk: async (action: string, ids: string[]) =>
      (await admin.post(`${list}/bulk`).send({ action, ids }).expect(200)).body,
    // A page of one row makes the total come from the counts.
    total: async (query = '') =>
      Number((await admin.get(`${list}?limit=1&${query}`).expect(200)).headers['x-total-count']),
  };
}

const insertContacts = (count: number) =>
  `insert into contact_requests (first_name, last_name, email, service) select 'A', 'B', 'a@example.com', 'soc' from generate_series(1, ${count})`;

it.each(FORMS)('$kind requests go to spam, come back, and leave only a count behind', async ({ send, list, table }) => {
  const ids: string[] = [];
  for (let n = 0; n < 4; n++) {
    const fields = { email: `${n}@example.com`, appointmentDate: slotAfter(n) };
    ids.push((await send(app.visitor().set('Idempotency-Key', 'k'), fields).expect(201)).body.id);
  }
  const { bulk, total } = await desk(list);

  expect(await bulk('spam', [...ids, randomUUID()])).toEqual({ done: 4, kept: [] });
  await bulk('restore', ids.slice(0, 2));
  expect([await total(), await total('status=spam')]).toEqual([2, 2]);

  app.clock.set('2027-03-24T09:00:00Z');
  expect(await (await desk(list)).bulk('delete', ids)).toEqual({ done: 4, kept: [] });
  for (const name of [table, 'people', 'history', 'outbox', 'cv_files', 'stored_answers']) {
    expect(await app.count(name), name).toBe(0);
  }
  expect(await app.count('conversions where subject_id is null and not is_spam')).toBe(2);
  expect(await app.sql('select sum(count)::int from request_counts')).toEqual([{ sum: 0 }]);
});

it('deleting leaves a person who has another request or an offer', async () => {
  const emails = ['quote@example.com', 'offer@example.com', 'nothing@example.com'];
  const ids = await Promise.all(emails.map(async (email) => (await sendContact(app.visitor(), { email })).body.id));
  await sendQuote(app.visitor(), { email: emails[0] });
  await app.sql(
    `insert into offers (person_id, contact_id, first_name, last_name, email, title, lines, vat_percent, valid_until)
     select person_id, id, first_name, last_name, email, 'SOC', '[]', 22, '2027-05-01' from contact_requests where id = $1`,
    [ids[1]],
  );
  await (await desk(CONTACTS)).bulk('delete', ids);

  expect(await app.sql('select email from people order by 1')).toEqual([{ email: emails[1] }, { email: emails[0] }]);
  expect(await app.sql('select email, contact_id from offers')).toEqual([{ email: emails[1], contact_id: null }]);
});

it('an upcoming call is deleted only once cancelled, and one restored to a taken slot waits for a new time', async () => {
  const { admin, bulk } = await desk(CALLS);
  const { id: first } = (await sendBooking(app.visitor())).body;
  await bulk('spam', [first]);
  const { id: second } = (await sendBooking(app.visitor()).expect(201)).body;
  await bulk('restore', [first]);
  expect((await admin.get(`${CALLS}/${first}`)).body.status).toBe('rescheduled');

  expect(await bulk('delete', [first, second.toUpperCase()])).toEqual({ done: 1, kept: [second] });
  await admin.patch(`${CALLS}/${second}/status`).send({ status: 'cancelled' }).expect(200);
  expect(await bulk('delete', [second])).toEqual({ done: 1, kept: [] });
});

it.each([{ ids: [] }, { ids: ['1'] }, { ids: Array(201).fill(randomUUID()) }, { action: 'archive' }])(
  'refuses bad selection %#',
  async (fields) => {
    const body = { action: 'delete', ids: [randomUUID()], ...fields };
    const answer = await (await app.admin()).post(`${CONTACTS}/bulk`).send(body);
    expect(answer.status).toBe(400);
  },
);

describe('a list’s total', () => {
  it('makes no submission wait for another transaction, and forgets one that rolls back', async () => {
    await app.sql(insertContacts(2));
    const { total } = await desk(CONTACTS);
    const undone = transaction(app.ctx.db, async (tx) => {
      await tx.execute(insertContacts(5));
      await Promise.all([1, 2, 3].map((n) => sendContact(app.visitor(), { email: `${n}@example.com` }).expect(201)));
      tx.rollback();
    });
    await expect(undone).rejects.toThrow('Rollback');
    expect([await total(), await total('status=new')]).toEqual([5, 5]);
  });

  it('is mended after rows came in past the triggers, or counts came twice', async () => {
    await app.sql(`set local session_replication_role = replica; ${insertContacts(3)}`);
    await app.sql(`insert into request_counts (kind, status, count) values ('contact', 'closed', 7)`);
    await app.runJob('recount-requests');
    expect(await (await desk(CONTACTS)).total()).toBe(3);
  });

  it('of a search is exact, unless a quick one is asked for, which says when it stopped at 1,000', async () => {
    const admin = await app.admin();
    for (const [count, capped] of [
      [1000, undefined],
      [1, 'true'],
    ] as const) {
      await app.sql(insertContacts(count));
      const { headers } = await admin.get(`${CONTACTS}?q=example&quickTotal=1`);
      expect([headers['x-total-count'], headers['x-total-capped']]).toEqual(['1000', capped]);
    }
    await admin.get(`${CONTACTS}?q=example`).expect('X-Total-Count', '1001');
  });
});
