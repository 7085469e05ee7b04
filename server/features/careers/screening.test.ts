import { expect, it } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { eraseOf, exportOf } from '../../../tests/support/privacy';
import { POSITION, sendApplication } from '../../../tests/support/requests';

const app = appForTests();
const LIST = '/api/admin/job-applications';

let minutes = 0;
async function apply(name: string, fields = {}): Promise<string> {
  app.clock.set(new Date(Date.parse('2027-03-22T09:00:00Z') + ++minutes * 60_000).toISOString());
  const sender = { lastName: name, email: `${name}@example.com` };
  return (await sendApplication(app.visitor(), { ...sender, ...fields }).expect(201)).body.id;
}

it('filters, counts and exports by position and experience, and tallies who awaits an answer', async () => {
  const admin = await app.admin();
  const { id: position } = (await admin.post('/api/admin/job-positions').send(POSITION)).body;
  const anna = await apply('anna', { jobPositionId: position, experience: '10+' });
  const bice = await apply('bice', { jobPositionId: position, experience: '2-3' });
  const spam = await apply('spam', { jobPositionId: position, experience: '10+' });
  await apply('ciro', { jobPositionId: position, experience: 'molta' });
  await apply('dino');
  await admin.patch(`${LIST}/${anna}/status`).send({ status: 'interview' }).expect(200);
  await admin.patch(`${LIST}/${bice}/status`).send({ status: 'rejected' }).expect(200);
  await admin.patch(`${LIST}/${spam}/spam`).send({ isSpam: true }).expect(200);
  const names = async (query) => (await admin.get(LIST).query(query).expect(200)).body.map((row) => row.lastName);

  expect(await names({ position })).toEqual(['ciro', 'bice', 'anna']);
  expect(await names({ position: 'none' })).toEqual(['dino']);
  expect(await names({ position, experience: '10+' })).toEqual(['anna']);
  expect(await names({ position, experience: 'none' })).toEqual(['ciro']);
  expect(await names({ position, status: 'awaiting', sort: 'status' })).toEqual(['ciro', 'anna']);
  await admin.get(LIST).query({ position, limit: 1 }).expect('X-Total-Count', '3');
  await admin.get(LIST).query({ status: 'awaiting', limit: 1 }).expect('X-Total-Count', '3');

  const counts = await admin.get('/api/admin/job-application-counts').query({ position }).expect(200);
  expect(counts.body).toEqual({ new: 1, reviewed: 0, interview: 1, rejected: 1, accepted: 0 });
  expect((await admin.get('/api/admin/job-positions')).body).toMatchObject([{ applications: 3, awaiting: 2 }]);
  const { text } = await admin.get(`${LIST}/export`).query({ position, experience: '2-3' }).expect(200);
  expect(text.match(/\w+@example\.com/g)).toEqual(['bice@example.com']);

  const refusal = await admin.get(LIST).query({ position: 'analista' }).expect(400);
  expect(refusal.body.message).toContain('l’id di una posizione');
});

it('keeps one opinion for each member, whose verdict and note change apart', async () => {
  const [admin, recruiter] = [await app.admin(), await app.member('recruiter')];
  const id = await apply('anna');
  await apply('bice');
  const give = async (client, opinion) =>
    (await client.patch(`${LIST}/${id}/opinions/mine`).send(opinion).expect(200)).body;
  const listed = async (client, opinion) => (await client.get(LIST).query({ opinion }).expect(200)).body;

  await Promise.all([give(admin, { verdict: 'yes' }), give(admin, { note: ' Brava ' })]);
  const [mine] = await give(admin, { verdict: 'maybe' });
  expect(mine).toMatchObject({ verdict: 'maybe', note: 'Brava' });
  expect(await give(recruiter, { verdict: 'no', memberId: mine.memberId })).toHaveLength(2);

  expect((await listed(admin, 'maybe'))[0].opinions).toContainEqual(mine);
  expect(await listed(admin, 'no')).toEqual([]);
  expect(await listed(recruiter, 'no')).toMatchObject([{ id }]);
  expect(await listed(recruiter, 'none')).toMatchObject([{ lastName: 'bice', opinions: [] }]);

  expect(await give(recruiter, { verdict: null, note: '' })).toEqual([mine]);
  expect(JSON.stringify(Object.values(await exportOf(admin, 'anna@example.com')).map(String))).toContain('Forse');
  await eraseOf(admin, 'anna@example.com');
  expect(await app.count('application_opinions')).toBe(0);
  await admin.patch(`${LIST}/${id}/opinions/mine`).send({ verdict: 'yes' }).expect(404);
});

it('marks who has applied before, whatever the case of their address, and never because of spam', async () => {
  const admin = await app.admin();
  const spam = await apply('anna');
  const first = await apply('anna');
  const second = await apply('anna', { email: 'Anna@Example.com' });
  await apply('bice');
  await admin.patch(`${LIST}/${spam}/spam`).send({ isSpam: true }).expect(200);

  expect((await admin.get(LIST)).body.map((row) => row.earlierApplications)).toEqual([0, 1, 0]);
  expect((await admin.get(`${LIST}/${second}/others`)).body).toMatchObject([{ id: first, status: 'new' }]);
  expect((await admin.get(`${LIST}/${first}/others`)).body).toMatchObject([{ id: second }]);
});
