import { button, visitorOf } from '../support/admin';
import { expect, test } from '../support/browser';
import { expectAccessibleInBothThemes } from '../support/visitor';
import { startReceiver } from '../support/webhooks';

test.use({ siteEnv: { WEBHOOK_ALLOW_PRIVATE: 'true' } });

let receiver: Awaited<ReturnType<typeof startReceiver>>;
test.beforeAll(async () => {
  receiver = await startReceiver();
});
test.afterAll(() => receiver.stop());

test('the owner adds a webhook, tests it, repeats a failed delivery and deletes it', async ({
  page,
  request,
  signIn,
}) => {
  await signIn(page);
  await page.goto('/admin/settings/webhooks');
  await button(page, 'Aggiungi un webhook').click();
  await page.getByLabel('Indirizzo').fill(receiver.url);
  await page.getByLabel('Nome').fill('n8n');
  await button(page, 'Aggiungi').click();
  await expect(page.getByText(/^whsec_/)).toBeVisible();
  await button(page, 'L’ho salvato').click();
  const row = page.getByRole('list', { name: 'Webhook esistenti' });
  await button(row, 'Prova').click();
  await expect(row).toContainText('Funziona');

  receiver.answerWith(503, { 'Retry-After': '600' });
  await visitorOf(request).application('zelda');
  await button(row, 'Invii').click();
  const log = page.getByRole('dialog');
  await expect(log).toContainText('HTTP 503');
  await expectAccessibleInBothThemes(page);
  receiver.answerWith(200);
  await button(log, 'Riprova ora i non consegnati').click();
  await expect(log.getByText('Consegnato', { exact: true })).toHaveCount(2);
  await page.goBack();

  await button(row, 'Modifica').click();
  await page.getByLabel('Nuova richiesta').uncheck();
  await button(row, 'Salva').click();
  await expect(row).not.toContainText('Nuova richiesta');
  await button(row, 'Modifica').click();
  await button(row, 'Elimina').click();
  await button(page.getByRole('dialog'), 'Elimina').click();
  await expect(page.getByText('Nessun webhook')).toBeVisible();
});
