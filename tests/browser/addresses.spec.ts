import { readFileSync } from 'node:fs';
import { button } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';
import { startImap } from '../support/imap';
import { startSmtp } from '../support/smtp';

const [WORK, HOME, TAKEN] = ['anna@verdi.example', 'anna.bianchi.amministrazione@posta.example', 'ugo@verdi.example'];

test('a bounce warns of an address, and the person gains another', async ({ page, startSite, allowProblems }) => {
  const [smtp, imap] = [await startSmtp(), await startImap()];
  const site = await startSite({ SMTP_URL: smtp.url, IMAP_URL: imap.url, MAIL_FROM: 'info@example.com' });
  const ask = async (firstName: string, email: string) => {
    const data = { firstName, lastName: 'Bianchi', email, service: 'vapt', message: 'Vorrei un penetration test.' };
    return (await page.request.post(`${site.url}/api/contact`, { data })).json();
  };
  const contact = await ask('Anna', WORK);
  await ask('Ugo', TAKEN);
  const { messageId } = await smtp.waitFor(WORK);
  imap.receive(readFileSync('tests/fixtures/mail/bounce.eml', 'utf8').replace('<ours@bastione.example>', messageId));
  await site.signIn(page);
  const read = async (path: string) => (await page.request.get(`${site.url}/api/admin/${path}`)).json();
  const { personId } = await read(`contacts/${contact.id}`);
  await expect.poll(() => read(`people/${personId}/bounces`), { timeout: 30_000 }).toHaveLength(1);

  await page.goto(`${site.url}/admin/contacts?id=${contact.id}`);
  await expect(page.getByRole('dialog')).toContainText(/Email non consegnata.*User unknown/);
  await page.goto(`${site.url}/admin/people/${personId}`);
  const warning = page.getByText(`La posta per ${WORK} torna indietro`);
  await expect(warning).toBeVisible();

  allowProblems(/status of 409/);
  await button(page, 'Aggiungi un indirizzo').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Email').fill(TAKEN);
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Ugo Bianchi');
  await dialog.getByLabel('Email').fill(HOME);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: HOME })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Ora funziona').click();
  await expect(warning).toBeHidden();
  await button(page, `Togli ${HOME}`).click();
  await button(dialog, 'Togli').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('link', { name: HOME })).toBeHidden();
  await Promise.all([smtp.down(), imap.down()]);
});
