import { constants, deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { appForTests } from '../../../../tests/support/app';
import { fixture, sendApplication } from '../../../../tests/support/requests';
import { cvPdf } from '../../../cli/demo/cvs';

const app = appForTests();
const LIST = '/api/admin/job-applications';

async function apply(lastName: string, name: string, content: Buffer, fields = {}): Promise<string> {
  const sender = { lastName, email: `${lastName}@example.com`, ...fields };
  return (await sendApplication(app.visitor(), sender, { name, content }).expect(201)).body.id;
}

const cvWith = (...lines: string[]) => cvPdf('Mario Rossi', '', [['Profilo', ...lines]]);

test('the list, its CSV and the header find words in each format, with the passage', async () => {
  for (const type of ['pdf', 'doc', 'docx']) await apply(type, `cv.${type}`, fixture(`cv.${type}`));
  await apply('altro', 'cv.pdf', await cvWith('Contabilità'));
  const recruiter = await app.member('recruiter');
  expect((await recruiter.get(LIST)).body[0]).toMatchObject({ cvState: null, cvMatch: null });
  await app.runJobs();

  const match = { cvState: 'ready', cvMatch: expect.stringContaining('attività di threat hunting') };
  expect((await recruiter.get(`${LIST}?q=Hunting`)).body).toMatchObject([match, match, match]);
  const { text: csv } = await recruiter.get(`${LIST}/export?q=hunting`).expect(200);
  expect([csv.includes('docx@'), csv.includes('altro@')]).toEqual([true, false]);
  const { body } = await recruiter.get('/api/admin/search?q=contabilita');
  expect(body.candidates).toMatchObject([{ lastName: 'altro', cvMatch: '…Contabilità' }]);
  expect((await (await app.member('sales')).get('/api/admin/search?q=contabilita')).body.candidates).toEqual([]);
});

test('a word is found however it was typeset, and a short one only whole', async () => {
  const lines = ['O.S.C.P., ISO 27001, AZ-500, C++', 'dell’analisi di penetra-', 'tion in società', 'C I S S P'];
  await apply('rossi', 'cv.pdf', await cvWith(...lines), { coverLetter: 'Abito a Torino' });
  await app.runJobs();
  const admin = await app.admin();
  const find = async (q: string) => (await admin.get(LIST).query({ q }).expect(200)).body;
  for (const q of [
    'oscp',
    'ISO27001',
    'iso 27001',
    'az500',
    'AZ 500',
    'c++',
    'analisi',
    'penetration',
    'societa',
    'CISSP',
    'oscp torino',
  ]) {
    expect(await find(q), q).toMatchObject([{ cvMatch: expect.any(String) }]);
  }
  for (const q of ['iet', 'c#', 'oscp milano', "zz':*|!(\\", '%', 'İİ😀']) expect(await find(q), q).toEqual([]);
  expect(await find('rossi')).toMatchObject([{ cvMatch: null }]);
});

test('the text is read on demand, audited, kept from sales, and goes with the application', async () => {
  const id = await apply('rossi', 'cv.docx', fixture('cv.docx'));
  const admin = await app.admin();
  const { body } = await admin.get(`${LIST}/${id}/cv/text`).expect(200);
  expect(body).toEqual({ state: 'ready', text: expect.stringMatching(/^Niccolò D'Alì\n/) });
  expect(JSON.stringify((await admin.get('/api/admin/audit')).body)).toContain('cv.viewed');
  await (await app.member('sales')).get(`${LIST}/${id}/cv/text`).expect(403);
  await admin
    .post(`${LIST}/bulk`)
    .send({ action: 'delete', ids: [id] })
    .expect(200);
  expect(await app.count('cv_texts')).toBe(0);
  await admin.get(`${LIST}/${id}/cv/text`).expect(404);
});

test('a start reads a backlog of several batches, past a file that cannot be read', async () => {
  const id = await apply('rotto', 'cv.pdf', fixture('cv.pdf'));
  await app.sql(`
    delete from graphile_worker._private_jobs;
    insert into job_applications (first_name, last_name, email, position, cv_file_name, cv_file_size)
      select 'Ada', 'Esempio', n || '@example.com', 'other', 'cv.doc', 1 from generate_series(1, 25) n;
    insert into cv_files select id, 'application/msword', convert_to(chr(123) || chr(92) || 'rtf1 OSCP}', 'utf8')
      from job_applications on conflict do nothing;
    update cv_files set content = '%PDF-1.4' where application_id = '${id}'`);
  await app.runJob('cvs.read');
  expect(await app.sql('select state, count(*)::int from cv_texts group by 1 order by 1')).toEqual([
    { state: 'ready', count: 25 },
    { state: 'unreadable', count: 1 },
  ]);
  await (await app.admin()).get(`${LIST}/${id}/cv`).expect(200);
});

test('a PDF that unpacks to 900 MB is unreadable, costs the server no memory, and holds up no other', async () => {
  // One compressed megabyte of spaces, repeated: a full flush makes each block stand alone.
  const block = deflateSync(Buffer.alloc(1e6, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const stream = Buffer.concat([block, ...Array(899).fill(block.subarray(2))]).toString('latin1');
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    '<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Contents 4 0 R>>',
    `<</Filter/FlateDecode/Length ${stream.length}>>stream\n${stream}\nendstream`,
  ].map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`);
  const pdf = Buffer.from(`%PDF-1.4\n${objects.join('')}trailer\n<</Root 1 0 R>>\n%%EOF`, 'latin1');
  const ids = [await apply('enorme', 'cv.pdf', pdf), await apply('rossi', 'cv.pdf', fixture('cv.pdf'))];
  const admin = await app.admin();
  const peakKib = process.resourceUsage().maxRSS;
  const states = [];
  for (const id of ids) states.push((await admin.get(`${LIST}/${id}/cv/text`).expect(200)).body.state);
  expect(states).toEqual(['unreadable', 'ready']);
  expect(process.resourceUsage().maxRSS - peakKib).toBeLessThan(100 * 1024);
});
