import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from '../support/browser';

test.use({ siteEnv: {} });

test('the owner imports a spreadsheet, settles what it leaves open, and exports what a search finds', async ({
  page,
  signIn,
}) => {
  await signIn(page);
  await page.goto('/admin/contacts');
  const dialog = page.getByRole('dialog', { name: 'Importa contatti' });

  await page.getByRole('button', { name: 'Importa' }).click();
  await dialog.getByLabel('File dei contatti').setInputFiles('tests/fixtures/leads-italian-excel.csv');
  await expect(dialog).toContainText('Società Caffè; Figli · SOC gestito · 3 novembre 2026');
  await dialog.getByRole('button', { name: 'Importa 3 contatti' }).click();
  await expect(page.getByRole('link', { name: 'José Müller' })).toBeVisible();

  const rows = [
    'First name,Last name,Contact,Service,Date',
    'José,Müller,jose@example.net,,2026-09-30',
    'Ugo,Bruni,ugo@example.com,AI,02/03/2026',
    'Eva,Neri,eva,AI,',
  ];
  await page.getByRole('button', { name: 'Importa' }).click();
  await dialog
    .getByLabel('File dei contatti')
    .setInputFiles({ name: 'leads.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });
  await expect(dialog).toContainText('Manca la colonna dell’email');
  await dialog.getByLabel('Contact', { exact: true }).selectOption('email');
  await dialog.getByLabel('Ordine delle date').selectOption('day-first');
  await test.step('Back keeps the file and the choices', async () => {
    await page.goBack();
    await expect(dialog).toBeHidden();
    await page.getByRole('button', { name: 'Importa' }).click();
    await expect(dialog.getByLabel('File dei contatti')).toHaveValue(/leads\.csv$/);
  });
  await expect(dialog).toContainText('2 marzo 2026');
  await expect(dialog).toContainText('Riga 4Email non valida («eva»)');
  await expect(dialog).toContainText('jose@example.net è già tra i contatti');
  await expect(dialog.getByRole('button', { name: 'Importa 1 contatto' })).toBeDisabled();
  await expectAccessible(page);
  await dialog.getByLabel('Importa le altre righe').check();
  await dialog.getByRole('button', { name: 'Importa 1 contatto' }).click();
  await expect(page.getByRole('link', { name: 'Ugo Bruni' })).toBeVisible();

  await expect(
    page.getByText('1 nuovo contatto, 1 duplicato saltato, 1 riga con problemi saltata').first(),
  ).toBeVisible();

  await page.getByRole('button', { name: 'Importa' }).click();
  await expect(dialog.getByLabel('File dei contatti')).toHaveValue('');
  const buffer = Buffer.from('Nominativo;Email\nMaria Grazia Calò;mg@example.com');
  await dialog.getByLabel('File dei contatti').setInputFiles({ name: 'names.csv', mimeType: 'text/csv', buffer });
  await dialog.getByLabel('Codifica del testo').selectOption('windows-1252');
  const question = dialog.getByRole('group', { name: 'Riga 2' });
  await expect(question.getByLabel('Cognome')).toHaveValue('CalÃ²');
  await dialog.getByLabel('Codifica del testo').selectOption('utf-8');
  await expect(question.getByLabel('Cognome')).toHaveValue('Calò');
  await dialog.getByRole('button', { name: 'Conferma 1 nome' }).click();
  await dialog.getByRole('button', { name: 'Importa 1 contatto' }).click();
  await expect(page.getByRole('link', { name: 'Maria Grazia Calò' })).toBeVisible();

  await page.goto('/admin/contacts?q=bruni');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Esporta CSV' }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^contatti-[\d-]+\.csv$/);
  expect((await readFile(await download.path(), 'utf8')).trim().split('\r\n').slice(1)).toEqual([
    'Ugo;Bruni;ugo@example.com;;;Consulenza AI;02/03/2026 12:00;;Nuovo;;it;;;;;;',
  ]);
});
