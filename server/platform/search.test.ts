import { expect, it } from 'vitest';
import { appForTests } from '../../tests/support/app';
import { sendContact, sendQuote } from '../../tests/support/requests';

const app = appForTests();

const find = async (list: string, q: string) =>
  (await (await app.admin()).get(`/api/admin/${list}`).query({ q }).expect(200)).body;

it.each([
  [{ company: 'Verdi S.r.l.' }, ['verdi srl', 'Verdi S.R.L', 'verdi, s.r.l.'], ['verdi spa', '.', '-']],
  [{ company: 'Verdi SRL' }, ['Verdi S.r.l.', 'verdi - srl'], []],
  [{ company: 'Rossi & Figli S.n.c.' }, ['rossi figli snc', 'rossi & figli'], []],
  [{ company: 'Hi-Tech dell’Orso' }, ['hitech', 'hi tech', 'dellorso', "dell'orso"], []],
  [
    { phone: '347 555 0101' },
    ['+39 347', '+39347', '0039 347', '(+39) 347 55', '347 555', '+39 347 555 0101'],
    ['+39 555', '+41 347'],
  ],
  [{ phone: '0039 347-5550101' }, ['+39 347', '3475550101'], ['+39 348']],
  [{ phone: '02 5550 0101 / 347 555 0102' }, ['+39 02', '+39 347', '3475550102'], []],
  [{ phone: '+41 (0)91 555 01 01' }, ['+41915550101', '0041 91 555 01 01', '091 555 01 01', '+41 91'], ['+39 091']],
  [{ phone: '+41915550101' }, ['+41 (0)91 555 01 01'], []],
])('finds %j by %j and not by %j, in its list and among people', async (fields, hits, misses) => {
  await sendContact(app.visitor(), fields).expect(201);
  for (const q of [...hits, ...misses]) {
    const count = hits.includes(q) ? 1 : 0;
    expect([(await find('contacts', q)).length, (await find('search', q)).people.length], q).toEqual([count, count]);
  }
});

it('shows the passage that matched, however it is punctuated', async () => {
  await sendContact(app.visitor(), { message: 'Scrivo per la S.p.A. (gruppo)' });
  for (const q of ['spa', '(gruppo']) {
    expect((await find('search', q)).people).toMatchObject([{ excerpt: 'Scrivo per la S.p.A. (gruppo)' }]);
  }
});

it('finds a person and their request by the company or recipient of an offer', async () => {
  const { body: quote } = await sendQuote(app.visitor());
  await sendQuote(app.visitor(), { email: 'other@example.com' });
  await (await app.admin()).post('/api/admin/offers').send({ socQuoteId: quote.id }).expect(201);
  await app.sql(
    `update offers set company = 'Verdi S.r.l.', first_name = 'Marta', last_name = 'Neri', title = 'Presidio'`,
  );

  for (const q of ['verdi srl', 'marta neri']) {
    expect(await find('offers', q)).toHaveLength(1);
    expect(await find('soc-quotes', q)).toMatchObject([{ id: quote.id }]);
    expect((await find('search', q)).people).toMatchObject([{ email: 'niccolo@example.com', company: 'Verdi S.r.l.' }]);
  }
  expect((await find('search', 'neri')).people[0].excerpt).toContain('Marta Neri');
  expect(await find('soc-quotes', 'presidio')).toEqual([]);
});
