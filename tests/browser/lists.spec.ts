import { button, visitorOf } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';

test.use({ siteEnv: {} });

const LEADS = ['Nome;Cognome;Email', ...Array.from({ length: 86 }, (_, n) => `Anna;Rossi ${n + 10};a${n}@example.com`)];

test('a list sorts, keeps its place over a reload, and closes 86 imported leads at once', async ({
  page,
  request,
  signIn,
}) => {
  await visitorOf(request).contact('Luca');
  await signIn(page);
  const file = { name: 'leads.csv', mimeType: 'text/csv', buffer: Buffer.from(LEADS.join('\n')) };
  await expect(await page.request.post('/api/admin/contacts/import', { multipart: { file } })).toBeOK();
  await page.goto('/admin/contacts?status=imported');
  const names = page.getByRole('rowheader');

  await button(page, 'Nome').click();
  await expect(names.first()).toHaveText('Anna Rossi 10');
  await button(page, 'Nome').click();
  await expect(page.getByRole('columnheader', { name: 'Nome' })).toHaveAttribute('aria-sort', 'descending');
  await expect(names.first()).toHaveText('Anna Rossi 95');
  await button(page, 'Mostra altri').click();
  await expect(page).toHaveURL('/admin/contacts?status=imported&sort=-lastName&pages=2');
  await names.nth(70).scrollIntoViewIfNeeded();
  await page.reload();
  await expect(names.nth(70)).toBeInViewport();

  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByLabel('Ordina per').selectOption('Cognome A–Z');
  await expect(names).toHaveCount(50);
  await expect(names.first()).toHaveText('Anna Rossi 10');
  await page.getByLabel('Seleziona Anna Rossi 10').check();
  const bar = page.getByRole('region', { name: 'Righe selezionate' });
  await bar.getByLabel('Seleziona tutte le righe').check();
  await button(page, 'Seleziona tutte (86)').click();
  await expect(bar).toContainText('86 selezionate');
  await button(page, 'Cambia status').click();
  await button(page, 'Chiuso').click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Cambia status' }).click();
  await expect(page.getByRole('cell', { name: 'Chiuso' })).toHaveCount(86);
  await expect(bar).toBeHidden();
});

test('a bulk change names what it refused, and a dismissed call can be put back', async ({ page, request, signIn }) => {
  const send = visitorOf(request);
  await send.booking('Anna', 0);
  await signIn(page);
  await page.goto('/admin/appointments');
  await page.getByLabel('Seleziona Anna Rossi').check();
  async function setStatus(name: string) {
    await button(page, 'Cambia status').click();
    await button(page, name).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Cambia status' }).click();
  }

  await setStatus('Cliente assente');
  await expect(page.getByRole('region', { name: 'Righe selezionate' })).toContainText(/non è cambiata.+Anna Rossi/);
  await setStatus('Completato');
  await expect(page.getByRole('cell', { name: 'Completato' })).toBeVisible();

  await page.goto('/admin');
  await button(page, 'Non serve: Anna Rossi').click();
  await page.getByText('1 chiamata che non richiede un’offerta').click();
  await expect(page.getByRole('heading', { name: 'Chiamate senza offerta' })).toBeHidden();
  await button(page, 'Rimetti in elenco: Anna Rossi').click();
  await expect(page.getByRole('heading', { name: 'Chiamate senza offerta' })).toBeVisible();
});
