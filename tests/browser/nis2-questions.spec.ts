import { expect, expectAccessible, test } from '../support/browser';
import { open } from '../support/pages';

test('the NIS2 questions keep their answers through Back, a reload and a switch of language', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const asks = (name) => expect(page.getByRole('heading', { level: 2, name })).toBeFocused();
  const sent = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  await open(page, '/nis2');

  await button('Avanti').click();
  await expect(page.getByRole('alert').filter({ hasText: 'almeno un’attività' })).toBeVisible();
  await page.getByRole('searchbox').fill('ristoranti');
  await expect(page.getByRole('checkbox')).toHaveAccessibleDescription(/solo industria e ingrosso/);
  await page.getByRole('searchbox').fill('caseifici');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await button('Avanti').click();
  await asks('L’ACN');
  await button('No').dblclick();
  await asks('Quante persone');
  await button('Meno di 50').click();
  await asks('fatturato');
  await expectAccessible(page);

  await page.goBack();
  await asks('Quante persone');
  await button('Indietro').click();
  await asks('L’ACN');
  await button('No').click();
  await expect(button('Meno di 50')).toHaveAttribute('aria-current', 'true');

  await page.getByRole('link', { name: 'EN, English' }).click();
  await page.reload();
  await asks('How many people');
  await button('50 to 249').click();
  await asks('Important entity');
  await expect(page).toHaveURL('/en/nis2#activities=food&notified=no&staff=50-249');
  expect(sent).toEqual([]);
});
