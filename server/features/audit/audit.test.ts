import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { rowsHolding } from '../../../tests/support/privacy';
import { SENDER, sendApplication, sendContact } from '../../../tests/support/requests';
import { makeToken } from '../../../tests/support/tokens';

const app = appForTests();

const AUDIT = '/api/admin/audit';
const read = async (admin, query = {}) => (await admin.get(AUDIT).query(query).expect(200)).body;

/** Oldest first, after the steps have run a second apart. */
async function entriesAfter(admin, status: string, steps) {
  for (const step of steps) {
    app.clock.advance(1000);
    await step();
  }
  return read(admin, { status, sort: 'createdAt' });
}

it('records who signed in, how and when', async () => {
  expect(await read(await app.admin())).toMatchObject([
    {
      kind: 'sign_in',
      action: 'member.signed_in',
      memberName: 'admin@example.com',
      tokenId: null,
      details: { method: 'link' },
      createdAt: app.clock.now().toISOString(),
    },
  ]);
});

it('records changes to the team and to tokens, and keeps the name of whoever has left', async () => {
  const admin = await app.admin();
  const email = 'giulia@example.com';
  const { id } = (await admin.post('/api/admin/team').send({ email, role: 'sales' }).expect(201)).body;
  const token = await makeToken(app, await app.member('sales', email), { readOnly: true });
  const about = { memberName: 'admin@example.com', recordIds: [id], colleagueName: email, href: null };
  expect(await read(admin, { status: 'team' })).toMatchObject([{ href: '/admin/settings/team' }]);
  expect(
    await entriesAfter(admin, 'team', [
      () => admin.patch(`/api/admin/team/${id}`).send({ role: 'editor' }).expect(200),
      () => admin.delete(`/api/admin/team/${id}`).expect(204),
    ]),
  ).toMatchObject([
    { ...about, action: 'member.invited', details: { role: 'sales' } },
    { ...about, action: 'member.role_changed', details: { formerRole: 'sales', role: 'editor' } },
    { ...about, action: 'member.removed' },
  ]);
  expect(await read(admin, { status: 'token' })).toMatchObject([
    { action: 'token.revoked', memberName: 'admin@example.com', recordIds: [token.id] },
    { action: 'token.created', memberName: email, details: { name: 'Gestionale', readOnly: true } },
  ]);
});

it('records which settings changed, without the values, and not a save that changed nothing', async () => {
  const admin = await app.admin();
  const { partner } = (await admin.get('/api/admin/settings')).body;
  const save = () =>
    admin
      .put('/api/admin/settings/partner')
      .send({ ...partner, name: 'Vedetta' })
      .expect(200);
  const logo = await sharp({ create: { width: 96, height: 32, channels: 3, background: '#14532d' } })
    .png()
    .toBuffer();
  const entries = await entriesAfter(admin, 'settings', [
    save,
    save,
    () => admin.put('/api/admin/logo').attach('logo', logo, 'logo.png').expect(200),
    () => admin.delete('/api/admin/logo').expect(200),
  ]);
  expect(entries.map(({ details }) => details)).toEqual([
    { section: 'partner' },
    { section: 'logo' },
    { section: 'logo' },
  ]);
  expect(await rowsHolding(app, ['Vedetta'])).not.toHaveProperty('audit_entries');
});

it('records each export, with the token that took it even once that is revoked', async () => {
  const admin = await app.admin();
  const { id, client } = await makeToken(app, admin);
  await sendContact(app.visitor());
  const entries = await entriesAfter(admin, 'export', [
    () => client.get('/api/admin/contacts/export').query({ q: SENDER.email }).expect(200),
    () => admin.delete(`/api/admin/tokens/${id}`).expect(204),
    () => admin.get('/api/admin/analytics/export').expect(200),
    () => admin.post('/api/admin/privacy/export').send({ email: SENDER.email }).expect(200),
  ]);
  const [request] = (await admin.get('/api/admin/privacy/requests')).body;
  expect(entries).toMatchObject([
    { action: 'requests.exported', details: { requestKind: 'contact' }, tokenId: id, tokenName: 'Gestionale' },
    { action: 'analytics.exported', tokenId: null },
    { action: 'privacy.exported', recordIds: [request.id], href: `/admin/privacy?id=${request.id}` },
  ]);
  expect(await rowsHolding(app, Object.values(SENDER))).not.toHaveProperty('audit_entries');
});

it('records a CV’s download, and leads to the application until that is erased', async () => {
  const [admin, recruiter] = [await app.admin(), await app.member('recruiter')];
  const { id } = (await sendApplication(app.visitor()).expect(201)).body;
  await recruiter.get(`/api/admin/job-applications/${randomUUID()}/cv`).expect(404);
  await recruiter.get(`/api/admin/job-applications/${id}/cv`).expect(200);
  const entry = { memberName: 'recruiter@example.com', recordIds: [id] };
  expect(await read(admin, { status: 'cv' })).toMatchObject([{ ...entry, href: `/admin/applications?id=${id}` }]);

  const receipt = (await admin.post('/api/admin/privacy/erase').send({ email: SENDER.email }).expect(200)).body;
  expect(await read(admin, { status: 'cv' })).toMatchObject([{ ...entry, href: null }]);
  expect(await read(admin, { status: 'erasure' })).toMatchObject([
    { action: 'privacy.erased', recordIds: [receipt.id] },
  ]);
  expect(await rowsHolding(app, Object.values(SENDER))).toEqual({});
});

it('records a bulk deletion once, with the ids that went', async () => {
  const admin = await app.admin();
  const { id } = (await sendContact(app.visitor())).body;
  const remove = () => admin.post('/api/admin/contacts/bulk').send({ action: 'delete', ids: [id, randomUUID()] });
  expect(await entriesAfter(admin, 'erasure', [remove, remove])).toMatchObject([
    { action: 'requests.deleted', recordIds: [id], details: { requestKind: 'contact' } },
  ]);
});

it('lets no file out whose download can’t be recorded', async () => {
  const admin = await app.admin();
  const { id } = (await sendApplication(app.visitor())).body;
  await app.sql('alter table audit_entries add constraint refuse check (false) not valid');
  try {
    for (const path of [`job-applications/${id}/cv`, 'job-applications/export', 'analytics/export']) {
      await admin.get(`/api/admin/${path}`).expect(500);
    }
  } finally {
    await app.sql('alter table audit_entries drop constraint refuse');
  }
});

it('is a paged list for owners, searched by member, with no route that changes it', async () => {
  const [admin, sales] = [await app.admin(), await app.member('sales')];
  await app.sql(`update members set name = 'Nicolò Ferri' where email = 'sales@example.com'`);
  await sales.get(AUDIT).expect(403);
  for (const q of ['nicolo', 'sales@'])
    expect(await read(admin, { q })).toMatchObject([{ memberName: 'Nicolò Ferri' }]);
  const { headers } = await admin.get(AUDIT).query({ limit: 1 }).expect(200);
  expect(headers).toMatchObject({ 'x-total-count': '2', link: expect.stringContaining('cursor=') });
  expect(app.routes.filter(({ path }) => path.startsWith(AUDIT)).map(({ method }) => method)).toEqual(['get']);
});

it('forgets an entry after 24 months', async () => {
  await app.admin();
  app.clock.set('2029-03-22T09:00:00Z');
  await app.runJob('apply-retention');
  expect(await app.count('audit_entries')).toBe(1);
  app.clock.set('2029-03-23T09:00:00Z');
  await app.runJob('apply-retention');
  expect(await app.count('audit_entries')).toBe(0);
});
