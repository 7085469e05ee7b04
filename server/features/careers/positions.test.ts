import { expect, it } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { POSITION } from '../../../tests/support/requests';

const app = appForTests();

const create = async (fields = {}) =>
  (await app.admin()).post('/api/admin/job-positions').send({ ...POSITION, ...fields });
const openPositions = async () => (await app.visitor().get('/api/job-positions').expect(200)).body;

it('drops blank rows and blank optional fields', async () => {
  const { body } = await create({ requirements: [' Linux ', '', ' '], benefits: [''], salaryMin: '', expiryDate: '' });
  expect(body).toMatchObject({
    requirements: ['Linux'],
    benefits: null,
    salaryMin: null,
    expiryDate: null,
    isActive: true,
  });
  expect(await openPositions()).toEqual([body]);
});

it.each([
  [{ title: ' ' }, 'Titolo è richiesto'],
  [{ location: '' }, 'Location è richiesta'],
  [{ description: undefined }, 'Descrizione è richiesta'],
  [{ requirements: ['', ' '] }, 'Aggiungi almeno un requisito'],
  [{ requirements: Array(31).fill('x') }, 'Requisiti: al massimo 30 voci'],
  [{ benefits: ['x'.repeat(301)] }, 'Benefit: al massimo 300 caratteri'],
  [{ level: 'Guru' }, 'Livello: scegli tra Junior, Mid-level, Senior, Lead, Manager'],
  [{ salaryMin: '35.000', salaryMax: '900' }, 'Retribuzione massima: è inferiore alla minima'],
  [{ expiryDate: '2027-02-30' }, 'Data di scadenza: valore non valido'],
])('names the field in refusal %#', async (fields, message) => {
  const { status, body } = await create(fields);
  expect([status, body.message]).toEqual([400, message]);
});

it.each(['2027-06-30', '2027-06-30T00:00:00.000Z'])(
  'stays open to the end of its last day in Rome, given %s',
  async (expiryDate) => {
    const { body } = await create({ expiryDate });

    app.clock.set('2027-06-30T21:59:59Z');
    expect(await openPositions()).toHaveLength(1);
    app.clock.set('2027-06-30T22:00:00Z');
    expect(await openPositions()).toEqual([]);
    await app.visitor().get(`/api/job-positions/${body.slug}`).expect(410);
  },
);

it('keeps its address when edited, and is hidden while inactive', async () => {
  const { body: position } = await create({ title: 'Analista di qualità' });
  const admin = await app.admin();
  const path = `/api/admin/job-positions/${position.id}`;
  expect(position.slug).toMatch(/^analista-di-qualita-\w{8}$/);

  await admin
    .put(path)
    .send({ ...POSITION, titleEn: 'SOC analyst' })
    .expect(200);
  expect((await app.visitor().get(`/api/job-positions/${position.slug}`).expect(200)).body.titleEn).toBe('SOC analyst');

  await admin.patch(`${path}/toggle`).send({ isActive: false }).expect(200);
  expect(await openPositions()).toEqual([]);
  expect((await admin.get('/api/admin/job-positions?status=inactive&q=analyst')).body).toHaveLength(1);

  await admin.delete(path).expect(204);
  await admin.delete(path).expect(404);
});

it('is created once by a retried call', async () => {
  const admin = await app.admin();
  const send = () => admin.post('/api/admin/job-positions').set('Idempotency-Key', 'key').send(POSITION).expect(201);
  expect((await send()).body).toEqual((await send()).body);
  expect(await app.count('job_positions')).toBe(1);
});

it('lists each position under the one state that its badge shows', async () => {
  const admin = await app.admin();
  const { body: active } = await create({ expiryDate: '2027-03-22' });
  const { body: expired } = await create({ expiryDate: '2027-03-21' });
  const { body: inactive } = await create({ expiryDate: '2027-03-21' });
  await admin.patch(`/api/admin/job-positions/${inactive.id}/toggle`).send({ isActive: false }).expect(200);
  for (const [status, { id }] of Object.entries({ active, expired, inactive })) {
    expect((await admin.get('/api/admin/job-positions').query({ status })).body).toMatchObject([{ id }]);
  }
});
