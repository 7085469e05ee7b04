import { openDrawer, openTab, visitorOf } from '../support/admin';
import { expect, test } from '../support/browser';
import { launchOptions } from '../support/chromium';

// Playwright turns off the cache from which a real browser shows a page again on Back.
test.use({ launchOptions: { ...launchOptions(), ignoreDefaultArgs: ['--disable-back-forward-cache'] } });

test('signing out empties the history and the other tabs, unsaved notes included', async ({
  page,
  request,
  signIn,
  allowProblems,
}) => {
  allowProblems(/status of 401/, /ERR_FAILED/);
  await visitorOf(request).contact('Riservata');
  await signIn(page);
  await openTab(page, 'Contatti');
  await expect(page.getByRole('link', { name: 'Riservata Rossi' })).toBeVisible();

  const other = await page.context().newPage();
  await other.route('**/status', (route) => route.abort());
  await other.goto(page.url());
  await (await openDrawer(other, 'Riservata Rossi')).getByLabel('Note interne').fill('Nota mai salvata');
  other.on('dialog', (dialog) => dialog.dismiss());

  await page.getByRole('link', { name: 'Esci' }).click();
  await expect(page).toHaveURL('/');
  await expect(other).toHaveURL('/login');
  expect(await other.content()).not.toMatch(/Riservata Rossi|mai salvata/);

  // Deferred, so that the call answers before the page goes away.
  await page.evaluate(() => void setTimeout(() => history.back(), 50));
  await expect.poll(() => page.evaluate(() => location.pathname).catch(() => '')).toBe('/login');
  expect(await page.content()).not.toContain('Riservata Rossi');
});
