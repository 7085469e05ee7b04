import { REQUESTS } from '@shared/rules/requests';
import { sortsOf } from '@shared/rules/sorts';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { appForTests } from '../../tests/support/app';
import { FORMS, sendBooking, sendContact, slotAfter } from '../../tests/support/requests';

const app = appForTests();

const CONTACTS = '/api/admin/contacts';

/** Every row of a list, read `limit` at a time. */
async function readAll(list: string, query: string, limit = 2) {
  const admin = await app.admin();
  const rows = [];
  for (let next: string | undefined = `${app.url}${list}?limit=${limit}&${query}`; next; ) {
    const { body, links } = await admin.get(next.slice(app.url.length)).expect(200);
    rows.push(...body);
    next = links.next;
  }
  return rows;
}

const insertContacts = (rows: { last_name: string; status?: string; hour?: number }[]) =>
  app.sql(
    `insert into contact_requests (first_name, last_name, email, service, status, created_at)
     select 'A', last_name, 'a@example.com', 'soc', coalesce(status, 'new'), timestamptz '1970-01-01Z' + coalesce(hour, 0) * interval '1 hour'
     from json_to_recordset($1) as given (last_name text, status text, hour int)`,
    [JSON.stringify(rows)],
  );

const insertOffers = () =>
  app.sql(`
    insert into offers (first_name, last_name, email, title, lines, vat_percent, net_cents, valid_until)
    select 'A', 'B', 'a@example.com', 'SOC', '[]', 22, cents, date '2027-04-01' + days
    from (values (900, 3), (5000000000, 1), (900, 40), (0, 1), (10000, 2)) as given (cents, days)`);

it('sorts by surname, then first name, whatever their case and accents, and so does the export', async () => {
  const names = ['Ève Abate', 'Zoe Abate', 'Ugo Àlberti', 'Ada bianchi', 'Zoe Rossi', 'Ada Rossi Bianchi', 'Ada Zanni'];
  for (const [n, index] of [4, 1, 6, 3, 0, 5, 2].entries()) {
    const [firstName, ...surname] = names[index].split(' ');
    await sendContact(app.visitor(), { firstName, lastName: surname.join(' '), email: `${n}@example.com` }).expect(201);
  }
  const namesIn = async (sort: string) =>
    (await readAll(CONTACTS, `sort=${sort}`)).map((row) => `${row.firstName} ${row.lastName}`);

  expect(await namesIn('lastName')).toEqual(names);
  expect(await namesIn('-lastName')).toEqual(names.toReversed());
  const { text } = await (await app.admin()).get(`${CONTACTS}/export?sort=lastName`).expect(200);
  expect(text.match(/\d(?=@example)/g)).toEqual(['4', '1', '6', '3', '0', '5', '2']);
});

it('sorts statuses in the order of the work, each newest first', async () => {
  const statuses = ['closed', 'new', 'answered', 'in_progress', 'new', 'closed'];
  await insertContacts(statuses.map((status, hour) => ({ last_name: String(hour), status, hour })));
  const order = async (query: string) => (await readAll(CONTACTS, query, 1)).map((row) => row.lastName).join('');

  expect(await order('sort=status')).toBe('413250');
  expect(await order('sort=-status')).toBe('052314');
  expect([await order('sort=status&status=new'), await order('sort=-status&status=new')]).toEqual(['41', '14']);
});

it('sorts calls by their time, and offers by amount and expiry', async () => {
  for (const n of [2, 0, 1]) await sendBooking(app.visitor(), { appointmentDate: slotAfter(n) }).expect(201);
  await insertOffers();
  const values = async (list: string, sort: string) =>
    (await readAll(`/api/admin/${list}`, `sort=${sort}`)).map((row) => row[sort.replace('-', '')]);

  expect(await values('appointments', 'appointmentDate')).toEqual([0, 1, 2].map((n) => slotAfter(n)));
  expect(await values('offers', '-netCents')).toEqual([5_000_000_000, 10_000, 900, 900, 0]);
  expect(await values('offers', 'validUntil')).toEqual(
    ['04-02', '04-02', '04-03', '04-04', '05-11'].map((day) => `2027-${day}`),
  );
});

it.each(FORMS)('pages $kind requests whole under every sort', async ({ kind, send, list }) => {
  for (let n = 0; n < 3; n++) await send(app.visitor(), { appointmentDate: slotAfter(n) }).expect(201);
  for (const sort of sortsOf(REQUESTS[kind].sortFields)) {
    expect(await readAll(list, `sort=${sort}`), sort).toEqual(await readAll(list, `sort=${sort}`, 50));
  }
});

it('loses and repeats no row between pages, whatever the names and ties, and a minus reverses the list', async () => {
  const row = fc.record({
    last_name: fc.oneof(
      fc.constantFrom('Rossi', 'rossi', 'Róssi', 'D’Alì', '𠀀'.repeat(100)),
      fc.string({ unit: 'grapheme', minLength: 1 }),
    ),
    status: fc.constantFrom('new', 'closed'),
    hour: fc.integer({ min: -2, max: 2 }),
  });
  await insertContacts(fc.sample(row, { numRuns: 40, seed: 1 }));
  for (const field of REQUESTS.contact.sortFields) {
    const whole = await readAll(CONTACTS, `sort=${field}`, 50);
    expect(whole).toHaveLength(40);
    expect(await readAll(CONTACTS, `sort=${field}`, 3)).toEqual(whole);
    expect(await readAll(CONTACTS, `sort=-${field}`, 7)).toEqual(whole.toReversed());
  }
});

it('goes on from a cursor whose row has been deleted, and refuses it under another sort', async () => {
  await insertContacts(['A', 'B', 'C'].map((last_name) => ({ last_name })));
  const admin = await app.admin();
  const next = (await admin.get(`${CONTACTS}?sort=lastName&limit=2`)).links.next.slice(app.url.length);
  await app.sql(`delete from contact_requests where last_name = 'B'`);

  expect((await admin.get(next).expect(200)).body).toMatchObject([{ lastName: 'C' }]);
  for (const sort of ['status', 'createdAt']) {
    const { body } = await admin.get(next.replace('lastName', sort)).expect(400);
    expect(Object.keys(body.fields)).toEqual(['cursor']);
  }
});

it.each([
  ['contacts', 'lastName', ['\0', 'a']],
  ['offers', 'netCents', [1e30]],
  ['offers', 'validUntil', ['0000-01-01']],
  ['appointments', 'appointmentDate', [9e15]],
  ['contacts', 'status', 7],
])('refuses a made-up cursor for %s by %s', async (list, sort, values) => {
  const cursor = `0_${crypto.randomUUID()}_${Buffer.from(JSON.stringify(values)).toString('base64url')}`;
  const { body } = await (await app.admin()).get(`/api/admin/${list}`).query({ sort, cursor }).expect(400);
  expect(Object.keys(body.fields)).toEqual(['cursor']);
});
