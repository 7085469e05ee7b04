import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/browser';
import { startSmtp } from '../support/smtp';

const SARA = 'sara@example.com';

test.use({ siteEnv: {} });

async function invite(page: Page, email: string, name = '') {
  await page.getByRole('button', { name: 'Invita una persona' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Email', { exact: true }).fill(email);
  await dialog.getByLabel('Nome').fill(name);
  await dialog.getByLabel('Ruolo').selectOption('recruiter');
  await dialog.getByRole('button', { name: 'Invita', exact: true }).click();
  await expect(dialog).toBeHidden();
}

test('an owner invites, hears what became of the mail, changes a role and removes', async ({ page, site, signIn }) => {
  const smtp = await startSmtp();
  await signIn(page);
  await page.goto('/admin/settings/team');
  await invite(page, SARA, 'Sara Neri');
  const row = page.getByRole('list', { name: 'Membri del team' }).getByRole('listitem').filter({ hasText: SARA });
  await expect(row).toContainText(`login-link ${SARA}`);
  await expectAccessible(page);

  smtp.setMode('refuse');
  await site.restart({ SMTP_URL: smtp.url });
  await page.goto('/admin/settings/team');
  await expect(row).toContainText('Il server di posta ha rifiutato il messaggio.');
  smtp.setMode('accept');
  await row.getByRole('button', { name: 'Invia di nuovo l’invito' }).click();
  await expect(row).toContainText('Invito inviato');
  await smtp.down();

  await row.getByRole('button', { name: 'Cambia ruolo' }).click();
  await page.getByRole('dialog').getByLabel('Ruolo').selectOption('sales');
  await expect(page.getByRole('dialog')).toContainText('Le candidature che segue tornano da assegnare');
  await page.getByRole('dialog').getByRole('button', { name: 'Cambia ruolo' }).click();
  await expect(row).toContainText('Commerciale');
  await row.getByRole('button', { name: 'Rimuovi' }).click();
  await page.getByRole('button', { name: 'Rimuovi dal team' }).click();
  await expect(page.getByRole('list', { name: 'Membri del team' }).getByRole('listitem')).toHaveCount(1);
});

test('a member saves their name, and ends another session', async ({ page, site, signIn, request }) => {
  const token = (await site.cli('login-link')).stdout.trim().split('#token=')[1];
  await request.post('/api/login/link', { data: { token } });
  await signIn(page);
  await page.goto('/en/admin/account');
  const profile = page.getByRole('region', { name: 'Profile' });
  await profile.getByLabel('Name').fill('Anna Bassi');
  await profile.getByLabel('Email language').selectOption('en');
  await expectAccessible(page);
  await profile.getByRole('button', { name: 'Save' }).click();
  await expect(profile.getByRole('status')).toBeEmpty();
  expect(await site.sql('select name, language from members')).toEqual([{ name: 'Anna Bassi', language: 'en' }]);

  const sessions = page.getByRole('region', { name: 'Sessions' });
  await sessions.getByRole('button', { name: 'End' }).click();
  await expect(sessions.getByRole('listitem')).toHaveText([/This session/]);
  expect((await request.get('/api/auth/user')).status()).toBe(401);
});
