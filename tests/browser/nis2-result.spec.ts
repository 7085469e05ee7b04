import { button, closeDialog, openDrawer, openTab } from '../support/admin';
import { expect, test } from '../support/browser';
import { expectSent } from '../support/forms';
import { open } from '../support/pages';
import { expectAccessibleInBothThemes, fillSender } from '../support/visitor';

test.use({ reducedMotion: 'reduce' });

test('a machinery maker of 120 goes from a campaign link through the check to a quote, and the owner sees the answers', async ({
  page,
  startSite,
}) => {
  test.slow();
  const site = await startSite();
  const dialog = page.getByRole('dialog');

  await test.step('the visitor answers, and reads the result', async () => {
    await page.goto(`${site.url}/nis2?utm_source=linkedin&utm_medium=social&utm_campaign=gennaio`);
    await page.getByLabel('Cerca con parole tue').fill('macchinari');
    await page.getByRole('checkbox', { name: 'Fabbricazione di macchinari' }).check();
    await button(page, 'Avanti').click();
    await button(page, 'No').click();
    await button(page, 'Da 50 a 249').click();
    await expect(page.getByRole('heading', { name: 'Soggetto importante' })).toBeFocused();
    await expect(page.getByRole('region', { name: 'Perché' })).toContainText('art. 3, c. 2; art. 6, c. 3');
    await expect(page.getByLabel('Link a questo esito')).toHaveValue(
      `${site.url}/nis2#activities=machinery&notified=no&staff=50-249`,
    );
  });

  await test.step('opens the configurator, consents only then, and asks for a quote', async () => {
    await page.getByRole('link', { name: 'Configura i moduli utili' }).first().click();
    await expect(page.getByRole('checkbox', { name: 'SOC gestito 24/7 (MXDR)' })).toBeChecked();
    await expect(page).toHaveURL(/\/soc\?utm_source=linkedin&utm_medium=social&utm_campaign=gennaio#calculator$/);
    await Promise.all([page.waitForResponse('**/api/analytics/visits'), button(page, 'Accetta tutti').click()]);
    await button(page, 'Richiedi preventivo').click();
    await fillSender(dialog, 'niccolo@example.com');
    await dialog.getByLabel('Numero di endpoint').fill('120');
    await expect(dialog).toContainText('NIS2');
    await button(page, 'Invia la richiesta').click();
    await expectSent(page, 'quote');
  });

  await test.step('the owner reads the answers, and the campaign has its request', async () => {
    await site.signIn(page);
    await openTab(page, 'Preventivi SOC');
    const request = await openDrawer(page, 'Niccolò D’Alì');
    for (const words of ['Soggetto importante', 'Fabbricazione di macchinari', 'Da 50 a 249', 'MXDR']) {
      await expect(request).toContainText(words);
    }
    await closeDialog(request);
    await openTab(page, 'Analytics');
    const report = page.getByRole('region', { name: 'Dalla fonte agli euro' });
    await button(report, 'Per campagna').click();
    const figures = report.getByRole('row', { name: /^gennaio/ }).getByRole('cell');
    await expect(figures.nth(1)).toHaveText('1', { useInnerText: true });
  });
});

test('a director opens the link on a phone, prints the report alone, and adds its modules to their own', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 740 });
  // Already New Year's Day in Rome.
  await page.clock.setFixedTime('2026-12-31T23:30:00Z');
  await open(page, '/soc');
  await page.getByRole('tab', { name: 'Configuratore' }).click();
  await page.getByRole('checkbox', { name: 'Sicurezza email' }).check();
  await page.getByLabel('Caselle di posta').fill('40');

  await page.goto('/nis2#activities=health&notified=no&staff=50-249&turnover=unknown&balanceSheet=unknown');
  const report = page.getByRole('article');
  await expect(report).toContainText('almeno come soggetto importante');
  await expect(report.getByRole('region', { name: 'Che cosa chiarire' })).toContainText('Fatturato');
  await expect(report).toContainText('aperta, chiude tra 58 giorni');
  await expectAccessibleInBothThemes(page);
  expect(await page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);

  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('body').innerText()).toBe(await report.innerText());
  await expect(report.getByRole('button')).toHaveCount(0);
  await expect(report).toHaveCSS('color', 'rgb(11, 26, 28)');
  await page.emulateMedia({ media: 'screen' });

  await report.getByRole('link', { name: 'Configura i moduli utili' }).first().click();
  await expect(page.getByText('abbiamo aggiunto 7 moduli')).toBeInViewport();
  await button(page, 'Torna alla mia scelta').click();
  await expect(page.getByRole('checkbox', { name: 'Sicurezza DNS' })).not.toBeChecked();
  await expect(page.getByLabel('Caselle di posta')).toHaveValue('40');
});
