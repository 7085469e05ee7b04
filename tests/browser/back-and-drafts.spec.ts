import type { Page } from '@playwright/test';
import { button, entriesGone, openDrawer, openTab } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';
import { confirmFreeSlot } from '../support/forms';
import { open } from '../support/pages';
import { POSITION } from '../support/requests';
import { fillSender } from '../support/visitor';

const dialogs = (page: Page) => page.locator('[role=dialog]');
const footerLink = (page: Page, path: string) => page.getByRole('contentinfo').locator(`a[href="${path}"]`);
const storage = (page: Page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

test('Back closes the menu and nested dialogs one at a time, and closing them leaves no entry', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, '/about');
  const menu = page.locator('[aria-controls=menu]');
  const book = page.getByRole('banner').getByRole('button', { name: /Prenota/ });
  await menu.click();
  await page.getByRole('banner').getByRole('link', { name: 'VAPT' }).click();
  await expect(page).toHaveTitle(/VAPT/);

  await menu.click();
  await book.click();
  await confirmFreeSlot(page);
  for (const left of [2, 1, 0]) {
    await expect(dialogs(page)).toHaveCount(left);
    await expect(menu).toHaveAttribute('aria-expanded', 'true');
    await page.goBack();
  }
  await expect(menu).toHaveAttribute('aria-expanded', 'false');
  await expect(page).toHaveURL('/vapt');

  await test.step('closed by its button, after scrolling', async () => {
    await menu.click();
    await page.evaluate(() => scrollTo(0, 600));
    await menu.click();
    await entriesGone(page);
    expect(await page.evaluate(() => scrollY)).toBe(600);
  });
  await test.step('closed by a reload', async () => {
    await menu.click();
    await book.click();
    await dialogs(page).waitFor();
    await page.reload();
    await entriesGone(page);
  });
  await test.step('left for a section of another page', async () => {
    await menu.click();
    await page.getByRole('banner').getByRole('button', { name: 'Contatti' }).click();
    await expect(page.locator('#contact')).toBeInViewport();
  });
  await page.goBack();
  await expect(page).toHaveURL('/vapt');
  await page.goBack();
  await expect(page).toHaveURL('/about');
});

test('an application outlives Back, another page and a reload, and is stored only on the way', async ({ page }) => {
  await open(page, '/careers');
  const apply = page.getByRole('button', { name: 'Candidatura spontanea' }).first();
  const email = dialogs(page).getByLabel('Email');
  await apply.click();
  await fillSender(dialogs(page), 'draft@example.com');
  await dialogs(page).getByLabel('CV', { exact: true }).setInputFiles('tests/fixtures/cv.doc');
  await page.goBack();
  await expect(dialogs(page)).toHaveCount(0);
  await footerLink(page, '/vapt').click();
  await expect(page).toHaveTitle(/VAPT/);
  await page.goBack();
  await apply.click();
  await expect(email).toHaveValue('draft@example.com');
  await expect(dialogs(page)).toContainText('cv.doc');
  expect(await storage(page)).not.toContain('draft@');

  await page.reload();
  await apply.click();
  await expect(email).toHaveValue('draft@example.com');
  expect(await storage(page)).not.toContain('draft@');

  await dialogs(page).getByLabel('Posizione di interesse').selectOption('soc-specialist');
  await dialogs(page).getByLabel('CV', { exact: true }).setInputFiles('tests/fixtures/cv.doc');
  await email.press('Enter');
  await expect(dialogs(page)).toHaveCount(0);
  await entriesGone(page);
  await page.reload();
  await apply.click();
  await expect(email).toHaveValue('');
});

test('the configurator keeps its modules through a visit to another page', async ({ page }) => {
  const tab = page.getByRole('tab', { name: 'Configuratore' });
  const module = page.getByRole('checkbox', { name: /Sicurezza DNS/ });
  await open(page, '/soc');
  await tab.click();
  await module.press('Space');
  await footerLink(page, '/vapt').click();
  await expect(page).toHaveTitle(/VAPT/);
  await page.goBack();
  await tab.click();
  await expect(module).toBeChecked();
});

