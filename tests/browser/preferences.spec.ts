import { expect, test } from '../support/browser';
import { holdScripts, open, stopClock, whenReady } from '../support/pages';

const root = (page) => page.locator('html');
const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);

test('the theme is dark until chosen, can follow the system, and is set before any script arrives', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await open(page, '/');
  await expect(root(page)).toHaveClass('dark');

  await page.getByRole('radio', { name: 'Come il sistema' }).check();
  await expect(root(page)).toHaveClass('light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(root(page)).toHaveClass('dark');

  await page.getByRole('radio', { name: 'Chiaro' }).check();
  const release = await holdScripts(page);
  await page.reload({ waitUntil: 'domcontentloaded' });
  await expect(root(page)).toHaveClass('light');
  release();
  await expect(page.getByRole('radio', { name: 'Chiaro' })).toBeChecked();
});

test('a theme’s icon is named after 700 ms under the mouse, and the next one at once', async ({ page }) => {
  await page.clock.install();
  await open(page, '/about');
  await stopClock(page);
  await page.getByRole('radio', { name: 'Chiaro' }).hover();
  await page.clock.runFor(650);
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await page.clock.runFor(700);
  await expect(page.getByRole('tooltip')).toHaveText('Chiaro');
  await page.getByRole('radio', { name: 'Scuro' }).hover();
  await expect(page.getByRole('tooltip')).toHaveText('Scuro');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
});

test('the language changes in place, keeps what was typed, and is remembered', async ({ page }) => {
  await open(page, '/');
  await page.getByLabel('Cognome').fill('Rossi');
  await page.getByRole('link', { name: 'EN, English' }).click();
  await expect(page).toHaveURL('/en');
  await expect(root(page)).toHaveAttribute('lang', 'en');
  await expect(page.getByLabel('Last name')).toHaveValue('Rossi');
  expect(await stored(page, 'language')).toBe('en');

  await page.goto('/about?from=mail#main', { waitUntil: 'commit' });
  await expect(page).toHaveURL('/en/about?from=mail#main');
  await page.getByRole('link', { name: 'IT, Italiano' }).click();
  await expect(root(page)).toHaveAttribute('lang', 'it');
  await open(page, '/');
  await expect(page).toHaveURL('/');
});

test('with storage blocked, every choice still holds for the visit', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: refuse });
    Object.defineProperty(document, 'cookie', { get: refuse, set: refuse });
  });
  await open(page, '/');
  await page.getByRole('button', { name: 'Accetta tutti' }).click();
  await page.getByRole('radio', { name: 'Chiaro' }).check();
  await page.getByRole('link', { name: 'EN, English' }).click();
  await page.getByRole('banner').getByRole('link', { name: 'About us' }).click();
  await expect(page).toHaveURL('/en/about');
  await expect(root(page)).toHaveClass('light');
  await expect(page.getByRole('region', { name: 'Cookie notice' })).toBeHidden();
});

test('nonsense in storage gives the defaults', async ({ page }) => {
  await open(page, '/');
  await page.evaluate(() => Object.assign(localStorage, { 'bastione-theme': '"><b>', language: 'klingon' }));
  await page.reload();
  await whenReady(page);
  await expect(root(page)).toHaveClass('dark');
  await expect(root(page)).toHaveAttribute('lang', 'it');
  await expect(page.getByRole('radio', { name: 'Scuro' })).toBeChecked();
});
