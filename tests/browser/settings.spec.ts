import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { openSection } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';

test.use({ siteEnv: {} });

const panels = (page: Page) => page.getByRole('navigation', { name: /^Pagine di/ });
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

async function open(page: Page, name: string) {
  await panels(page).getByRole('link', { name, exact: true }).click();
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
}

async function save(page: Page) {
  await expect(page.getByText('Modifiche non salvate')).toBeVisible();
  await page.getByRole('button', { name: 'Salva', exact: true }).click();
  await expect(page.getByText('Modifiche non salvate')).toBeHidden();
}

/** The HTML that a new visitor gets, which follows a change within a few seconds. */
const served = (page: Page, path: string) =>
  expect.poll(async () => (await page.request.get(path)).text(), { timeout: 5000 });

test('company data and prices are checked, kept while unsaved, and reach the site', async ({ page, signIn }) => {
  await signIn(page);
  await openSection(page, 'Impostazioni');
  await field(page, 'Marchio').fill('Rocca & Figli');
  await field(page, 'Partita IVA').fill('12345678901');
  await field(page, 'Capitale sociale versato (€)').fill('2.500.000');
  await page.getByRole('button', { name: 'Salva', exact: true }).click();
  await expect(field(page, 'Partita IVA')).toBeFocused();
  await expect(field(page, 'Partita IVA')).toHaveAccessibleDescription(/^Servono 11 cifre/);
  await expectAccessible(page);

  await open(page, 'Prezzi e IVA');
  await field(page, 'Attivazione (€)').fill('1');
  await page.getByRole('button', { name: 'Annulla le modifiche' }).click();
  await expect(field(page, 'Attivazione (€)')).toHaveValue('50,00');
  await field(page, 'Prezzo annuo per endpoint (€)').fill('1.199,5');
  await field(page, 'Aliquota IVA (%)').fill('10,5');
  await save(page);
  await expect(field(page, 'Prezzo annuo per endpoint (€)')).toHaveValue('1.199,50');

  await open(page, 'Azienda');
  await expect(field(page, 'Marchio')).toHaveValue('Rocca & Figli');
  await field(page, 'Partita IVA').fill('IT12345678903');
  await save(page);
  await expect(page.getByRole('banner')).toContainText('Rocca & Figli');

  const { pricing, company } = await (await page.request.get('/api/site')).json();
  expect(pricing).toEqual({ activationCents: 5000, endpointYearCents: 119_950, vatPercent: 10.5 });
  expect(company.paidUpCapitalCents).toBe(250_000_000);
  await served(page, '/').toContain('P.IVA 12345678903');
  await page.goto('/');
  await expect(page.getByRole('main')).toContainText('1.199,50');
});

test('lists, figures and retention periods reach their pages', async ({ page, signIn }) => {
  await signIn(page);
  await page.goto('/admin/settings/certifications');
  const row = (number: number) => page.getByRole('group', { name: `Certificazione ${number}`, exact: true });
  await row(1).getByRole('button', { name: 'Rimuovi' }).click();
  await page.getByRole('button', { name: 'Aggiungi una certificazione' }).click();
  for (const label of ['Nome', 'Ente che la rilascia', 'Descrizione', 'Livello', 'Ambito']) {
    await row(6).getByLabel(label, { exact: true }).fill(`${label} di prova`);
  }
  await row(6).getByRole('button', { name: 'Sposta su' }).click();
  await save(page);

  await open(page, 'Tappe');
  for (let left = 4; left > 0; left--) await page.getByRole('button', { name: 'Rimuovi' }).first().click();
  await save(page);
  await expectAccessible(page);
  await open(page, 'Cifre del sito');
  await field(page, 'Clienti della piattaforma').fill('777K+');
  await save(page);
  await openSection(page, 'Impostazioni');
  await open(page, 'Conservazione dei dati');
  await field(page, 'Candidature (mesi)').fill('6');
  await save(page);

  await served(page, '/privacy').toContain('6 mesi, curriculum compreso');
  await served(page, '/partnership').toContain('777K+');
  await served(page, '/about').not.toContain('>Le tappe');
  await page.goto('/en/certifications');
  const certificates = page.locator('#certificates').getByRole('article');
  await expect(certificates).toContainText(['CEH', 'CISSP', 'ISO', 'CySA+', 'Descrizione di prova', 'Google']);

  await test.step('with no certification listed, their page claims none', async () => {
    const count = page.getByRole('term').filter({ hasText: /^certifications$/ });
    await expect(count).toBeVisible();
    await page.request.put('/api/admin/settings/certifications', { data: { items: [] } });
    await served(page, '/en/certifications').toContain('>What the team knows.');
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('What the team knows.');
    await expect(count).toHaveCount(0);
  });
});

test('a logo is uploaded, shown in its own space, and removed', async ({ page, signIn, allowProblems }) => {
  allowProblems(/status of 415/);
  async function choose(buffer: Buffer) {
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Carica un logo' }).click();
    await (await chooser).setFiles({ name: 'logo.webp', mimeType: 'image/webp', buffer });
  }
  await signIn(page);
  await page.goto('/admin/settings/logo');
  await choose(Buffer.from('not a picture'));
  await expect(page.getByText('carica un’immagine PNG, JPEG o WebP').first()).toBeVisible();
  await choose(
    await sharp({ create: { width: 1500, height: 300, channels: 3, background: '#c03' } })
      .webp()
      .toBuffer(),
  );
  await page.getByLabel('Mostra il marchio accanto').uncheck();
  await save(page);
  await expectAccessible(page);

  await served(page, '/').toMatch(/"logo":"[^"]+\/api\/logo\/\w+\/large\.png"/);
  await page.goto('/');
  const logo = page.getByRole('banner').getByRole('link', { name: 'Bastione' }).locator('img');
  await expect(logo).toHaveJSProperty('naturalWidth', 320);
  await expect(logo).toHaveAttribute('width', '160');
  expect(await logo.boundingBox()).toMatchObject({ width: 160, height: 32 });
  await expect(page.getByRole('contentinfo').locator('img')).toHaveCount(1);

  await page.setViewportSize({ width: 1024, height: 768 });
  await expect(page.getByRole('banner').getByRole('button', { name: 'Prenota' })).toBeInViewport({ ratio: 1 });

  await page.goto('/admin/settings/logo');
  await page.getByRole('button', { name: 'Rimuovi il logo' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Rimuovi il logo' }).click();
  await expect(page.locator('img')).toHaveCount(0);
});

test('the launch checklist leads to each setting, and takes and returns confirmations', async ({ page, signIn }) => {
  await signIn(page);
  const checklist = page.getByRole('region', { name: 'Prima di pubblicare il sito' });
  await expect(checklist).toContainText('0 su 15');
  await checklist.getByRole('link', { name: 'Partita IVA' }).click();
  await field(page, 'Partita IVA').fill('12345678903');
  await save(page);

  await openSection(page, 'Richieste');
  await checklist.getByText('Altre 11 cose da fare').click();
  await checklist.getByRole('button', { name: 'Il consulente li ha approvati' }).click();
  await expect(checklist).toContainText('2 su 15');
  await checklist.getByRole('link', { name: 'Server di posta' }).click();
  await expect(page.getByText('SMTP_URL=')).toBeVisible();

  await open(page, 'Prima di pubblicare');
  await page.getByRole('button', { name: 'Riapri' }).click();
  await expect(page.getByRole('main').getByRole('listitem').filter({ hasText: 'Testi legali' })).toContainText(
    'Da fare',
  );
  await expectAccessible(page);
});
