import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from '../support/browser';
import { skipMailWait } from '../support/site';
import { startSmtp } from '../support/smtp';

const ADMIN = 'admin@example.com';
const ANNA = { firstName: 'Anna', lastName: 'Verdi', email: 'anna.verdi@example.com' };
const cv = { name: 'cv.pdf', mimeType: 'application/pdf', buffer: readFileSync('tests/fixtures/cv.pdf') };

test('the owner signs in by mail, writes to a candidate, and retries the refused message', async ({
  page,
  startSite,
}) => {
  const smtp = await startSmtp();
  const site = await startSite({ SMTP_URL: smtp.url });

  await page.goto(`${site.url}/login`);
  await page.getByLabel('La tua email').fill(ADMIN);
  await page.getByRole('button', { name: 'Inviami un link' }).click();
  await expect(page.getByText('Se l’indirizzo fa parte del team')).toBeVisible();
  await expectAccessible(page);
  await page.goto((await smtp.waitFor(ADMIN)).links[0] as string);
  await page.waitForURL(/\/admin/);

  const multipart = { ...ANNA, position: 'soc-specialist', language: 'en', cv };
  await expect(await page.request.post(`${site.url}/api/job-applications`, { multipart })).toBeOK();
  await smtp.waitFor(ANNA.email);
  await page.goto((await smtp.waitFor(ADMIN, 2)).links[0] as string);
  await page.getByRole('dialog', { name: 'Anna Verdi' }).getByRole('button', { name: 'Colloquio' }).click();
  const dialog = page.getByRole('dialog', { name: 'Messaggio per Anna Verdi' });
  await expect(dialog.getByLabel('Testo')).toHaveValue(/^Dear Anna,/);
  await expectAccessible(page);
  await dialog.getByLabel('Testo').fill('');
  await dialog.getByRole('button', { name: 'Aggiorna e invia' }).click();
  await expect(dialog.getByLabel('Testo')).toHaveAttribute('aria-invalid', 'true');
  await dialog.getByLabel('Testo').fill('Thursday at <b>ten</b>?');
  smtp.setMode('refuse');
  await dialog.getByRole('button', { name: 'Aggiorna e invia' }).click();
  await expect(page.getByRole('button', { name: 'Colloquio', pressed: true })).toBeVisible();

  await skipMailWait(site);
  await expect.poll(() => site.sql(`select from outbox where status = 'failed'`)).toHaveLength(1);
  await page.goto(`${site.url}/admin`);
  await page.getByRole('link', { name: 'Apri la posta in uscita' }).click();
  await page.getByRole('link', { name: 'Invitation to an interview' }).click();
  const drawer = page.getByRole('dialog', { name: 'Invitation to an interview' });
  await expect(drawer).toContainText('550 No such mailbox');
  await expect(drawer).toContainText('Thursday at <b>ten</b>?');
  await expectAccessible(page);
  smtp.setMode('accept');
  await drawer.getByRole('button', { name: 'Invia adesso' }).click();
  expect((await smtp.waitFor(ANNA.email, 2)).text).toContain('Thursday at <b>ten</b>?');
  await expect(drawer.getByRole('button', { name: 'Invia adesso' })).toBeHidden();
  await smtp.down();
});

test('with no mail server the admin is warned, and reads what is waiting', async ({ page, signIn }) => {
  const data = { ...ANNA, lastName: 'Senzaposta', service: 'soc', message: 'Mi leggete?' };
  await expect(await page.request.post('/api/contact', { data })).toBeOK();
  await signIn(page);
  await expect(page.getByText('Le email non partono')).toBeVisible();
  await page.getByRole('link', { name: 'Impostazioni' }).click();
  await page.getByRole('link', { name: 'Posta', exact: true }).click();
  await page.getByRole('link', { name: 'Nuovo messaggio: Anna Senzaposta' }).click();
  await expect(page.getByRole('dialog')).toContainText('Mi leggete?');
});

test('a refused offer and a refused confirmation say so, and are retried or discarded there', async ({
  page,
  startSite,
}) => {
  const smtp = await startSmtp();
  smtp.setMode('refuse');
  const site = await startSite({ SMTP_URL: smtp.url });
  await site.signIn(page);
  const post = async (path: string, data: object) => (await page.request.post(site.url + path, { data })).json();
  const quote = await post('/api/soc-quotes', { ...ANNA, endpoints: 25, selectedModules: [{ id: 'dns' }] });
  const offer = await post('/api/admin/offers', { socQuoteId: quote.id });
  await post(`/api/admin/offers/${offer.id}/send`, {});
  const days = await (await page.request.get(`${site.url}/api/appointments/days`)).json();
  const appointmentDate = days.flatMap(({ slots }) => slots).at(-1).startsAt;
  const booking = await post('/api/appointments', { ...ANNA, serviceType: 'soc', appointmentDate });

  await page.goto(`${site.url}/admin/appointments?id=${booking.id}`);
  const drawer = page.getByRole('dialog', { name: 'Anna Verdi' });
  await expect(drawer).toContainText(/Email non inviata.*550 No such mailbox/);
  await expectAccessible(page);
  await drawer.getByRole('button', { name: 'Scarta' }).click();
  await page.getByRole('button', { name: 'Scarta il messaggio' }).click();
  await expect(drawer).toContainText('Scartato dall’area riservata.');

  await page.goto(`${site.url}/admin/offers/${offer.id}`);
  await expect(page.getByText('Non inviata', { exact: true })).toBeVisible();
  smtp.setMode('accept');
  await page.getByRole('button', { name: 'Invia adesso' }).click();
  await expect(page.getByText('Inviata', { exact: true })).toBeVisible();
  await expect(page.getByText('Email non inviata')).toBeHidden();
  await smtp.down();
});
