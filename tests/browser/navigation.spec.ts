import { expect, expectAccessible, test } from '../support/browser';
import { open, stopClock } from '../support/pages';

const bar = (page) => page.getByRole('banner');

test('links change the page without a load, and going back restores the position', async ({ page }) => {
  await open(page, '/');
  const homeTitle = await page.title();
  let loads = 0;
  page.on('load', () => loads++);

  const link = page.getByRole('link', { name: 'Tutte le certificazioni' });
  await link.click();
  await expect(page).toHaveURL('/certifications');
  await expect(page).not.toHaveTitle(homeTitle);
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', /\/certifications$/);

  await page.goBack();
  await expect(link).toBeInViewport();
  expect(loads).toBe(0);
});

test('the bar turns translucent after 50 px', async ({ page }) => {
  await open(page, '/');
  await page.evaluate(() => scrollTo(0, 50));
  await expect(bar(page)).toHaveCSS('background-color', 'rgb(11, 26, 28)');
  await page.evaluate(() => scrollTo(0, 51));
  await expect(bar(page)).toHaveCSS('background-color', /0\.92\)$/);
});

test('buttons scroll to their section, from another page too', async ({ page }) => {
  await open(page, '/en/about');
  await bar(page).getByRole('button', { name: 'Contact' }).click();
  await expect(page).toHaveURL('/en');
  await expect(page.getByRole('heading', { name: 'Tell us what you want to protect' })).toBeInViewport();
  await expect(page.locator('#contact')).toBeFocused();

  await bar(page).getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  await page.getByRole('button', { name: 'See the services' }).click();
  await expect(page.locator('#services')).toBeFocused();
});

test('from another page, the scroll comes 100 ms after the home page', async ({ page }) => {
  await page.clock.install();
  await open(page, '/');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Partnership' }).click();
  await expect(page).toHaveTitle(/Partner/);
  await page.setViewportSize({ width: 360, height: 740 });
  await stopClock(page);
  await page.getByRole('main').getByRole('button', { name: 'Contattaci' }).click();
  await expect(page.getByLabel('Servizio')).toHaveValue('soc');
  await page.clock.runFor(99);
  await expect(page.getByRole('main')).toBeFocused();
  await page.clock.runFor(1);
  await expect(page.getByLabel('Cognome')).toBeInViewport();
});

test('the first Tab offers to skip to the content', async ({ page }) => {
  await open(page, '/');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Vai al contenuto' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Prenota 15 minuti gratuiti' })).toBeFocused();
});

test('the phone menu opens, closes with Escape, and closes on a choice', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, '/');
  const toggle = page.getByRole('button', { name: 'Menu' });
  const link = bar(page).getByRole('link', { name: 'VAPT' });
  await expect(link).toBeHidden();

  await toggle.click();
  await expectAccessible(page);
  await link.focus();
  await page.keyboard.press('Escape');
  await expect(toggle).toBeFocused();
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');

  await toggle.click();
  await link.click();
  await expect(page).toHaveURL('/vapt');
  await expect(link).toBeHidden();
});

test('a page whose code cannot be fetched says so, and a reload mends it', async ({ page, allowProblems }) => {
  allowProblems(/ERR_FAILED/, /Failed to fetch dynamically imported module/);
  await open(page, '/');
  await page.route('**/assets/*.js', (route) => route.abort());
  await bar(page).getByRole('link', { name: 'VAPT' }).click();
  const reload = page.getByRole('button', { name: 'Ricarica la pagina' });
  await expect(reload).toBeVisible();

  await page.unrouteAll();
  await reload.click();
  await expect(page).toHaveTitle(/VAPT/);
  await expect(reload).toBeHidden();
});
