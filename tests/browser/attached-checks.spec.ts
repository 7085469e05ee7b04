import { randomUUID } from 'node:crypto';
import { expect, expectAccessible, test } from '../support/browser';
import { open } from '../support/pages';
import { fillSender } from '../support/visitor';

const attach = (page) => page.getByRole('checkbox', { name: 'Allega la mia verifica NIS2' });

async function takeCheck(page) {
  await open(page, '/nis2#activities=machinery&notified=no&staff=50-249');
  await expect(page.getByRole('heading', { level: 2, name: 'Soggetto importante' })).toBeVisible();
  await open(page, '/');
  await page.getByLabel('Servizio').selectOption('soc');
}

async function sendAndRead(page, site) {
  const email = `${randomUUID()}@example.com`;
  await fillSender(page.getByRole('form'), email);
  await page.getByRole('button', { name: 'Invia la richiesta' }).click();
  await expect(page.getByRole('region', { name: /^Notifi/ })).toContainText('Richiesta inviata');
  return site.sql('select checks from contact_requests where email = $1', [email]);
}

test('a form shows the answers that would go with it, and they can be left out', async ({ page, site }) => {
  await takeCheck(page);
  await expect(attach(page)).toBeChecked();
  await page.getByText('Soggetto importante').click();
  await expect(page.getByText('Fabbricazione di macchinari')).toBeVisible();
  await expectAccessible(page);
  await attach(page).uncheck();
  await page.reload();
  await expect(attach(page)).not.toBeChecked();
  expect(await sendAndRead(page, site)).toEqual([{ checks: null }]);
});

test('a request arrives even if the server refuses its checks', async ({ page, site, allowProblems }) => {
  allowProblems(/status of 400/);
  await takeCheck(page);
  await expect(attach(page)).toBeChecked();
  const sent = [];
  await page.route('**/api/contact', (route) => {
    sent.push(route.request().postDataJSON().checks?.nis2.activities);
    return route.continue({ postData: route.request().postData().replace('machinery', 'withdrawn') });
  });
  expect(await sendAndRead(page, site)).toEqual([{ checks: null }]);
  expect(sent).toEqual([['machinery'], undefined]);
});
