import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, it } from 'vitest';
import { appWithMail } from '../../tests/support/mail';
import { exportOf } from '../../tests/support/privacy';
import { FORMS, SENDER, sendApplication, sendContact, sendQuote, slotAfter } from '../../tests/support/requests';

const { app, smtp } = appWithMail({ ADMIN_EMAIL: 'owner@example.com' });

const CONTACTS = '/api/admin/contacts';
const APPLICATIONS = '/api/admin/job-applications';

type Client = Awaited<ReturnType<typeof app.admin>>;
let owner: Client;
let sales: Client;
let recruiter: Client;
let ids: Record<string, string>;

beforeEach(async () => {
  [owner, sales, recruiter] = [await app.admin(), await app.member('sales'), await app.member('recruiter')];
  const rows = await app.sql(`select split_part(email, '@', 1) as name, id from members`);
  ids = Object.fromEntries(rows.map(({ name, id }) => [name, id]));
});

const contact = async (fields = {}) => `${CONTACTS}/${(await sendContact(app.visitor(), fields).expect(201)).body.id}`;
const application = async () => `${APPLICATIONS}/${(await sendApplication(app.visitor()).expect(201)).body.id}`;
const personOf = async (path: string) => `/api/admin/people/${(await owner.get(path)).body.personId}`;
const assign = (path: string, assigneeId: string | null, more = {}, by = owner) =>
  by.put(`${path}/assignee`).send({ assigneeId, ...more });
const assigneeOf = async (path: string) => (await owner.get(`${path}/assignee`).expect(200)).body.assigneeId;
const listed = async (by: Client, path: string) => (await by.get(path).expect(200)).body.map(({ id }) => id);
const notices = () => app.sql(`select recipient, subject from outbox where kind = 'assignment'`);

it.each(FORMS)(
  '$kind requests are assigned, listed as mine or unassigned, and counted',
  async ({ kind, send, list }) => {
    const [member, id] = kind === 'application' ? [recruiter, ids.recruiter] : [sales, ids.sales];
    const sent: string[] = [];
    for (const n of [0, 1, 2]) {
      sent.push((await send(app.visitor(), { email: `${n}@example.com`, appointmentDate: slotAfter(n) })).body.id);
    }
    await assign(`${list}/${sent[0].toUpperCase()}`, id, {}, member).expect(200, { assigneeId: id });

    expect((await member.get(`${list}?assignee=mine`)).body).toMatchObject([{ id: sent[0], assigneeId: id }]);
    expect(await listed(owner, `${list}?assignee=mine`)).toEqual([]);
    const page = await owner.get(`${list}?assignee=unassigned&limit=1`).expect('X-Total-Count', '2');
    expect(page.body).toMatchObject([{ assigneeId: null }]);
    expect(await notices()).toEqual([]);
  },
);

describe('a lead', () => {
  it('takes along their other requests, later ones too, and not their application', async () => {
    const [first, applied] = [await contact(), await application()];
    const before = await app.sql('select last_activity_at from people');
    app.clock.advance(1000);
    await assign(await personOf(first), ids.sales).expect(200);
    expect(await app.sql('select last_activity_at from people')).toEqual(before);

    const { body: quote } = await sendQuote(app.visitor());
    expect(await listed(sales, '/api/admin/soc-quotes?assignee=mine')).toEqual([quote.id]);
    expect([await assigneeOf(first), await assigneeOf(applied)]).toEqual([ids.sales, null]);
  });

  it('gives one notice, in the member’s language, and one line of history, however often it is sent', async () => {
    await app.sql(`update members set language = 'en' where id = $1`, [ids.sales]);
    const path = await contact();
    await Promise.all([1, 2].map(() => assign(path, ids.sales, { expected: { assigneeId: null } }).expect(200)));
    await app.runJobs();

    const person = await personOf(path);
    expect(smtp.to('sales@example.com').filter(({ subject }) => subject?.startsWith('Lead assigned'))).toMatchObject([
      { links: [app.url + person.replace('/api', '')] },
    ]);
    expect((await sales.get(person)).body.history.filter(({ event }) => event === 'assigned')).toMatchObject([
      { memberId: ids.owner, details: { from: null, to: ids.sales } },
    ]);
  });

  it('is not taken by a stale page, nor given to someone without the area, nor assigned from spam', async () => {
    const path = await contact();
    await assign(path, ids.sales).expect(200);
    await assign(path, ids.owner, { expected: { assigneeId: null } }).expect(409);
    for (const stranger of [ids.recruiter, randomUUID()]) {
      expect((await assign(path, stranger).expect(400)).body.fields).toHaveProperty('assigneeId');
    }
    await assign(path, null, {}, recruiter).expect(403);
    await assign(`${CONTACTS}/${randomUUID()}`, null).expect(404);
    expect(await assigneeOf(path)).toBe(ids.sales);

    await assign(await contact({ formCheck: 'bot' }), ids.sales).expect(409);
    expect(await listed(owner, `${CONTACTS}?status=spam&assignee=unassigned`)).toHaveLength(1);
  });

  it.each([
    ['sales', null, 'sales'],
    [null, 'sales', 'sales'],
    ['sales', 'owner', 'owner'],
  ])('of %s merged into one of %s belongs to %s', async (from, into, kept) => {
    const [typo, right] = [await contact({ email: 'typo@example.com' }), await contact()];
    await assign(typo, from && ids[from]).expect(200);
    await assign(right, into && ids[into]).expect(200);
    await owner
      .patch(await personOf(typo))
      .send({ ...SENDER, merge: true })
      .expect(200);
    expect(await assigneeOf(typo)).toBe(ids[kept]);
  });
});