test('the chosen language holds after Back, and validation messages follow a switch', async ({ page }) => {
  await open(page, '/about');
  await page.getByRole('banner').getByRole('link', { name: 'Home' }).click();
  await page.locator('#contact').getByLabel('Email').press('Enter');
  const surname = page.locator('#contact [name=lastName]');
  await expect(surname).toHaveAccessibleDescription(/Cognome/);
  await page.getByRole('link', { name: 'EN, English' }).click();
  await expect(surname).toHaveAccessibleDescription(/Last name/);
  await page.goBack();
  await expect(page).toHaveURL('/en/about');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');

  await open(page, '/en/vapt');
  await page.getByRole('link', { name: 'IT, Italiano' }).click();
  await expect(page).toHaveURL('/vapt');
  await page.goBack({ waitUntil: 'commit' });
  await expect(page).toHaveURL('/about');
});

test('a send with no answer gives up after 30 s, and its retry is the same request', async ({ page, site }) => {
  await page.clock.install();
  await open(page, '/');
  const form = page.locator('#contact');
  await fillSender(form, 'unanswered@example.com');
  await form.getByLabel('Servizio').selectOption('soc');
  const stored = () => site.sql(`select from contact_requests where email = 'unanswered@example.com'`);
  // The request arrives, and its answer never does.
  await page.route('**/api/contact', (route) => void route.fetch(), { times: 1 });
  await form.getByLabel('Email').press('Enter');
  await expect.poll(stored).toHaveLength(1);
  await page.clock.fastForward(30_000);
  await expect(page.getByText(/^Nessuna risposta in 30 secondi/)).toBeVisible();
  await expect(form.getByLabel('Email')).toHaveValue('unanswered@example.com');
  await expectAccessible(page);

  await form.getByRole('button', { name: 'Riprova' }).click();
  await expect(form.getByLabel('Email')).toHaveValue('');
  expect(await stored()).toHaveLength(1);
});

test('the admin’s dialogs close on Back, and keep their text across screens', async ({ page, signIn }) => {
  const title = page.getByLabel('Titolo', { exact: true });
  await signIn(page);
  await page.request.post('/api/admin/job-positions', { data: POSITION });
  await openTab(page, 'Contatti');
  await button(page, 'Nuovo contatto').click();
  await dialogs(page).getByLabel('Cognome').fill('Bozzi');
  await page.goBack();
  await openTab(page, 'Posizioni');
  await button(page, 'Nuova posizione').click();
  await title.fill('Analista in bozza');
  await page.getByLabel('Requisito 1', { exact: true }).fill('Reti');
  await page.keyboard.press('Enter');
  await page.keyboard.insertText('Linux');
  await page.keyboard.press('Escape');
  await entriesGone(page);

  await page.goBack();
  await button(page, 'Nuovo contatto').click();
  await expect(dialogs(page).getByLabel('Cognome')).toHaveValue('Bozzi');
  await page.goBack();

  await openTab(page, 'Posizioni');
  await button(page, 'Nuova posizione').click();
  await expect(title).toHaveValue('Analista in bozza');
  await expect(page.getByLabel('Requisito 2', { exact: true })).toHaveValue('Linux');
  await page.goBack();

  await test.step('an edit, above the drawer that is closed with it', async () => {
    await button(await openDrawer(page, POSITION.title), 'Modifica').click();
    await title.fill('Titolo rivisto');
    for (const left of [2, 1]) {
      await expect(dialogs(page)).toHaveCount(left);
      await page.goBack();
    }
    await expect(dialogs(page)).toHaveCount(0);
    await expect(page).toHaveURL('/admin/positions');
    await button(await openDrawer(page, POSITION.title), 'Modifica').click();
    await expect(title).toHaveValue('Titolo rivisto');
    await button(page, 'Salva le modifiche').click();
    await expect(page.getByRole('dialog', { name: 'Titolo rivisto' })).toBeVisible();
  });
});
