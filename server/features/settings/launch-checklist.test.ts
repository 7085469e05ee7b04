import type { LaunchItem } from '@shared/schema';
import { expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { changeSettings } from '../../../tests/support/requests';
import { loadConfig } from '../../platform/config';
import { DEFAULT_SETTINGS } from '../../platform/default-settings';
import { launchChecklist } from './launch-checklist';

const app = appForTests();

const idsOf = (items: LaunchItem[], state: LaunchItem['state']) =>
  items.filter((item) => item.state === state).map(({ id }) => id);

async function checklist(): Promise<LaunchItem[]> {
  return (await (await app.admin()).get('/api/admin/launch-checklist').expect(200)).body;
}

test('a new site has everything still to do, and only the admin is told', async () => {
  expect(idsOf(await checklist(), 'open')).toHaveLength(15);
  await app.visitor().get('/api/admin/launch-checklist').expect(401);
});

test('company data and addresses are done once every part is real', async () => {
  const admin = await app.admin();
  await changeSettings(admin, 'company', { legalName: 'Prova S.r.l.', vatNumber: 'IT 12345678903' });
  const email = 'info@prova.test';
  await changeSettings(admin, 'contacts', { email, careersEmail: email, privacyEmail: email });
  expect(idsOf(await checklist(), 'done')).toEqual(['vatNumber']);

  await changeSettings(admin, 'company', { address: 'Via di Prova 1, Milano' });
  await changeSettings(admin, 'contacts', { securityEmail: email });
  expect(idsOf(await checklist(), 'done')).toEqual(['company', 'vatNumber', 'addresses']);
});

test('example content is settled by an edit or a confirmation, and a list only once no example is left', async () => {
  const admin = await app.admin();
  await changeSettings(admin, 'certifications', { items: DEFAULT_SETTINGS.certifications.items.slice(0, 1) });
  await changeSettings(admin, 'figures', { accuracy: '95%' });
  await changeSettings(admin, 'launch', { confirmed: ['milestones', 'copy', 'legal'] });
  const items = await checklist();
  expect(idsOf(items, 'done')).toEqual(['figures']);
  expect(idsOf(items, 'confirmed')).toEqual(['milestones', 'copy', 'legal']);

  await changeSettings(admin, 'certifications', { items: [] });
  expect(idsOf(await checklist(), 'done')).toEqual(['figures', 'certifications']);
});

test('what the law requires cannot be confirmed away', async () => {
  await (await app.admin())
    .put('/api/admin/settings/launch')
    .send({ confirmed: ['vatNumber'] })
    .expect(400);
});

test.each([
  [{ ADMIN_EMAIL: 'anna@prova.test' }, ['adminEmail']],
  [{ ADMIN_EMAIL: 'anna@example.org', PUBLIC_URL: 'https://www.prova.test' }, ['publicUrl']],
  [{ ADMIN_EMAIL: 'anna@example.org', PUBLIC_URL: 'http://www.prova.test' }, []],
  [{ SMTP_URL: 'smtp://127.0.0.1:2525', MAIL_FROM: 'Prova <info@example.com>' }, []],
  [{ SMTP_URL: 'smtp://127.0.0.1:2525', MAIL_FROM: 'Prova <info@prova.test>' }, ['mail']],
])('the environment %o settles %j', (env, done) => {
  expect(idsOf(launchChecklist(DEFAULT_SETTINGS, loadConfig(env)), 'done')).toEqual(done);
});
