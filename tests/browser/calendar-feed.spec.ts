import { button, visitorOf } from '../support/admin';
import { expect, test } from '../support/browser';
import { expectAccessibleInBothThemes } from '../support/visitor';

test.use({ siteEnv: {}, permissions: ['clipboard-read', 'clipboard-write'] });

test('a member subscribes to the calendar feed, sees it read, and revokes it', async ({ page, request, signIn }) => {
  await visitorOf(request).booking('zelda', 0);
  await signIn(page);
  await page.goto('/admin/account/calendar');
  const panel = page.getByRole('region', { name: 'Calendario', exact: true });
  await button(panel, 'Crea l’indirizzo privato').click();
  await button(panel, 'Copia l’indirizzo').click();
  await expect(panel.getByText('Copiato negli appunti')).toBeVisible();
  await expectAccessibleInBothThemes(page);
  const address = await page.evaluate(() => navigator.clipboard.readText());
  expect(await (await request.get(address)).text()).toContain('SUMMARY:Consulenza con zelda Rossi');

  await button(panel, 'L’ho aggiunto').click();
  await expect(panel).toContainText('Ultima lettura');
  await expect(panel).not.toContainText(address);
  await button(panel, 'Revoca').click();
  await button(page.getByRole('dialog'), 'Revoca').click();
  await expect(button(panel, 'Crea l’indirizzo privato')).toBeFocused();
  expect((await request.get(address)).status()).toBe(404);
});
