import { expect, test } from '../support/browser';
import { holdScripts } from '../support/pages';

test('a page that is only looked at fetches no form, and keeps what is typed while the form’s code is on its way', async ({
  page,
}) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('/');
  await page.locator('html[data-ready]').waitFor();
  expect(scripts.filter((address) => /\/assets\/(forms|booking-dialog)/.test(address))).toEqual([]);

  const release = await holdScripts(page, 'contact-form-*');
  const form = page.locator('#contact-form');
  await form.getByLabel('Nome', { exact: true }).fill('Ada');
  await form.getByLabel('Cognome').fill('Neri');
  await form.getByLabel('Email').fill('ada.early@example.com');
  await form.getByLabel('Servizio').selectOption('soc');
  await form.locator('[type=submit]').click();

  // The top of the page answers meanwhile.
  await page.getByRole('button', { name: 'Solo necessari' }).first().click();
  await expect(page.getByRole('button', { name: 'Solo necessari' })).toHaveCount(0);

  const sent = page.waitForResponse('**/api/contact');
  release();
  expect((await sent).status()).toBe(201);
  expect((await sent).request().postDataJSON()).toMatchObject({ firstName: 'Ada', lastName: 'Neri', service: 'soc' });
});

test('after a scroll, the booking dialog opens with its days and waits for nothing', async ({ page }) => {
  await page.goto('/soc');
  await page.locator('html[data-ready]').waitFor();
  await page.evaluate(() => scrollTo(0, 200));
  await page.waitForResponse('**/booked-slots');
  await page.waitForFunction(() => !document.querySelector('[data-waiting]'));
  await page.route('**/*', () => {});
  await page
    .getByRole('banner')
    .getByRole('button', { name: /Prenota/ })
    .click();
  await expect(page.getByRole('dialog').getByRole('radio').first()).toBeAttached();
});

test('a switch of language reaches the sections that have not hydrated', async ({ page }) => {
  const release = await holdScripts(page, 'contact-form-*');
  await page.goto('/');
  await page.getByRole('link', { name: 'EN, English' }).click();
  release();
  await expect(page.getByLabel('Last name')).toBeVisible();
  await expect(page.getByRole('contentinfo').getByRole('link', { name: 'About us' })).toHaveAttribute(
    'href',
    '/en/about',
  );
});
