import { expect, expectAccessible, test } from '../support/browser';
import { open } from '../support/pages';

test.use({ siteEnv: {} });

test('a person added in the admin shows on the about page and in the booking dialog', async ({ page, signIn }) => {
  await open(page, '/about');
  await expect(page.locator('#team, #customers, #quotations, #commitments, main a[href^="tel:"]')).toHaveCount(0);

  await signIn(page);
  await open(page, '/admin/site/people');
  await page.getByRole('button', { name: 'Aggiungi una persona' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Nome e cognome').fill('Ada <b>Esempio');
  await dialog.getByLabel('Certificazioni').fill('OSCP\n\nCEH\n');
  await dialog.getByLabel('Mostra nella finestra di prenotazione').check();
  await dialog.getByRole('button', { name: 'Pubblica' }).click();
  await expect(dialog.getByLabel('Ruolo', { exact: true })).toBeFocused();

  // Closing it by mistake loses nothing.
  await dialog.getByRole('button', { name: 'Chiudi' }).click();
  await page.getByRole('button', { name: 'Aggiungi una persona' }).click();
  await dialog.getByLabel('Ruolo', { exact: true }).fill('Fondatrice');
  await dialog.getByRole('button', { name: 'Pubblica' }).click();
  await expect(dialog).toBeHidden();

  await page.getByRole('link', { name: 'Chi siamo' }).first().click();
  await expect(page.locator('#team')).toContainText('Ada <b>EsempioFondatriceOSCP · CEH');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Prenota una consulenza' }).click();
  await expect(dialog).toContainText('Parlerai con Ada <b>Esempio');
});

test('an entry that was deleted elsewhere can be put back, or deleted again', async ({
  page,
  signIn,
  allowProblems,
}) => {
  allowProblems(/status of 404/);
  const path = '/api/admin/customer-logos';
  const stored = async () => (await page.request.get(path)).json();
  const deleteElsewhere = async () => page.request.delete(`${path}/${(await stored())[0].id}`);
  const dialog = page.getByRole('dialog');
  await signIn(page);
  await page.request.post(path, { data: { name: 'Molo' } });
  await open(page, '/admin/site/customers');

  await page.getByRole('button', { name: 'Modifica: Molo' }).click();
  await dialog.getByLabel('Nome del cliente').fill('Molo Finto');
  await deleteElsewhere();
  await dialog.getByRole('button', { name: 'Salva' }).click();
  await expect(dialog).toContainText('questa voce è stata eliminata');
  await dialog.getByRole('button', { name: 'Pubblica' }).click();

  await page.getByRole('button', { name: 'Elimina: Molo Finto' }).click();
  await deleteElsewhere();
  await dialog.getByRole('button', { name: 'Elimina' }).click();
  await expect(page.getByText('Voce eliminata').first()).toBeVisible();
});
