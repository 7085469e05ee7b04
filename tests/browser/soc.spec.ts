import { expect, test } from '../support/browser';
import { expectSent } from '../support/forms';
import { open } from '../support/pages';
import {
  expectAccessibleInBothThemes,
  expectToast,
  failOnce,
  fillSender,
  tabTo,
  typeSender,
  watchPosts,
} from '../support/visitor';

test('the calculator prices 1 to 99 endpoints, and names the number that it prices', async ({ page }) => {
  await page.goto('/soc');
  for (const [typed, priced, total] of [
    ['25', 25, '4.425,00'],
    ['', 1, '225,00'],
    ['1.200', 99, '17.375,00'],
    ['abc', 1, '225,00'],
  ] as const) {
    await page.getByLabel('Numero di endpoint').fill(typed);
    const sheet = page.getByRole('table', { name: `Stima per ${priced} endpoint` });
    await expect(sheet.getByRole('row', { name: /Totale annuo/ })).toContainText(total);
    await expect(sheet).toContainText(`Costo annuo per endpoint: 175,00 € × ${priced}`);
  }
});

test('calculator, configurator and dialog share one number', async ({ page }) => {
  await page.goto('/soc');
  const typed = page.getByRole('tabpanel', { name: 'Calcolatore Rapido' }).getByLabel('Numero di endpoint');
  await typed.fill('25');
  await page.getByRole('button', { name: 'Configura 25 endpoint' }).click();
  await page.getByRole('tab', { name: 'Calcolatore Rapido' }).click();
  await typed.fill('60');
  await page.getByRole('tab', { name: 'Configuratore' }).click();
  await page.getByRole('checkbox', { name: 'Sicurezza DNS' }).check();
  await page.getByRole('button', { name: 'Richiedi preventivo' }).click();
  const asked = page.getByRole('dialog').getByLabel('Numero di endpoint');
  await expect(asked).toHaveValue('60');
  await asked.fill('250');
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Calcolatore Rapido' }).click();
  await expect(typed).toHaveValue('250');
  await expect(page.getByRole('status').filter({ hasText: 'preventivo personalizzato' })).toContainText('250 endpoint');
  await expect(page.getByRole('table', { name: 'Stima per 99 endpoint, solo come riferimento' })).toBeVisible();
});

test('the number and the modules outlive another page and a reload, until they are sent', async ({ page }) => {
  await open(page, '/soc');
  const typed = page.getByRole('tabpanel', { name: 'Calcolatore Rapido' }).getByLabel('Numero di endpoint');
  await typed.fill('25');
  await page.getByRole('button', { name: 'Configura 25 endpoint' }).click();
  await page.getByRole('checkbox', { name: 'Sicurezza email' }).check();
  await page.getByLabel('Caselle di posta').fill('40');
  await page.getByRole('banner').getByRole('link', { name: 'VAPT' }).click();
  await expect(page).toHaveTitle(/VAPT/);
  await page.goBack();
  await expect(typed).toHaveValue('25');

  await page.reload();
  await page.getByRole('button', { name: 'Configura 25 endpoint' }).click();
  await expect(page.getByLabel('Caselle di posta')).toHaveValue('40');
  await page.getByRole('button', { name: 'Richiedi preventivo' }).click();
  await fillSender(page.getByRole('dialog'), 'quote.kept@example.com');
  await page.getByRole('button', { name: 'Invia la richiesta' }).click();
  await expectSent(page, 'quote');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await open(page, '/soc');
  await expect(typed).toHaveValue('10');
});

test('150 endpoints are carried into a quote request, which survives an outage', async ({
  page,
  site,
  allowProblems,
}) => {
  allowProblems(/status of 503/);
  const posts = watchPosts(page, '/api/soc-quotes');
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/soc');
  await page.getByLabel('Numero di endpoint').fill('150');
  await expect(page.getByText('Oltre 99 endpoint serve un preventivo personalizzato.')).toBeVisible();
  await page.getByRole('button', { name: 'Configura 150 endpoint' }).click();

  const request = page.getByRole('button', { name: 'Richiedi preventivo' });
  await expect(request).toBeDisabled();
  await page.getByRole('checkbox', { name: 'Sicurezza email' }).check();
  const [button, cookieBar] = await Promise.all(
    [request, page.getByRole('region', { name: 'Avviso sui cookie' })].map((part) => part.boundingBox()),
  );
  expect(button.y + button.height, 'the button sticks above the cookie bar').toBeLessThan(cookieBar.y);
  await page.getByLabel('Caselle di posta').fill('0');
  await request.click();
  await expect(page.getByLabel('Caselle di posta')).toBeFocused();
  await page.getByLabel('Caselle di posta').fill('1.200');
  await request.click();

  const submit = page.getByRole('button', { name: 'Invia la richiesta' });
  await submit.click();
  await expectToast(page, 'Attenzione', 'Compila tutti i campi obbligatori.');
  await expectAccessibleInBothThemes(page);
  await fillSender(page.getByRole('dialog'), 'quote.carried@example.com');
  await failOnce(page, '/api/soc-quotes');
  await submit.click();
  await expectToast(
    page,
    'Errore',
    "Si è verificato un errore nell'invio della richiesta. Il servizio non è disponibile.",
  );
  await submit.dblclick();

  await expectSent(page, 'quote');
  await expect(page.getByRole('heading', { name: 'Richiesta ricevuta' })).toBeFocused();
  await page.getByRole('button', { name: 'Invia un’altra richiesta' }).click();
  await expect(request).toBeDisabled();
  expect(posts).toHaveLength(2);
  expect(await site.sql("select * from soc_quotes where email = 'quote.carried@example.com'")).toMatchObject([
    { endpoints: '150', selected_modules: [{ id: 'email', config: { users: 1200, sandboxing: true } }] },
  ]);
});

test('a quote can be requested by keyboard alone', async ({ page }) => {
  await page.goto('/soc');
  await tabTo(page.getByRole('button', { name: 'Configura 10 endpoint' }));
  await page.keyboard.press('Enter');
  await tabTo(page.getByRole('checkbox', { name: 'Sicurezza DNS' }));
  await page.keyboard.press('Space');
  await tabTo(page.getByRole('button', { name: 'Richiedi preventivo' }));
  await page.keyboard.press('Enter');
  await typeSender(page.getByRole('dialog'), 'quote.keyboard@example.com');
  await page.keyboard.press('Enter');
  await expectSent(page, 'quote');
});
