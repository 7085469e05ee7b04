import type { Route } from '@playwright/test';
import { closeDialog, openDrawer, openTab, visitorOf } from '../support/admin';
import { expect, test } from '../support/browser';
import { startProvider } from '../support/oidc-provider';
import { open, stopClock } from '../support/pages';
import { expectAccessibleInBothThemes, expectToast } from '../support/visitor';

test('a signed-out admin is sent to sign in, and then to the request that they were after', async ({
  page,
  site,
  request,
  allowProblems,
}) => {
  allowProblems(/status of 401 .*login\/link/);
  // Signing out can overtake a read that the admin has just started.
  allowProblems(/status of 401 .*\/api\/admin\//);
  const id = await visitorOf(request).contact('Collegata');
  await page.goto(`/admin/contacts?id=${id}`);
  await expect(page.getByText('Accesso Richiesto', { exact: true })).toBeVisible();
  await expect(page).toHaveURL('/login');
  await expect(page.getByText('bastione login-link')).toBeVisible();

  const link = (await site.cli('login-link')).stdout.trim();
  await page.goto(link);
  await closeDialog(page.getByRole('dialog', { name: 'Collegata Rossi' }));
  await expect(page).toHaveURL('/admin/contacts');

  await page.getByRole('link', { name: 'Esci' }).click();
  await expect(page).toHaveURL('/');
  expect((await page.request.get('/api/admin/contacts')).status()).toBe(401);

  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('Il link è scaduto o è già stato usato.');
  await expect(page).toHaveURL('/login');
  await expectAccessibleInBothThemes(page);
});

for (const [answer, delay, address] of [
  [{ status: 401 }, 1000, '/login'],
  [{ json: { email: 'ospite@example.com', isAdmin: false } }, 2000, '/'],
] as const) {
  test(`whoever may not enter is sent to ${address} after ${delay} ms`, async ({ page }) => {
    await page.clock.install();
    const asked = new Promise<Route>((resolve) => page.route('**/api/auth/user', resolve, { times: 1 }));
    await open(page, '/admin');
    const route = await asked;
    await stopClock(page);
    await route.fulfill(answer);
    await expect(async () => {
      await page.clock.runFor(1);
      expect(await page.getByRole('main').textContent()).toMatch(/Ti portiamo|Non hai i permessi/);
    }).toPass();
    await page.clock.runFor(delay - 50);
    await expect(page).toHaveURL('/admin');
    await page.clock.runFor(50);
    await expect(page).toHaveURL(address);
  });
}

test('a session that ends in mid-work empties the page, and signing in brings the note back', async ({
  page,
  site,
  request,
  signIn,
  allowProblems,
}) => {
  allowProblems(/status of 401/);
  const id = await visitorOf(request).contact('Scaduta');
  await signIn(page);
  await openTab(page, 'Contatti');
  const drawer = await openDrawer(page, 'Scaduta Rossi');
  await page.context().clearCookies();
  await drawer.getByLabel('Note interne').fill('Richiamare lunedì');
  const expired = page.getByRole('heading', { name: 'La sessione è terminata' });
  await expect(expired).toBeVisible();
  expect(await page.content()).not.toMatch(/Scaduta Rossi|Richiamare/);

  await signIn(await page.context().newPage());
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(expired).toBeHidden();
  await expect(drawer.getByLabel('Note interne')).toHaveValue('Richiamare lunedì');
  await drawer.getByLabel('Note interne').press('End');
  await drawer.getByLabel('Note interne').press('.');
  await expect(drawer.getByText('Note salvate')).toBeVisible();
  expect(await site.sql('select notes from contact_requests where id = $1', [id])).toEqual([
    { notes: 'Richiamare lunedì.' },
  ]);
});

test('with a provider, only the admin’s verified address gets in', async ({ page, startSite, origins }) => {
  const site = await startSite();
  const provider = await startProvider(site.url);
  origins.add(provider.env.OIDC_ISSUER);
  await site.restart(provider.env);
  const signInButton = page.getByRole('link', { name: 'Accedi con l’account aziendale' });

  provider.state.account = { email: 'admin@example.com', email_verified: false };
  await page.goto(`${site.url}/login`);
  await signInButton.click();
  await expect(page.getByRole('alert')).toContainText('sia verificato');

  provider.state.account = { email: 'ospite@example.com', email_verified: true };
  await signInButton.click();
  await expectToast(page, 'Accesso Negato', 'Non hai i permessi per accedere a questa sezione.');
  await expect(page.getByRole('tab')).toHaveCount(0);
  await expect(page).toHaveURL(`${site.url}/`);

  provider.state.account = { email: 'Admin@example.com', email_verified: true };
  await page.goto(`${site.url}/api/login`);
  await expect(page.getByRole('tab')).toHaveCount(7);
  provider.stop();
});

test('a public site’s sign-in page shows no commands', async ({ page, startSite }) => {
  const site = await startSite({ PUBLIC_URL: 'http://www.example.com', ADMIN_EMAIL: 'anna@example.com' });
  await page.goto(`${site.url}/login`);
  await expect(page.getByText('chiedilo a chi gestisce il server')).toBeVisible();
  await expect(page.getByText('login-link')).toHaveCount(0);
});
