import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { appForTests, NOW } from '../../../tests/support/app';
import { FORMS, fixture, sendContact } from '../../../tests/support/requests';
import { sha256 } from '../../platform/secrets';

const app = appForTests();

async function upload(content: Buffer | string, query = '', fields = {}) {
  return (await app.admin())
    .post(`/api/admin/contacts/import${query}`)
    .field(fields)
    .attach('file', Buffer.from(content), 'leads.csv');
}
const exported = async (path: string) => (await (await app.admin()).get(path).expect(200)).text;
const records = (text: string) => parse(text, { bom: true, delimiter: ';', columns: true });

describe('importing', () => {
  it('stores nothing in a dry run, and the same leads only once, with no mail or conversion', async () => {
    const preview = await upload(fixture('leads-italian-excel.csv'), '?dryRun=1');
    expect(preview.body).toMatchObject({
      rows: [{ firstName: 'Niccolò' }, {}, {}],
      problems: [],
      duplicates: [],
      imported: 0,
    });
    expect(await app.count('contact_requests')).toBe(0);

    const twice = await Promise.all([upload(fixture('leads-clean.csv')), upload(fixture('leads-italian-excel.csv'))]);
    expect(twice.map(({ body }) => [body.imported, body.duplicates.length]).sort()).toEqual([
      [0, 3],
      [3, 0],
    ]);
    expect(await Promise.all(['contact_requests', 'people', 'outbox', 'conversions'].map(app.count))).toEqual([
      3, 3, 0, 0,
    ]);
    expect(await app.sql('select distinct last_activity_at from people')).toEqual([
      { last_activity_at: new Date(NOW) },
    ]);

    await app.sql(`update contact_requests set email = 'corrected.' || email`);
    expect((await upload(fixture('leads-clean.csv'))).body.imported).toBe(0);
  });

  it('takes all rows or none, unless told to skip those with problems', async () => {
    const file = 'Nome;Cognome;Email\nAnna;Neri;anna@example.com\nUgo;Bruni;ugo\nAnna;Neri;ANNA@example.com';
    const refused = await upload(file);
    expect([refused.status, refused.body.message]).toEqual([
      400,
      'Nulla è stato importato. Riga 3. Email non valida («ugo»)',
    ]);
    expect(await app.count('contact_requests')).toBe(0);

    const { body } = await upload(file, '', { skipProblems: 'true', status: 'answered' });
    expect(body).toMatchObject({ imported: 1, duplicates: [{ row: 4, sameAsRow: 2 }] });
    expect(await app.sql('select status, created_at from contact_requests')).toEqual([
      { status: 'answered', created_at: new Date(NOW) },
    ]);
  });

  const colleagues = (...names: string[]) =>
    ['Nome;Cognome;Email;Data', ...names.map((name) => `${name};info@example.com;03/11/2026`)].join('\n');

  it('takes two people who share an address and a date, each once', async () => {
    const file = colleagues('Anna;Neri', 'Ugo;Neri', 'ANNA;NERI');
    expect((await upload(file)).body).toMatchObject({ imported: 2, duplicates: [{ row: 4, sameAsRow: 2 }] });
    expect((await upload(file)).body.counts).toMatchObject({ fresh: 0, duplicates: 3 });
  });

  it('knows the rows that version 1.0 imported, and takes the colleague that it dropped', async () => {
    await upload(colleagues('Anna;Neri'));
    const key = sha256(
      JSON.stringify(['info@example.com', 'generale', null, Date.parse('2026-11-03T11:00Z') / 60_000]),
    );
    await app.sql(`update contact_requests set import_key = '${key}', email = 'anna@example.com'`);
    const duplicates = async (...names: string[]) => (await upload(colleagues(...names), '?dryRun=1')).body.duplicates;
    expect(await duplicates('Ugo;Neri', 'Anna;Neri')).toEqual([{ row: 3, sameAsRow: null }]);
    expect(await duplicates('Ugo;Bruni')).toEqual([]);

    await app.sql(
      `update contact_requests set first_name = 'Hanna', last_name = 'Nery', updated_at = updated_at + '1 day'`,
    );
    expect(await duplicates('Anna;Neri', 'Ugo;Bruni')).toEqual([{ row: 2, sameAsRow: null }]);
  });

  it('lists every row, or with a limit the first of each kind, and counts them all', async () => {
    const rows = Array.from({ length: 600 }, (_, n) => `A;B;${n}@example.com\nA;B;${n}@example.com\nA;;${n}`);
    const file = ['Nome;Cognome;Email', ...rows].join('\n');
    const counts = { fresh: 600, duplicates: 600, problems: 600, nameQuestions: 0 };
    const { body } = await upload(file, '?dryRun=1');
    expect([body.rows.length, body.problems.length, body.duplicates.length, body.counts]).toEqual([
      1200,
      1200,
      600,
      counts,
    ]);
    expect((await upload(file, '?limit=1', { skipProblems: 'true' })).body).toMatchObject({
      rowNumbers: [2, 3],
      duplicates: [{ row: 3 }],
      problems: [{ row: 4 }, { row: 4 }],
      counts,
      imported: 600,
    });
    expect(await app.count('contact_requests')).toBe(600);
  });

  it('refuses a file of another kind, or over 10 MiB', async () => {
    expect((await upload(fixture('cv.pdf'))).status).toBe(415);
    expect((await upload(Buffer.alloc(10 * 1024 * 1024 + 1, 'a'))).body.message).toContain('10 MB');
  });
});

describe('exporting', () => {
  it.each(FORMS)('gives the $kind list as filtered, with text that stays text', async ({ send, list }) => {
    await send(app.visitor(), { firstName: '=1+1', lastName: 'Caffè; Figli', phone: '+39 02 1234567' }).expect(201);
    await send(app.visitor(), { firstName: 'Altro', appointmentDate: '2027-03-24T08:00:00Z' }).expect(201);

    const text = await exported(`${list}/export?q=caffe`);
    expect(text.startsWith('\ufeffNome;Cognome;')).toBe(true);
    expect(records(text)).toMatchObject([
      { Nome: "'=1+1", Cognome: 'Caffè; Figli', Telefono: "'+39 02 1234567", Data: '22/03/2027 10:00' },
    ]);
    expect(records(await exported(`${list}/export?status=spam&language=en`))).toEqual([]);
  });

  it('gives every row of a list longer than a batch', async () => {
    await app.sql(
      `insert into contact_requests (first_name, last_name, email, service) select 'A', 'B', n || '@example.com', 'ai' from generate_series(1, 600) n`,
    );
    expect(new Set(records(await exported('/api/admin/contacts/export')).map((row) => row.Email)).size).toBe(600);
  });

  it.each(['it', 'en'])('gives a file in %s that imports unchanged', async (language) => {
    const fields = {
      firstName: "'t Hooft",
      phone: '0212345678',
      company: '-',
      message: '@tutti: "sì";\n\t=2',
      language: 'en',
      service: 'generale',
    };
    const { body } = await sendContact(app.visitor(), fields).expect(201);
    await (await app.admin())
      .patch(`/api/admin/contacts/${body.id}/status`)
      .send({ status: 'in_progress', notes: '1/2' })
      .expect(200);
    const file = await exported(`/api/admin/contacts/export?language=${language}`);
    expect((await upload(file)).body).toMatchObject({ imported: 0, problems: [] });

    await app.reset();
    expect((await upload(file)).body.rows).toMatchObject([{ ...fields, status: 'in_progress', notes: '1/2' }]);
    expect(await exported(`/api/admin/contacts/export?language=${language}`)).toBe(file);
  });
});
