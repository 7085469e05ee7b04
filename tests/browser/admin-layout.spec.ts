import type { Page } from '@playwright/test';
import { closeDialog, openDrawer, openSection, openTab, visitorOf } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';
import { POSITION } from '../support/requests';
import type { Site } from '../support/site';

test.use({ siteEnv: {}, reducedMotion: 'reduce', viewport: { width: 360, height: 740 } });

const EMAIL = 'collega@example.com';

const sections = (page: Page) => page.getByRole('navigation', { name: 'Sezioni', exact: true }).getByRole('link');
const denial = (page: Page) => page.getByRole('alert').filter({ hasText: 'Accesso Negato' });

async function signInAs(site: Site, page: Page, role: string): Promise<void> {
  await site.sql('insert into members (email, role) values ($1, $2)', [EMAIL, role]);
  await page.goto((await site.cli('login-link', EMAIL)).stdout.trim());
  await page.waitForURL(/\/admin/);
}

test.beforeEach(async ({ request }) => {
  const visitor = visitorOf(request);
  await visitor.contact('Anna');
  await visitor.quote('Anna');
  await visitor.booking('Anna', 0);
  await visitor.application('Anna');
});

test('an owner has every section, and on a phone each list starts on the first screen', async ({ page, signIn }) => {
  await signIn(page);
  await page.request.post('/api/admin/job-positions', { data: { ...POSITION, title: 'Anna' } });
  await page.request.post('/api/admin/offers', { data: {} });
  await expect(sections(page)).toHaveText(['Richieste', 'Vendite', 'Sito', 'Impostazioni']);
  await expect(page.getByRole('tab')).toHaveCount(7);
  await expect(page.getByText('Le email non partono')).toBeVisible();
  const firstFigure = page.getByRole('region', { name: 'Le vendite in cifre' }).getByRole('link').first();
  await expect(firstFigure).toBeInViewport({ ratio: 1 });

  for (const list of ['contacts', 'applications', 'positions', 'quotes', 'appointments', 'offers', 'mail']) {
    await page.goto(`/admin/${list}`);
    await expect(page.getByText('Le email non partono')).toBeVisible();
    await expect(page.locator('tbody tr').first(), list).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page);

  await page.goto('/admin/settings/figures');
  await expect(page).toHaveURL('/admin/site/figures');
  await expect(page).toHaveTitle(/^Cifre del sito/);
});

test('on a small laptop, names are whole, the search is uncluttered and a screen opens at its top', async ({
  page,
  signIn,
}) => {
  await page.setViewportSize({ width: 1024, height: 600 });
  await signIn(page);
  for (const tab of ['Contatti', 'Appuntamenti']) {
    await openTab(page, tab);
    const name = page.getByRole('link', { name: 'Anna Rossi' });
    expect(await name.evaluate((link) => link.scrollWidth - link.clientWidth), tab).toBe(0);
  }
  await expect(page.getByText('Ctrl K')).toBeHidden();
  await openSection(page, 'Impostazioni');
  await page.getByRole('link', { name: 'Server', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Server', exact: true })).toBeInViewport();
});

// A call that the server refuses is a problem in the browser, and fails these tests by itself.
test('sales has requests, offers and traffic', async ({ page, site }) => {
  await signInAs(site, page, 'sales');
  await expect(sections(page)).toHaveText(['Richieste', 'Vendite']);
  await expect(page.getByRole('tab')).toHaveText([
    'Overview',
    'Contatti',
    'Preventivi SOC',
    'Appuntamenti',
    'Analytics',
  ]);
  await expect(page.getByRole('heading', { name: 'Preventivi recenti' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Candidature');
  for (const tab of ['Contatti', 'Preventivi SOC', 'Appuntamenti']) {
    await openTab(page, tab);
    await closeDialog(await openDrawer(page, 'Anna'));
  }
  await openSection(page, 'Vendite');
  await page.getByRole('combobox', { name: 'Trova una persona' }).fill('Anna');
  await page.getByRole('option', { name: 'Anna' }).click();
  await expect(page.getByRole('heading', { name: 'Anna Rossi' })).toBeVisible();
  await expect(page.locator('a[href^="/admin/privacy"], a[href^="/admin/mail"]')).toHaveCount(0);

  await page.goto('/admin/settings/availability');
  await expect(denial(page)).toContainText('Non hai i permessi per accedere a questa sezione.');
  await expectAccessible(page);
  await denial(page).getByRole('link').click();
  await expect(page.getByRole('tabpanel', { name: 'Overview' })).toBeVisible();
});

test('a recruiter has hiring, until the role changes to an editor’s', async ({ page, site, allowProblems }) => {
  await signInAs(site, page, 'recruiter');
  await expect(page.getByRole('tab')).toHaveText(['Overview', 'Candidature', 'Posizioni']);
  const unanswered = new Set();
  page.on('request', (request) => unanswered.add(request));
  page.on('requestfinished', (request) => unanswered.delete(request));
  page.on('requestfailed', (request) => unanswered.delete(request));
  await expect(sections(page)).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Da fare' })).toBeVisible();
  await page.getByRole('link', { name: 'Il mio account' }).click();
  await expect(page.getByRole('heading', { name: 'Profilo' })).toBeVisible();
  await sections(page).click();
  await openTab(page, 'Candidature');
  await closeDialog(await openDrawer(page, 'Anna'));
  // Or the drawer's last calls would arrive after the change of role, and be refused.
  await expect.poll(() => [...unanswered].filter((request) => request.url().includes('/api/')).length).toBe(0);

  allowProblems(/status of 403 .*job-positions/);
  await site.sql(`update members set role = 'editor' where email = $1`, [EMAIL]);
  await page.getByRole('tab', { name: 'Posizioni' }).click();
  await denial(page).getByRole('link').click();
  await expect(sections(page)).toHaveText(['Richieste', 'Sito']);
  await expect(page.getByRole('tab')).toHaveText(['Overview', 'Analytics']);
  await expect(page.getByRole('combobox', { name: 'Trova una persona' })).toHaveCount(0);
  await expect(page.getByRole('combobox', { name: 'Trova un articolo' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Cifre del sito' }).click();
  await page.getByLabel('Clienti della piattaforma', { exact: true }).fill('777K+');
  await page.getByRole('button', { name: 'Salva', exact: true }).click();
  await expect(page.getByText('Impostazioni salvate').first()).toBeVisible();
});
