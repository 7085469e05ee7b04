import { readFile } from 'node:fs/promises';
import { button, openSection, visitorOf } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';
import { expectAccessibleInBothThemes } from '../support/visitor';
import { unzip } from '../support/zip';

test.use({ siteEnv: {}, permissions: ['clipboard-read', 'clipboard-write'], viewport: { width: 360, height: 740 } });

test('on a phone, the owner logs a request, hands over a copy, erases and copies the receipt', async ({
  page,
  request,
  signIn,
  site,
}) => {
  const visitor = visitorOf(request);
  await visitor.contact('zelda');
  await visitor.quote('zelda');
  await visitor.booking('zelda', 0);
  await visitor.application('zelda');
  const urls: string[] = [];
  page.on('request', (sent) => urls.push(sent.url()));
  page.on('framenavigated', (frame) => urls.push(frame.url()));
  await signIn(page);

  await openSection(page, 'Impostazioni');
  await page.getByRole('combobox', { name: /Impostazioni/ }).selectOption('Privacy');
  await page.getByLabel('Indirizzo email').fill('Zelda@Example.com');
  await button(page, 'Cerca').click();
  await page.getByText('Richieste di contatto').click();
  await expect(page.getByText('Circa 40 PC.', { exact: true })).toBeVisible();
  await expectAccessibleInBothThemes(page);

  await button(page, 'Registra una richiesta').click();
  await page.getByLabel('Che cosa chiede').selectOption('Cancellazione');
  await page.getByLabel('Ricevuta il').fill('2026-02-10');
  await expect(page.getByText('Scadenza: 10 marzo 2026')).toBeVisible();
  await button(page, 'Registra').click();
  await expect(page.getByRole('table', { name: 'Da evadere' })).toContainText('Scaduta');

  await page.goto('/admin');
  await page.getByRole('link', { name: /zelda@example.com scaduta/ }).click();
  await button(page, 'Mostra i dati').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Scarica la copia').click()]);
  const files = await unzip(await readFile(await download.path()));
  expect(Object.keys(files)).toEqual(['leggimi.html', 'dati.json', 'cv/1-cv.pdf']);
  await expect(page.getByRole('table', { name: 'Da evadere' })).toContainText('Da consegnare');
  await button(page, 'Segna come consegnata').click();
  await button(page, 'Sì, l’ha ricevuta').click();
  await expect(page.getByRole('table', { name: 'Richieste chiuse' })).toContainText('Evasa');

  await button(page, 'Cancella i dati').click();
  const dialog = page.getByRole('dialog', { name: 'Cancellare tutti i dati?' });
  await expect(dialog).toContainText('L’appuntamento in programma è annullato.');
  await button(dialog, 'Cancella per sempre').click();
  await expect(dialog.getByText('L’indirizzo non corrisponde.')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type('zelda@example.com');
  await page.keyboard.press('Enter');

  await page.getByLabel('Lingua della ricevuta').selectOption('English');
  await button(page, 'Copia la ricevuta').click();
  await expect(page.getByText('Copiata negli appunti')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/received on 10 February 2026.*- CVs: 1/s);
  await expectAccessible(page);
  expect(await site.sql('select email from people union all select email from job_applications')).toEqual([]);
  expect([...urls, site.output()].join()).not.toMatch(/zelda/i);

  await page.goto('about:blank');
  await page.setContent(String(files['leggimi.html']));
  await expect(page.getByRole('link', { name: 'cv/1-cv.pdf' })).toHaveAttribute('href', 'cv/1-cv.pdf');
  await expectAccessible(page);
});

test('a second search finds what is new, and an erasure asks about a former address', async ({
  page,
  request,
  signIn,
  site,
}) => {
  await signIn(page);
  await page.goto('/admin/privacy');
  await page.getByLabel('Indirizzo email').fill('giusto@example.com');
  await button(page, 'Cerca').click();
  await expect(page.getByText('Nessun dato è conservato')).toBeVisible();

  const visitor = visitorOf(request);
  await visitor.quote('refuso');
  await visitor.application('refuso');
  await site.sql(`update people set email = 'giusto@example.com', former_emails = '["refuso@example.com"]'
    where email = 'refuso@example.com'`);
  await button(page, 'Cerca').click();
  await expect(page.getByRole('group', { name: 'refuso@example.com' })).toContainText('Candidature: 1');
  await expectAccessible(page);

  await button(page, 'Cancella i dati').click();
  await page.getByLabel('Per confermare, riscrivi l’indirizzo').fill('giusto@example.com');
  await button(page, 'Cancella per sempre').click();
  await expect(page.getByText('Scegli se cancellarli o lasciarli.')).toBeVisible();
  await page.getByLabel('Dati sull’indirizzo precedente').selectOption('Cancella anche questi');
  await button(page, 'Cancella per sempre').click();
  await expect(page.getByText('- CV: 1')).toBeVisible();
  expect(await site.sql(`select from job_applications where email = 'refuso@example.com'`)).toEqual([]);
});
