import { ROUTES } from '../../shared/rules/routes';
import { expect, expectAccessible, test } from '../support/browser';
import { open, whenReady } from '../support/pages';

const PATHS = ROUTES.filter(({ path, isPrivate }) => !isPrivate && !path.includes(':')).map(({ path }) => path);

const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

test.describe.configure({ mode: 'parallel' });

for (const path of [...PATHS, '/no-such-page']) {
  test(`${path} is accessible in both themes, and fits 320 px in both languages`, async ({ page, allowProblems }) => {
    if (!PATHS.includes(path)) allowProblems(/status of 404 .*no-such-page/);
    await open(page, path);
    await expect(page.locator('link[rel=stylesheet]'), 'the inlined styles are not fetched again').toHaveCount(0);
    await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
    await expectAccessible(page);

    await page.getByRole('radio', { name: 'Chiaro' }).check();
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await overflow(page)).toBe(0);

    await open(page, path === '/' ? '/en' : `/en${path}`);
    await expect(page.locator('html')).toHaveClass('light');
    expect(await overflow(page)).toBe(0);
    await expectAccessible(page);
  });
}

test('the page is hydrated, not drawn a second time', async ({ page }) => {
  await page.addInitScript(() => {
    addEventListener('DOMContentLoaded', () => Object.assign(document.querySelector('h1'), { isFromServer: true }));
  });
  await open(page, '/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveJSProperty('isFromServer', true);
});

test('a first load fetches one language, and no validation or dialog', async ({ page }) => {
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.text()));
  const marksInCode = async () => {
    const code = (await Promise.all(bodies)).join('');
    return ['Invia la richiesta', 'Send the request', 'ZodError', 'radix'].filter((mark) => code.includes(mark));
  };
  await page.goto('/');
  await page.locator('html[data-ready]').waitFor();
  expect(await marksInCode()).toEqual(['Invia la richiesta']);
  // The dialogs follow once the visitor stirs.
  await whenReady(page);
  await expect.poll(marksInCode).toEqual(['Invia la richiesta', 'radix']);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the site can be read and walked', async ({ page }) => {
    await page.goto('/en');
    await expect(page.getByRole('heading', { name: 'One attack, four places to stop it' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Cookie notice' })).toBeHidden();
    await page.getByRole('banner').getByRole('link', { name: 'About us' }).click();
    await expect(page).toHaveURL('/en/about');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  });
});
