import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/browser';
import { pdfPages } from '../support/offers';
import { SENDER } from '../support/requests';
import { startSmtp } from '../support/smtp';

test.use({ reducedMotion: 'reduce', viewport: { width: 360, height: 740 } });

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const line = (page: Page, position: number) => page.getByRole('group', { name: `Voce ${position}` });

async function inspect(page: Page): Promise<void> {
  await expectAccessible(page);
  expect(await page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
}

test('a quote request becomes an offer that its customer accepts, on a phone', async ({ page, startSite }) => {
  test.slow();
  const smtp = await startSmtp();
  const site = await startSite({ SMTP_URL: smtp.url });
  const data = { ...SENDER, language: 'en', endpoints: 25, selectedModules: [{ id: 'dns' }] };
  const { id } = await (await page.request.post(`${site.url}/api/soc-quotes`, { data })).json();
  await site.signIn(page);
  await page.goto(`${site.url}/admin/quotes?id=${id}`);
  await page.getByRole('link', { name: 'Prepara un’offerta' }).click();
  await expect(page.getByText('5.398,50 €')).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Offerte' })).toHaveAttribute('aria-selected', 'true');
  await inspect(page);

  await line(page, 2).getByLabel('Sconto').fill('10');
  const download = page.waitForEvent('download');
  await press(page, 'Anteprima PDF');
  expect((await pdfPages(await readFile(await (await download).path())))[0]).toContain('€3,987.50');
  await press(page, 'Invia l’offerta');
  await expect(page.getByRole('dialog')).toContainText(
    new RegExp(`${SENDER.email}.*Valida fino al.*chiede 437,50.€ in meno`),
  );
  await press(page, 'Invia');
  await expect(page.getByRole('heading', { name: /^Offerta \d{4}-001/ })).toBeVisible();
  await inspect(page);
  const adminUrl = page.url();

  const links = () => smtp.to(SENDER.email).flatMap((mail) => mail.links.filter((url) => url.includes('/offer/')));
  await expect.poll(links).not.toEqual([]);
  await page.goto(links()[0]);
  await expect(page.getByRole('heading', { name: 'SOC service for 25 endpoints' })).toBeVisible();
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  await inspect(page);
  await press(page, 'Accept the offer');
  await page.getByLabel('A note for us').fill('From April');
  await press(page, 'Confirm and accept');
  await expect(page.getByRole('heading', { name: 'Offer accepted' })).toBeFocused();

  await page.goto(adminUrl);
  await expect(page.getByText('From April')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Vinta' })).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'Vinta');
  await press(page, 'Annulla l’esito');
  await page
    .getByRole('dialog', { name: 'Annullare l’esito?' })
    .getByRole('button', { name: 'Annulla l’esito' })
    .click();
  await press(page, 'Nuova revisione');
  await expect(page.getByRole('heading', { name: /-001 rev\. 2/ })).toBeVisible();
  await smtp.down();
});

test('a blank draft keeps what was typed through a mistake and a change in another tab', async ({
  page,
  signIn,
  allowProblems,
}) => {
  allowProblems(/status of 409/);
  await signIn(page);
  await page.goto('/admin/offers');
  await page.getByRole('link', { name: 'Nuova offerta' }).click();
  await press(page, 'Invia l’offerta');
  await expect(page.getByLabel('Nome', { exact: true })).toBeFocused();
  await expect(page.getByText('Aggiungi almeno una voce.')).toBeVisible();

  await page.getByLabel('Oggetto').fill('Test del perimetro');
  await press(page, 'Aggiungi una voce');
  await line(page, 1).getByLabel('Prezzo').fill('1,200');
  await line(page, 1).getByLabel('Quantità').fill('2,5');
  await expect(page.getByText('Prezzo: scrivi un numero come 1.250,00')).toBeVisible();
  await page.getByRole('link', { name: 'Tutte le offerte' }).click();
  await expect(page.getByRole('link', { name: 'Nuova offerta' })).toBeVisible();
  await page.goBack();
  await expect(line(page, 1).getByLabel('Prezzo')).toHaveValue('1,200');
  await expect(line(page, 1).getByLabel('Prezzo')).toHaveAttribute('aria-invalid', 'true');
  await line(page, 1).getByLabel('Prezzo').fill('1.200');
  await expect(page.getByText('3.660,00 €')).toBeVisible();
  await expect(page.getByText('Bozza salvata')).toBeVisible();

  const path = `/api${new URL(page.url()).pathname}`;
  const stored = async () => (await page.request.get(path)).json();
  await page.request.put(path, { data: { ...(await stored()), title: 'Da un’altra scheda' } });
  await page.getByLabel('Oggetto').fill('Da questa scheda');
  await page.getByRole('button', { name: 'Tieni questa' }).press('Enter');
  await expect.poll(stored).toMatchObject({ title: 'Da questa scheda', netCents: 300_000 });

  await press(page, 'Elimina la bozza');
  await press(page, 'Elimina');
  await expect(page).toHaveURL(/\/admin\/offers$/);
});
