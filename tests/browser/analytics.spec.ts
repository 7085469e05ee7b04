import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/browser';

test.use({ siteEnv: {} });

const viewed = (page: Page, action: () => Promise<unknown>) =>
  Promise.all([page.waitForResponse('**/api/analytics/visits'), action()]);

const accept = (page: Page) => viewed(page, () => page.getByRole('button', { name: 'Accetta tutti' }).click());

const goTo = (page: Page, path: string) => page.getByRole('contentinfo').locator(`a[href="${path}"]`).first().click();

/** The same tab becomes somebody else's browser. */
async function newVisitor(page: Page, address: string) {
  await page.goto('/robots.txt');
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await page.context().clearCookies();
  await page.goto(address);
}

function analyticsCalls(page: Page) {
  const calls: string[] = [];
  page.on(
    'request',
    (request) => /\/api\/(analytics|consent)|tracker/.test(request.url()) && calls.push(request.url()),
  );
  return calls;
}

test('known visits, with and without consent, give exact figures on the dashboard', async ({ page, site, signIn }) => {
  test.slow();
  const calls = analyticsCalls(page);
  const figure = (name: string) => page.getByRole('term').getByText(name, { exact: true }).locator('+ dd');
  const part = (name: string) => page.getByRole('region', { name, exact: true });

  await test.step('one refuses, and leaves no trace', async () => {
    await page.goto('/');
    await page.getByRole('button', { name: 'Solo necessari' }).click();
    await goTo(page, '/ai');
    await expect(page).toHaveURL('/ai');
    expect(calls).toEqual([]);
  });

  await test.step('one comes from a campaign, consents on the second page, tries the configurator and writes', async () => {
    await newVisitor(page, '/vapt?utm_source=linkedin&utm_campaign=nis2&email=secret');
    await page.getByRole('banner').locator('a[href^="/soc"]').first().click();
    await page.getByRole('tab', { name: 'Configuratore' }).waitFor();
    await accept(page);
    await page.getByRole('tab', { name: 'Configuratore' }).click();
    await page.getByRole('checkbox', { name: /Sicurezza DNS/ }).press('Space');
    await viewed(page, () => page.getByRole('banner').locator('a[href="/"]').first().click());
    const form = page.locator('#contact');
    await form.getByLabel('Nome', { exact: true }).fill('Anna');
    await form.getByLabel('Cognome').fill('Esempi');
    await form.getByLabel('Email').fill('anna@example.com');
    await form.getByLabel('Servizio').selectOption('soc');
    await Promise.all([page.waitForResponse('**/api/contact'), form.getByLabel('Email').press('Enter')]);
  });

  await test.step('one opens the calendar, withdraws consent, and is followed no further', async () => {
    await newVisitor(page, '/');
    await accept(page);
    await page
      .getByRole('banner')
      .getByRole('button', { name: /Prenota/ })
      .first()
      .click();
    await page.getByRole('dialog').press('Escape');
    await page.getByRole('contentinfo').getByRole('button', { name: 'Preferenze cookie' }).click();
    await page.getByRole('switch', { name: 'Statistiche' }).press('Space');
    await Promise.all([
      page.waitForResponse('**/api/consent'),
      page.getByRole('button', { name: 'Salva le preferenze' }).click(),
    ]);
    calls.length = 0;
    await goTo(page, '/ai');
    await expect(page).toHaveURL('/ai');
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]))).not.toMatch(
      /analytics-/,
    );
    expect(calls).toEqual([]);
  });

  await signIn(page);
  await expect(figure('Pagine viste')).toHaveText('3');
  await page.getByRole('link', { name: 'Apri le statistiche' }).click();
  const expected = {
    Visitatori: '2',
    Visite: '2',
    'Pagine viste': '3',
    Richieste: '1',
    'Tasso di conversione': '50%',
    'Frequenza di rimbalzo': '50%',
    'Utenti attivi': '2',
  };
  for (const [name, value] of Object.entries(expected)) await expect(figure(name)).toHaveText(value);
  await expect(part('Campagne').getByRole('row', { name: 'nis2 LinkedIn' }).getByRole('cell')).toHaveText([
    '1',
    '0%',
    '1',
    '100,00%',
  ]);
  await expect(part('Pagine di ingresso').getByRole('rowheader')).toHaveText(['/', '/soc']);
  await expect(part('Percorso del preventivo').getByRole('listitem')).toHaveText([/ 1 100%/, / 1 100%/, / 0 0%/]);
  await expect(part('Percorso di prenotazione').getByRole('listitem')).toHaveText([/ 1 100%/, / 0 0%/, / 0 0%/]);
  await expect(part('Dispositivi').getByRole('listitem')).toHaveText(['Computer 2 100%']);
  await expect(part('Contatti per servizio')).toContainText(/Stima: valore medio di 500\s€/);
  await expectAccessible(page);

  const chart = page.getByRole('slider', { name: 'Visite nel tempo' });
  await expect(chart).toHaveAttribute('aria-valuetext', /: 2$/);
  await chart.press('Home');
  await expect(chart).toHaveAttribute('aria-valuetext', /: 0$/);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'CSV: Campagne' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain('nis2;LinkedIn;1;0;1;100');

  expect(await site.sql('select analytics from consent_records order by created_at')).toEqual(
    [true, true, false].map((analytics) => ({ analytics })),
  );
  expect(
    await site.sql(`select page from site_visits where time_on_page is not null order by timestamp limit 1`),
  ).toEqual([{ page: '/soc' }]);
});

