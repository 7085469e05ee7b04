import { expect, expectAccessible, test } from '../support/browser';
import { startImap } from '../support/imap';

test('a refused password is explained, and the mailbox is read once it passes', async ({ page, startSite }) => {
  const imap = await startImap();
  imap.setPassword('changed');
  const site = await startSite({ IMAP_URL: imap.url });
  await site.signIn(page);
  await page.goto(`${site.url}/admin`);
  await page.getByRole('link', { name: 'Vedi perché' }).click();

  const status = page.getByRole('region', { name: 'Posta in arrivo' });
  await expect(status).toContainText('Il server rifiuta utente o password.');
  await expectAccessible(page);
  imap.setPassword(imap.password);
  await status.getByRole('button', { name: 'Riprova adesso' }).click();
  await expect(status).toContainText('Aggiornata', { timeout: 15_000 });
  await imap.down();
});
