import { readFile } from 'node:fs/promises';
import { button, closeDialog, openDrawer, openTab } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';
import { startSmtp } from '../support/smtp';
import { fillSender } from '../support/visitor';

test.use({ reducedMotion: 'reduce' });

const EMAIL = 'niccolo@example.com';
const NAME = 'Niccolò D’Alì';

test('a prospect goes from a campaign link to an accepted offer, and the campaign shows its euros', async ({
  page,
  startSite,
}) => {
  test.slow();
  const smtp = await startSmtp();
  const site = await startSite({ SMTP_URL: smtp.url });
  const dialog = page.getByRole('dialog');

  await test.step('the prospect consents and asks for a quote', async () => {
    await page.goto(`${site.url}/soc?utm_source=linkedin&utm_medium=social&utm_campaign=nis2`);
    await Promise.all([page.waitForResponse('**/api/analytics/visits'), button(page, 'Accetta tutti').click()]);
    await page.getByLabel('Numero di endpoint').fill('25');
    await button(page, 'Configura 25 endpoint').click();
    await page.getByRole('checkbox', { name: 'Sicurezza DNS' }).check();
    await button(page, 'Richiedi preventivo').click();
    await fillSender(dialog, EMAIL);
    await button(page, 'Invia la richiesta').click();
    await expect(dialog).toBeHidden();
  });

  await test.step('comes back directly, in a browser that remembers nothing, and books a call', async () => {
    await page.goto(`${site.url}/robots.txt`);
    await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
    await page.context().clearCookies();
    await page.goto(site.url);
    await Promise.all([page.waitForResponse('**/api/analytics/visits'), button(page, 'Accetta tutti').click()]);
    await button(page.getByRole('main'), 'Prenota 15 minuti gratuiti').first().click();
    for (const name of ['Giorno', 'Orario (ora di Roma)']) {
      await page.getByRole('radiogroup', { name }).getByRole('radio', { disabled: false }).last().check();
    }
    await button(page, 'Conferma').click();
    await fillSender(dialog, EMAIL);
    await dialog.getByLabel('Servizio').selectOption('soc');
    await button(page, 'Prenota l’appuntamento').click();
    await expect(dialog).toBeHidden();
  });

  // A real server's clock can't be moved on to the day of the call.
  await site.sql(`update appointments set appointment_date = now() - interval '2h', ends_at = now() - interval '1h'`);

  await test.step('the admin marks the call held and sends an offer', async () => {
    await site.signIn(page);
    await openTab(page, 'Appuntamenti');
    const call = await openDrawer(page, NAME);
    await button(call, 'Completa').click();
    await expect(call).toContainText('Completato');
    await closeDialog(call);
    await openTab(page, 'Preventivi SOC');
    await (await openDrawer(page, NAME)).getByRole('link', { name: 'Prepara un’offerta' }).click();
    await button(page, 'Invia l’offerta').click();
    await button(page, 'Invia').click();
    await expect(page.getByRole('heading', { name: /^Offerta \d{4}-001/ })).toBeVisible();
    await page.goto('about:blank');
    await page.context().clearCookies();
  });

  await test.step('the prospect accepts from the link in the mail', async () => {
    const links = () => smtp.to(EMAIL).flatMap((mail) => mail.links.filter((url) => url.includes('/offer/')));
    await expect.poll(links).not.toEqual([]);
    await page.goto(links()[0]);
    await button(page, 'Accetta l’offerta').click();
    await button(page, 'Conferma e accetta').click();
    await expect(page.getByRole('heading', { name: 'Offerta accettata' })).toBeVisible();
  });

  await test.step('Analytics shows it all against the campaign', async () => {
    await site.signIn(page);
    await openTab(page, 'Analytics');
    const report = page.getByRole('region', { name: 'Dalla fonte agli euro' });
    const figures = (name: RegExp) => report.getByRole('row', { name }).getByRole('cell');
    const earned = ['1', '2', '1', '1', '4.425,00\u00a0€', '0,00\u00a0€'];
    await expect(figures(/^LinkedIn/)).toHaveText(earned, { useInnerText: true });
    await button(report, 'Per campagna').click();
    await expect(figures(/^nis2/)).toHaveText(earned, { useInnerText: true });

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      report.getByRole('button', { name: /^CSV/ }).click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toContain('nis2;LinkedIn;1;2;1;1;1;4425,00;0,00');

    await page.setViewportSize({ width: 360, height: 740 });
    await expectAccessible(page);
    expect(await page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
  });
  await smtp.down();
});
