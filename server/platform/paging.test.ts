import { expect, it } from 'vitest';
import { appForTests } from '../../tests/support/app';
import { sendContact } from '../../tests/support/requests';

const app = appForTests();

it('pages newest first, 50 at a time, with no row lost or repeated when times tie or new rows arrive', async () => {
  await app.sql(`
    insert into contact_requests (first_name, last_name, email, service, status, created_at)
    select 'A', 'B', 'a@example.com', 'soc', 'answered', timestamptz '2027-01-01' + n / 7 * interval '1 hour' from generate_series(1, 120) n`);
  const admin = await app.admin();
  const pages = [];

  for (let next: string | undefined = `${app.url}/api/admin/contacts?status=answered`; next; ) {
    const { body, headers, links } = await admin.get(next.slice(app.url.length)).expect(200);
    expect(headers['x-total-count']).toBe('120');
    pages.push(body);
    next = links.next;
    await sendContact(app.visitor());
  }

  const times = pages.flat().map((row) => row.createdAt);
  expect(pages.map((page) => page.length)).toEqual([50, 50, 20]);
  expect(new Set(pages.flat().map((row) => row.id)).size).toBe(120);
  expect(times).toEqual(times.toSorted().reverse());
});

it.each([
  ["d'ali NICCOLO", 1],
  ['piu metalli', 1],
  ['025550', 1],
  ['50%', 1],
  ['%', 1],
  ['_', 0],
  ['\\', 0],
  ['!', 0],
  ["'; --", 0],
  ['example.com', 2],
])('finds %j in %i requests', async (q, total) => {
  await sendContact(app.visitor(), { phone: '+39 02 5550 0101', message: 'Sconto del 50%?' }).expect(201);
  await sendContact(app.visitor(), {
    firstName: 'José',
    lastName: 'Müller',
    email: 'jose@example.com',
    company: '',
  }).expect(201);

  const { body, headers } = await (await app.admin()).get('/api/admin/contacts').query({ q }).expect(200);
  expect([body.length, headers['x-total-count']]).toEqual([total, String(total)]);
});

it.each(['limit=201', 'limit=0', 'status=lost', 'sort=message', 'sort=--lastName', 'cursor=abc', 'q=a&q=b', 'q=%00'])(
  'refuses %s',
  async (query) => {
    const { body } = await (await app.admin()).get(`/api/admin/contacts?${query}`).expect(400);
    expect(Object.keys(body.fields)).toEqual([query.split('=')[0]]);
  },
);