it('assigns in bulk with one notice, and leaves what a colleague took meanwhile', async () => {
  for (const name of ['a', 'a', 'b', 'taken']) await contact({ email: `${name}@example.com` });
  const all = await listed(owner, CONTACTS);
  const [taken] = await listed(owner, `${CONTACTS}?q=taken`);
  await assign(`${CONTACTS}/${taken}`, ids.owner).expect(200);
  const expectedById = Object.fromEntries(all.map((id) => [id, { status: 'new', assigneeId: null }]));
  const bulk = (order: object) => owner.post(`${CONTACTS}/bulk`).send({ ids: all, expectedById, ...order });

  for (const _ of [1, 2]) {
    const { body } = await bulk({ action: 'assign', assigneeId: ids.sales }).expect(200);
    expect(body).toMatchObject({ done: 3, refused: [{ id: taken, code: 'conflict' }] });
  }
  expect(await notices()).toEqual([{ recipient: 'sales@example.com', subject: '2 lead assegnati a te' }]);
  await bulk({ action: 'assign' }).expect(400);
  await bulk({ action: 'status', status: 'closed' }).expect(200, { done: 4, kept: [] });
});

it('does not tell a member of work that was taken back before the notice went', async () => {
  const [slip, kept] = [await contact(), await contact({ email: 'kept@example.com', lastName: 'Kept' })];
  for (const path of [slip, kept]) await assign(path, ids.sales).expect(200);
  await assign(slip, null).expect(200);
  await app.runJobs();
  const subjects = smtp.to('sales@example.com').map(({ subject }) => subject);
  expect(subjects.filter((subject) => subject?.includes('assegnato'))).toEqual([expect.stringContaining('Kept')]);
});

describe('a member’s work is unassigned again', () => {
  it('with a line in its history', async () => {
    const applied = await application();
    await assign(applied, ids.recruiter).expect(200);
    app.clock.advance(1000);
    await owner.delete(`/api/admin/team/${ids.recruiter}`).expect(204);
    const [newest] = (await owner.get(`${applied}/history`)).body;
    expect(newest).toMatchObject({
      event: 'assigned',
      memberId: ids.owner,
      details: { from: ids.recruiter, to: null },
    });
  });

  it('when they lose its area or leave, and stays so if they come back', async () => {
    const [lead, applied] = [await contact(), await application()];
    const setRole = (role: string) => owner.patch(`/api/admin/team/${ids.sales}`).send({ role });
    await setRole('owner');
    for (const path of [lead, applied]) await assign(path, ids.sales).expect(200);

    await setRole('sales');
    await setRole('owner');
    expect([await assigneeOf(lead), await assigneeOf(applied)]).toEqual([ids.sales, null]);
    await owner.delete(`/api/admin/team/${ids.sales}`);
    expect(await app.count('people where assignee_id is null')).toBe(1);
  });

  it('when ADMIN_EMAIL names somebody else', async () => {
    const [lead, applied] = [await contact(), await application()];
    const [former] = await app.sql(`insert into members (email) values ('former@example.com') returning id`);
    for (const table of ['people', 'job_applications'])
      await app.sql(`update ${table} set assignee_id = $1`, [former.id]);

    for (const list of [CONTACTS, APPLICATIONS]) {
      expect((await owner.get(`${list}?assignee=unassigned`)).body).toMatchObject([{ assigneeId: null }]);
    }
    expect((await owner.get('/api/admin/todo?assignee=mine')).body.unassigned).toBe(2);
    for (const path of [lead, applied]) await assign(path, ids.owner, { expected: { assigneeId: null } }).expect(200);
  });
});

