import { button, rowOf, visitorOf } from '../support/admin';
import { expect, test } from '../support/browser';
import { expectAccessibleInBothThemes } from '../support/visitor';

test.use({ siteEnv: {}, permissions: ['clipboard-read', 'clipboard-write'] });

test('the owner makes a token, sees what it took in the audit log, and revokes it', async ({
  page,
  request,
  signIn,
}) => {
  await visitorOf(request).application('zelda');
  await signIn(page);
  await page.goto('/admin/account');
  const panel = page.getByRole('region', { name: 'Token API' });
  await button(panel, 'Crea token').click();
  await expect(panel.getByText('Dai un nome al token.')).toBeVisible();
  await panel.getByLabel('Nome del token').fill('Gestionale');
  await panel.getByLabel('Sola lettura').check();
  await button(panel, 'Crea token').click();
  await button(panel, 'Copia il token').click();
  await expect(panel.getByText('Copiato negli appunti')).toBeVisible();
  const token = await page.evaluate(() => navigator.clipboard.readText());
  await expect(panel).toContainText(`Authorization: Bearer ${token}`);
  await expectAccessibleInBothThemes(page);
  await button(panel, 'L’ho salvato').click();
  await expect(panel).not.toContainText(token);

  const read = (path: string) => request.get(path, { headers: { Authorization: `Bearer ${token}` } });
  const [{ id }] = await (await read('/api/admin/job-applications')).json();
  await read(`/api/admin/job-applications/${id}/cv`);
  await page.goto('/admin/settings/audit');
  await expect(rowOf(page, 'Accesso con un link')).toContainText('admin@example.com');
  await expectAccessibleInBothThemes(page);
  await page.getByLabel('Tipo').selectOption('CV scaricati');
  await expect(page.getByRole('row')).toHaveCount(2);
  await expect(rowOf(page, 'CV scaricato')).toContainText('con il token «Gestionale»');
  await page.getByRole('link', { name: 'CV scaricato' }).click();
  await expect(page.getByRole('dialog')).toContainText('zelda@example.com');

  await page.goto('/admin/account');
  await expect(panel).toContainText('Ultimo uso');
  await button(panel, 'Revoca Gestionale').click();
  await button(page.getByRole('dialog'), 'Revoca').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(panel.getByText('Gestionale', { exact: true })).toBeHidden();
  expect((await read('/api/admin/job-applications')).status()).toBe(401);
});
