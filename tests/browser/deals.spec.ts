import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { button, closeDialog, openDrawer, visitorOf } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';
import { open } from '../support/pages';
import { fixture } from '../support/requests';
import { startSmtp } from '../support/smtp';
import { fillSender } from '../support/visitor';

test.use({ siteEnv: {}, reducedMotion: 'reduce' });

const column = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const card = (page: Page, stage: string, name: string) => column(page, stage).getByRole('link', { name });
const toast = (page: Page, text: string) => page.getByRole('listitem').filter({ hasText: text });

async function inspect(page: Page): Promise<void> {
  await expectAccessible(page);
  expect(await page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
}

test('a deal moves by drag and by keyboard, a slip is undone, and a stale move is refused', async ({
  page,
  request,
  signIn,
  allowProblems,
}) => {
  allowProblems(/status of 409/);
  await visitorOf(request).contact('Anna');
  await signIn(page);
  await page.goto('/admin/deals');
  await card(page, 'Nuove', 'Anna').dragTo(column(page, 'Vinte'));
  await expect(card(page, 'Vinte', 'Anna')).toBeVisible();
  await button(toast(page, 'Ora è in «Vinta»'), 'Annulla').click();
  await expect(toast(page, 'Modifica annullata')).toBeVisible();

  await card(page, 'Nuove', 'Anna').press('Shift+ArrowRight');
  await expect(toast(page, 'Ora è in «Qualificata»')).toBeVisible();
  await expect(card(page, 'Qualificate', 'Anna')).toBeFocused();
  await inspect(page);

  const [{ id }] = await (await page.request.get('/api/admin/deals')).json();
  await page.request.patch(`/api/admin/deals/${id}`, { data: { stage: 'offered', valueCents: 450_000 } });
  await page.keyboard.press('Shift+ArrowLeft');
  await expect(toast(page, 'modificati altrove')).toBeVisible();

  await card(page, 'Offerta inviata', 'Anna').dragTo(column(page, 'Perse'));
  await button(page, 'Prezzo').click();
  await button(page, 'Segna come persa').click();
  await expect(column(page, 'Perse')).toContainText(/4\.500.€.*Anna.*Prezzo/);
  await expect(card(page, 'Perse', 'Anna')).toBeFocused();

  await button(page, 'Elenco').click();
  await page.getByLabel('Fase').selectOption('Perse');
  await expect(page.getByText('Valore totale')).toContainText('4.500');
  await page.getByLabel('Chiuse fino al').fill('2020-01-01');
  await expect(page.getByText('Valore totale')).toHaveText(/totale 0.€/);
  await button(page, 'Mostra tutto').click();
  await expect(page.getByRole('link', { name: 'Anna' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test('a deal is started by hand, planned, moved and dropped', async ({ page, signIn }) => {
    await signIn(page);
    await page.goto('/admin/deals?service=ai');
    await button(page, 'Nuova trattativa').click();
    await fillSender(page.getByRole('dialog'), 'fiera@example.com');
    await page.getByRole('textbox', { name: 'Azienda' }).fill('Cantine Bruni');
    await page.getByRole('dialog').getByLabel('Servizio').selectOption('ai');
    await button(page, 'Apri la trattativa').click();

    const drawer = page.getByRole('dialog', { name: 'Cantine Bruni' });
    await drawer.getByLabel('Prossimo passo').fill('Visita in cantina');
    await drawer.getByLabel('Valore').fill('tanto');
    await button(drawer, 'Salva').click();
    await expect(drawer.getByText('Scrivi un importo')).toBeVisible();
    await inspect(page);
    await closeDialog(drawer);
    await openDrawer(page, 'Cantine Bruni');
    await drawer.getByLabel('Valore').fill('8.000');
    await button(drawer, 'Domani').click();
    await expect(button(drawer, 'Fatto')).toBeVisible();
    await closeDialog(drawer);
    await expect(column(page, 'Nuove')).toContainText(/8\.000.€.*Visita in cantina/);

    await button(page, 'Sposta Cantine Bruni').click();
    await button(page, 'Qualificata').click();
    await expect(button(page, 'Annulla')).toBeVisible();
    await button(page, '1 Qualificate').click();
    await openDrawer(page, 'Cantine Bruni');
    await button(drawer, 'Scarta la trattativa').click();
    await expect(button(drawer, 'Ripristina')).toBeVisible();
    await closeDialog(drawer);
    await expect(button(page, '0 Qualificate')).toBeVisible();
    await expect(button(page, '0 Perse')).toBeVisible();
  });
});

test('a VAPT lead goes from the form to a signed copy, and nobody moves its deal', async ({ page, startSite }) => {
  test.slow();
  const email = 'acquisti@officine-neri.example';
  const smtp = await startSmtp();
  const site = await startSite({ SMTP_URL: smtp.url });
  await open(page, `${site.url}/vapt`);
  const form = page.getByRole('form', { name: 'Descrivi il test che ti serve' });
  await form.getByLabel('App mobili').check();
  await fillSender(form, email);
  await form.getByLabel('Azienda').fill('Officine Neri');
  await button(form, 'Chiedi un preventivo').click();
  await expect(page.getByRole('heading', { name: 'Richiesta ricevuta' })).toBeVisible();

  await site.signIn(page);
  await page.goto(`${site.url}/admin/deals`);
  await expect(column(page, 'Nuove')).toContainText(/Officine Neri.*VAPT.*Rispondere alla richiesta/);
  await (await openDrawer(page, 'Officine Neri')).getByRole('link', { name: 'Nuova offerta' }).click();
  for (const [index, price] of ['1.200', '3.000', '600'].entries()) {
    await page
      .getByRole('group', { name: `Voce ${index + 1}` })
      .getByLabel('Prezzo')
      .fill(price);
  }
  await button(page, 'Invia l’offerta').click();
  await button(page, 'Invia').click();
  await expect(page.getByRole('heading', { name: /^Offerta \d{4}-001/ })).toBeVisible();
  await page.getByRole('tab', { name: 'Trattative' }).click();
  await expect(column(page, 'Offerta inviata')).toContainText(/4\.800.€.*Officine Neri.*Scadenza dell’offerta/);

  const links = () => smtp.to(email).flatMap((mail) => mail.links.filter((url) => url.includes('/offer/')));
  await expect.poll(links).not.toEqual([]);
  await page.goto(links()[0]);
  await expect(page.getByRole('main')).toContainText(/app mobili/i);
  await button(page, 'Accetta l’offerta').click();
  await button(page, 'Conferma e accetta').click();
  await expect(page.getByRole('heading', { name: 'Manca solo la firma' })).toBeVisible();
  const signed = fixture('cv.pdf');
  await page.locator('[type=file]').setInputFiles({ name: 'firmata.pdf', mimeType: 'application/pdf', buffer: signed });
  await expect(page.getByRole('heading', { name: 'Copia firmata ricevuta' })).toBeVisible();

  await page.goto(`${site.url}/admin/deals`);
  await expect(column(page, 'Vinte')).toContainText(/4\.800.€.*Officine Neri/);
  await (await openDrawer(page, 'Officine Neri')).getByRole('link', { name: /^Offerta \d{4}-001/ }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Scarica .*firmata/ }).click();
  expect(await readFile(await (await download).path())).toEqual(signed);
  await smtp.down();
});