it('Da fare lists all with whose each is, or mine with how many are nobody’s', async () => {
  const [mine, theirs] = [await contact({ email: 'a@example.com' }), await contact({ email: 'b@example.com' })];
  await contact({ email: 'c@example.com' });
  await application();
  await assign(mine, ids.sales);
  await assign(theirs, ids.owner);
  await app.sql(`update people set follow_up_date = '2027-03-01' where email = 'a@example.com'`);
  async function read(by: Client, query = '') {
    const { groups, unassigned } = (await by.get(`/api/admin/todo${query}`).expect(200)).body;
    return { unassigned, whose: groups.flatMap(({ items }) => items.map(({ assigneeId }) => assigneeId)).sort() };
  }

  expect(await read(sales)).toEqual({ whose: [ids.sales, ids.sales, ids.owner, null].sort() });
  expect(await read(sales, '?assignee=mine')).toEqual({ whose: [ids.sales, ids.sales], unassigned: 1 });
  expect(await read(owner, '?assignee=mine')).toEqual({ whose: [ids.owner], unassigned: 2 });
  expect(await read(recruiter, '?assignee=unassigned')).toEqual({ whose: [null] });
});

it('the CSV follows the filter, and names the assignee only for a team', async () => {
  await assign(await contact(), ids.owner);
  await contact({ email: 'other@example.com' });
  const lines = async () => (await owner.get(`${CONTACTS}/export?assignee=mine`).expect(200)).text.trim().split('\n');

  expect(await lines()).toEqual([
    expect.stringContaining('Responsabile'),
    expect.stringContaining('owner@example.com'),
  ]);
  await app.sql('update members set role = null');
  expect((await lines()).join()).not.toMatch(/Responsabile|owner@/);
});

it('notes and history keep their authors, whom a copy of the data leaves out', async () => {
  const [lead, applied] = [await contact(), await application()];
  const person = await personOf(lead);
  const { body: note } = await sales.post(`${person}/notes`).send({ text: 'Prima' }).expect(201);
  await owner.put(`${person}/notes/${note.id}`).send({ text: 'Poi' }).expect(204);
  await sales.patch(`${lead}/status`).send({ notes: 'Richiamare' }).expect(200);
  await owner.patch(`${lead}/status`).send({ status: 'closed', notes: 'Richiamare' }).expect(200);
  await assign(lead, ids.sales).expect(200);
  app.clock.advance(1000);
  await assign(applied, ids.recruiter).expect(200);

  expect((await owner.get(person)).body).toMatchObject({
    notes: [{ writtenBy: ids.sales, editedBy: ids.owner }],
    contacts: [{ notesEditedBy: ids.sales, notesEditedAt: expect.any(String) }],
  });
  expect((await recruiter.get(`${applied}/history`)).body).toMatchObject([
    { event: 'assigned', memberId: ids.owner },
    { event: 'received', memberId: null },
  ]);
  await recruiter.get(`${lead.replace(CONTACTS, APPLICATIONS)}/history`).expect(404);

  const copy = await exportOf(owner, SENDER.email);
  expect(String(copy['leggimi.html'])).toContain('Cambio di responsabile');
  for (const [name, id] of Object.entries(ids)) {
    expect(`${copy['leggimi.html']}${copy['dati.json']}`).not.toMatch(new RegExp(`${id}|${name}@`));
  }
  await owner.post('/api/admin/privacy/erase').send({ email: SENDER.email }).expect(200);
  expect(await notices()).toEqual([]);
});