test('an empty tab says so, keeps its period in the address, and says how a sync went', async ({
  page,
  signIn,
  allowProblems,
}) => {
  await signIn(page);
  await page.goto('/admin/analytics');
  for (const text of [
    'Nessun dato analytics disponibile',
    'Nessun dato dispositivi/browser disponibile',
    'Dati di trend non disponibili',
  ]) {
    await expect(page.getByText(text).first()).toBeVisible();
  }
  await page.getByRole('combobox', { name: 'Periodo' }).selectOption('7');
  await expect(page).toHaveURL(/from=.+&to=/);

  await page.getByLabel('Dal', { exact: true }).fill('2010-01-01');
  await expect(page.getByLabel('Dal', { exact: true })).toHaveAccessibleDescription(/al massimo dieci anni.+restano/);

  const sync = page.getByRole('button', { name: 'Sincronizza analytics' });
  await sync.click();
  await expect(page.getByText('Sincronizzazione completata', { exact: true })).toBeVisible();
  allowProblems(/status of 503/);
  await page.route('**/api/admin/analytics/realtime', (route) => route.fulfill({ status: 503, json: {} }));
  await sync.click();
  await expect(page.getByText('Impossibile aggiornare i dati analytics.', { exact: true })).toBeVisible();
});

test('a campaign survives a reload and a new tab; a switch of language and a sign-out are not views', async ({
  page,
  context,
  site,
  signIn,
  allowProblems,
}) => {
  // Signing out can overtake a read that the admin has just started.
  allowProblems(/status of 401 .*\/api\/admin\//);
  const tags = '?utm_source=linkedin&utm_campaign=nis2';
  await page.goto(`/${tags}&email=secret`);
  await goTo(page, `/vapt${tags}`);
  await expect(page).toHaveTitle(/VAPT/);
  await page.reload();
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', /\/vapt$/);
  await expect(page.getByRole('contentinfo').locator(`a[href="/ai${tags}"]`)).toBeVisible();
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie])).toEqual([0, 0, '']);
  await page.close();

  const tab = await context.newPage();
  await tab.goto(`/ai${tags}`);
  await accept(tab);
  await tab.getByRole('link', { name: 'EN, English' }).click();
  await viewed(tab, () => goTo(tab, '/en/soc'));
  await tab.getByRole('link', { name: 'IT, Italiano' }).click();

  await signIn(tab);
  await tab.getByText('Esci', { exact: true }).click();
  await expect(tab).toHaveURL('/');
  await tab.locator('html[data-ready]').waitFor();
  await viewed(tab, () => goTo(tab, '/about'));
  await expect
    .poll(() => site.sql('select source, campaign, pages from visits'))
    .toEqual([{ source: 'linkedin', campaign: 'nis2', pages: ['/ai', '/en/soc', '/about'] }]);
});
