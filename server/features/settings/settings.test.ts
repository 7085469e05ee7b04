import { siteView } from '@shared/schema';
import { expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { changeSettings } from '../../../tests/support/requests';
import { DEFAULT_SETTINGS } from '../../platform/default-settings';

const app = appForTests();

const site = async () => (await app.visitor().get('/api/site').expect(200)).body;

test('every section takes back what it gave, and only from the admin', async () => {
  const admin = await app.admin();
  for (const [section, value] of Object.entries(DEFAULT_SETTINGS)) {
    await app.visitor().put(`/api/admin/settings/${section}`).send(value).expect(401);
    await admin.put(`/api/admin/settings/${section}`).send(value).expect(200, value);
  }
});

test('visitors read the public sections and no others', async () => {
  const sections = Object.keys(await site());
  expect(sections).toEqual(Object.keys(siteView.shape));
  expect(sections).not.toContain('availability');
  expect(sections).not.toContain('launch');
});

test('a value is tidied when saved, and cleared by a blank', async () => {
  const admin = await app.admin();
  await changeSettings(admin, 'company', { vatNumber: 'IT 12345678903', paidUpCapitalCents: 500_000_000 });
  expect((await site()).company).toMatchObject({ vatNumber: '12345678903', paidUpCapitalCents: 500_000_000 });
  await changeSettings(admin, 'company', { vatNumber: ' ' });
  expect((await site()).company.vatNumber).toBeNull();
});

test('a description may have several lines, and no English', async () => {
  const items = [{ year: 2030, title: { it: 'Prova', en: '' }, description: { it: 'Una riga.\nUn’altra.', en: '' } }];
  await changeSettings(await app.admin(), 'milestones', { items });
  expect((await site()).milestones).toEqual({ items });
});

test.each([
  ['company', { vatNumber: '12345678901' }, 'vatNumber'],
  ['company', { brand: ' ' }, 'brand'],
  ['contacts', { privacyEmail: 'privacy' }, 'privacyEmail'],
  ['pricing', { endpointYearCents: '175,00' }, 'endpointYearCents'],
  ['pricing', { vatPercent: 122 }, 'vatPercent'],
  ['retention', { leadMonths: 0 }, 'leadMonths'],
] as const)('%s refuses %j, names the field and keeps what it had', async (section, change, field) => {
  const body = { ...DEFAULT_SETTINGS[section], ...change };
  const answer = await (await app.admin()).put(`/api/admin/settings/${section}`).send(body).expect(400);
  expect(Object.keys(answer.body.fields)).toEqual([field]);
  expect((await site())[section]).toEqual(DEFAULT_SETTINGS[section]);
});
