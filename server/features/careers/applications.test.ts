import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { fixture, POSITION, SENDER, sendApplication } from '../../../tests/support/requests';

const app = appForTests();

const MIB = 1024 * 1024;
const pdfOf = (bytes: number) => Buffer.concat([fixture('cv.pdf')], bytes);
const apply = (name: string, content: Buffer) => sendApplication(app.visitor(), {}, { name, content });
const stored = async () => [await app.count('job_applications'), await app.count('cv_files')];

/** The sample DOCX, with its directory claiming that the first part unpacks to 200 MiB. */
function zipBomb() {
  const content = fixture('cv.docx');
  content.writeUInt32LE(200 * MIB, content.indexOf('PK\x01\x02') + 24);
  return content;
}

describe('a CV', () => {
  it.each([
    ['cv.pdf', 'application/pdf'],
    ['cv.doc', 'application/msword'],
    ['cv-rtf-named.doc', 'application/msword'],
    ['cv.docx', 'application/vnd.openxmlformats-officedocument.wordprocessingml.document'],
  ])('comes back byte for byte: %s', async (name, type) => {
    const { body } = await apply(name.toUpperCase(), fixture(name)).expect(201);

    const download = await (await app.admin())
      .get(`/api/admin/job-applications/${body.id}/cv`)
      .responseType('blob')
      .expect(200);
    expect(download.body.equals(fixture(name))).toBe(true);
    expect(download.headers).toMatchObject({ 'content-type': type, 'cache-control': 'no-store' });
  });

  it('keeps an accented name in the list and on download, also as a Mac spells it', async () => {
    const name = "CV Niccolò D'Alì.pdf";
    const { body } = await apply(name.normalize('NFD'), fixture('cv.pdf')).expect(201);
    const admin = await app.admin();

    expect((await admin.get('/api/admin/job-applications')).body).toMatchObject([
      { cvFileName: name, cvFileSize: fixture('cv.pdf').length },
    ]);
    await admin
      .get(`/api/admin/job-applications/${body.id}/cv`)
      .expect(
        'Content-Disposition',
        `attachment; filename="CV Niccolo D'Ali.pdf"; filename*=UTF-8''CV%20Niccol%C3%B2%20D%27Al%C3%AC.pdf`,
      );
  });

  it('may be exactly 5 MiB', async () => {
    await apply('cv.pdf', pdfOf(5 * MIB)).expect(201);
  });

  it.each([
    ['one byte over 5 MiB', 'cv.pdf', () => pdfOf(5 * MIB + 1), 413],
    ['6 MB', 'cv.pdf', () => pdfOf(6_000_000), 413],
    ['a ZIP bomb', 'cv.docx', zipBomb, 413],
    ['a renamed spreadsheet', 'cv.doc', () => fixture('spreadsheet-renamed.doc'), 415],
    [
      'a DOC with macros',
      'cv.doc',
      () => Buffer.concat([fixture('cv.doc'), Buffer.from('_VBA_PROJECT'.padEnd(256, '\0'), 'utf16le')]),
      415,
    ],
    ['a DOCX named PDF', 'cv.pdf', () => fixture('cv.docx'), 415],
    ['a cut-off PDF', 'cv.pdf', () => fixture('cv.pdf').subarray(0, 5000), 415],
    ['a cut-off DOCX', 'cv.docx', () => fixture('cv.docx').subarray(0, 2000), 415],
    ['a web page', 'cv.pdf', () => Buffer.from('<html>%PDF-1.4 %%EOF'), 415],
    ['another extension', 'cv.exe', () => fixture('cv.pdf'), 415],
    ['empty', 'cv.pdf', () => Buffer.alloc(0), 400],
  ])('is refused when it is %s', async (_what, name, content, status) => {
    const { body } = await apply(name, content()).expect(status);
    expect(body.fields.cv).toMatch(/^CV: /);
    expect(await stored()).toEqual([0, 0]);
  });

  it('is required', async () => {
    const { body } = await app
      .visitor()
      .post('/api/job-applications')
      .field({ ...SENDER, position: 'other' })
      .expect(400);
    expect(body.message).toBe('CV è richiesto');
    await app
      .visitor()
      .post('/api/job-applications')
      .send({ ...SENDER, position: 'other' })
      .expect(400);
  });

  it('leaves nothing when its upload is aborted', async () => {
    const upload = request(`${app.url}/api/job-applications`, {
      method: 'POST',
      headers: { 'Content-Type': 'multipart/form-data; boundary=b', 'Content-Length': MIB },
    });
    const ended = once(upload, 'error');
    upload.write('--b\r\nContent-Disposition: form-data; name="cv"; filename="cv.pdf"\r\n\r\n%PDF-1.4');
    await expect.poll(() => app.count('attempts')).toBe(1);
    upload.destroy();
    await ended;

    await expect.poll(() => app.logs.join()).toContain('"status":"aborted"');
    expect(await stored()).toEqual([0, 0]);
  });

  it('takes its application with it when it can’t be stored', async () => {
    await app.sql('alter table cv_files add constraint broken check (false)');
    onTestFinished(async () => void (await app.sql('alter table cv_files drop constraint broken')));

    const { body } = await apply('cv.pdf', fixture('cv.pdf')).expect(500);
    expect([...(await stored()), await app.count('submissions')]).toEqual([0, 0, 0]);
    expect(JSON.stringify([body, app.logs])).not.toMatch(/insert into|PDF-|niccolo/i);
  });
});

describe('an application', () => {
  it('needs a position, but no experience', async () => {
    const { body } = await sendApplication(app.visitor(), { position: '' }).expect(400);
    expect(body.message).toBe('Posizione di interesse è richiesta');
    await sendApplication(app.visitor(), { experience: '', jobPositionId: '' }).expect(201);
  });

  it('keeps its position’s title, and outlives the position', async () => {
    const admin = await app.admin();
    const { body: position } = await admin.post('/api/admin/job-positions').send(POSITION).expect(201);
    await sendApplication(app.visitor(), { jobPositionId: position.id, position: 'SOC analyst' }).expect(201);
    await admin.delete(`/api/admin/job-positions/${position.id}`).expect(204);
    app.clock.advance(1000);
    await sendApplication(app.visitor(), { jobPositionId: position.id, position: 'SOC analyst' }).expect(201);

    expect((await admin.get('/api/admin/job-applications')).body).toMatchObject([
      { position: 'SOC analyst', jobPositionId: null },
      { position: 'Analista SOC', jobPositionId: null },
    ]);
  });

  it('takes any status but "new" from any other, and keeps its notes', async () => {
    const { body } = await sendApplication(app.visitor());
    const admin = await app.admin();
    const change = (fields: object) => admin.patch(`/api/admin/job-applications/${body.id}/status`).send(fields);

    await change({ status: 'new', notes: 'Buon profilo' }).expect(200);
    for (const status of ['rejected', 'interview', 'accepted', 'reviewed']) {
      expect((await change({ status }).expect(200)).body).toMatchObject({ status, notes: 'Buon profilo' });
    }
    await change({ status: 'new' }).expect(409);
  });
});
