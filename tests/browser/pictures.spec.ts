import sharp from 'sharp';
import { button } from '../support/admin';
import { expect, test } from '../support/browser';
import { expectAccessibleInBothThemes } from '../support/visitor';

test.use({ siteEnv: {} });

test('the owner uploads a picture, is asked to describe it, and deletes it', async ({ page, signIn }) => {
  await signIn(page);
  await page.goto('/admin/site/pictures');
  const buffer = await sharp({ create: { width: 600, height: 400, channels: 3, background: '#28a05a' } })
    .jpeg()
    .toBuffer();
  await page.locator('input[type=file]').setInputFiles({ name: 'sede.jpg', mimeType: 'image/jpeg', buffer });

  const drawer = page.getByRole('dialog', { name: 'sede.jpg' });
  await button(drawer, 'Salva').click();
  await expect(drawer).toContainText('scrivi che cosa si vede');
  await expect(drawer.locator('img')).toHaveJSProperty('naturalWidth', 600);
  await expectAccessibleInBothThemes(page);
  await drawer.getByLabel('Descrizione in italiano').fill('La nostra sede');
  await button(drawer, 'Salva').click();
  await button(drawer, 'Chiudi').click();

  await page.getByRole('button', { name: 'La nostra sede' }).click();
  await button(drawer, 'Elimina').click();
  await button(page.getByRole('dialog', { name: 'Eliminare questa immagine?' }), 'Elimina').click();
  await expect(page.getByText('Nessuna immagine')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
