import type { LaunchItem } from '@shared/schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { changeSettings } from '../../../tests/support/requests';
import { checkLaunch } from '../../cli/doctor/launch';
import { loadConfig } from '../../platform/config';
import { DEFAULT_SETTINGS } from '../../platform/default-settings';
import { launchChecklist } from './launch-checklist';
import { figureValue } from './launch-contradictions';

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

const itemOf = async (id: string) => (await checklist()).find((item) => item.id === id);

test('a list of examples is settled once none is left, or by a confirmation', async () => {
  const admin = await app.admin();
  await changeSettings(admin, 'figures', { certifications: '0' });
  await changeSettings(admin, 'certifications', { items: DEFAULT_SETTINGS.certifications.items.slice(0, 1) });
  await changeSettings(admin, 'launch', { confirmed: ['milestones', 'copy', 'legal'] });
  expect(await itemOf('certifications')).toMatchObject({ state: 'open', examples: ['OSCP'] });
  expect(idsOf(await checklist(), 'confirmed')).toEqual(['milestones', 'copy', 'legal']);

  await changeSettings(admin, 'certifications', { items: [] });
  expect(idsOf(await checklist(), 'done')).toEqual(['certifications']);
});

test('the figures stay open until each is edited and they agree', async () => {
  const admin = await app.admin();
  await changeSettings(admin, 'figures', { accuracy: '95%' });
  const { state, examples, contradictions } = await itemOf('figures');
  expect([state, examples.length, examples.includes('accuracy')]).toEqual(['open', 15, false]);
  expect(contradictions.map(({ en }) => en)).toEqual([
    expect.stringMatching(/^Endpoints are 15K\+ .* 3M\+ .* 15M\+/),
    expect.stringMatching(/^Clients are 15K\+ .* 500K\+/),
  ]);

  const edited = Object.fromEntries(examples.map((name) => [name, name.endsWith('Endpoints') ? '2K+' : '4']));
  await changeSettings(admin, 'figures', { ...edited, technologyClients: '3.000', partnershipClients: '3K' });
  expect(await itemOf('figures')).toMatchObject({
    state: 'open',
    examples: [],
    contradictions: [{ en: expect.stringContaining('more clients (3.000) than endpoints (2K+)') }],
  });
  await changeSettings(admin, 'figures', { ...edited, heroEndpoints: 'oltre 2.000' });
  expect(await itemOf('figures')).toMatchObject({ state: 'done', contradictions: [] });
});

test('removing the certifications leaves them open while the page counts six, even if they were confirmed', async () => {
  const admin = await app.admin();
  await changeSettings(admin, 'launch', { confirmed: ['certifications', 'legal'] });
  await changeSettings(admin, 'certifications', { items: [] });
  expect(await itemOf('certifications')).toMatchObject({
    state: 'open',
    href: '/admin/settings/figures',
    contradictions: [{ it: 'Le cifre del sito dichiarano 6+ certificazioni, ma l’elenco è vuoto.' }],
  });
  expect(idsOf(await checklist(), 'confirmed')).toEqual(['legal']);
  const settings = (await admin.get('/api/admin/settings')).body;
  expect(checkLaunch(settings, loadConfig({})).map(({ text }) => text)).toContain(
    'Certifications. The site figures claim 6+ certifications, but the list is empty.',
  );

  await changeSettings(admin, 'launch', { confirmed: ['certifications'] });
  expect((await itemOf('certifications')).state).toBe('confirmed');
});

test('a stored confirmation covers all the figures, until an edit brings a new contradiction', async () => {
  const admin = await app.admin();
  await app.sql(
    `insert into settings (section, value, updated_at) values ('launch', '{"confirmed":["figures"]}', now())`,
  );
  expect((await itemOf('figures')).state).toBe('confirmed');
  await changeSettings(admin, 'figures', { heroEndpoints: '20K+' });
  expect((await itemOf('figures')).state).toBe('confirmed');
  await changeSettings(admin, 'figures', { certifications: '12' });
  expect((await itemOf('figures')).state).toBe('open');
});

test('a figure has the same value however it is written', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 999 }), (tenths) => {
      const value = tenths * 100_000;
      const inMillions = (locale: string) => (tenths / 10).toLocaleString(locale);
      const forms = [
        ...['it', 'en', 'fr', 'de-CH'].map((locale) => `> ${value.toLocaleString(locale)}`),
        ...[`${value / 1000}K+`, `${value / 1000}mila`, `${inMillions('en')}M+`, `${inMillions('it')} milioni`],
      ];
      expect(new Set(forms.map(figureValue))).toEqual(new Set([value]));
    }),
  );
  expect(figureValue('Molti')).toBeNaN();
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
