import type { Page } from '@playwright/test';
import { button, visitorOf } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';
import { startSmtp } from '../support/smtp';

const SARA = 'sara@example.com';

test.use({ siteEnv: {}, reducedMotion: 'reduce' });

/** Chromium's own stand-in for a laptop's fingerprint reader. Answers a function that takes it away. */
async function plugInAuthenticator(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('WebAuthn.enable');
  const { authenticatorId } = await devtools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  return () => devtools.send('WebAuthn.removeVirtualAuthenticator', { authenticatorId });
}

async function signOut(page: Page) {
  await page.getByRole('link', { name: 'Esci' }).click();
  await expect(page).toHaveURL('/');
}

test('an invited recruiter enrols a passkey, signs in with it and finds no customer', async ({
  page,
  site,
  signIn,
  request,
  allowProblems,
}) => {
  test.slow();
  allowProblems(/status of 403 .*\/api\/admin\/contacts/);
  // Signing out can overtake a read that the admin has just started.
  allowProblems(/status of 401 .*\/api\/admin\//);
  const smtp = await startSmtp();
  await site.restart({ SMTP_URL: smtp.url });
  const visitor = visitorOf(request);
  const contactId = await visitor.contact('Cliente');
  await visitor.quote('Cliente');
  await visitor.booking('Cliente', 0);
  await visitor.application('Candidata');
  const [person] = await site.sql(`select id from people where email = 'cliente@example.com'`);

  const unplug = await plugInAuthenticator(page);
  await signIn(page);
  await page.goto('/admin/settings/team');
  await button(page, 'Invita una persona').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Email', { exact: true }).fill(SARA);
  await dialog.getByLabel('Ruolo').selectOption('recruiter');
  await button(dialog, 'Invita').click();
  await expect(dialog).toBeHidden();

  const requirement = page.getByRole('switch', { name: 'Rendi obbligatorie le passkey' });
  await expect(requirement).toBeDisabled();
  await page.getByRole('region', { name: 'Passkey' }).getByRole('link', { name: 'Il mio account' }).click();
  await button(page, 'Aggiungi una passkey').click();
  await expect(page.getByRole('list', { name: 'Le tue passkey' })).toContainText('La mia passkey');
  await page.goto('/admin/settings/team');
  await requirement.click();
  await expect(dialog).toContainText(`Ancora senza passkey: ${SARA}.`);
  await button(dialog, 'Rendi obbligatorie').click();
  await expect(requirement).toBeChecked();
  await signOut(page);
  await unplug();

  await plugInAuthenticator(page);
  await page.goto(String((await smtp.waitFor(SARA)).links.find((link) => link.endsWith('/login'))));
  await smtp.reset();
  await page.getByLabel('La tua email').fill(SARA);
  await button(page, 'Inviami un link').click();
  await page.goto(String((await smtp.waitFor(SARA)).links[0]));
  await expect(page.getByRole('heading', { name: 'Crea la tua passkey' })).toBeVisible();
  await expect(page.getByRole('tab')).toHaveCount(0);
  await expectAccessible(page);
  await page.getByLabel('Nome della passkey').fill('Portatile di Sara');
  await button(page, 'Crea la passkey').click();
  await expect(page.getByRole('tab').first()).toBeVisible();
  await signOut(page);

  await page.goto('/login');
  await button(page, 'Accedi con una passkey').click();
  await expect(page.getByRole('tab')).toHaveText(['Overview', 'Candidature', 'Posizioni']);
  await expect(page.getByRole('region', { name: 'Da fare' })).toContainText('Candidata Rossi');
  await expect(page.getByRole('main')).not.toContainText('Cliente');

  await page.getByRole('combobox', { name: /^Trova/ }).fill('Rossi');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/Candidata Rossi/]);

  for (const address of [`/admin/contacts?id=${contactId}`, `/admin/people/${person?.id}`]) {
    await page.goto(address);
    await expect(page.getByRole('alert').filter({ hasText: 'Accesso Negato' })).toBeVisible();
    await expect(page.locator('body')).not.toContainText('Cliente Rossi');
  }
  expect((await page.goto(`/api/admin/contacts/${contactId}`))?.status()).toBe(403);
  await smtp.down();
});

test('a member adds, renames and removes a passkey, and is told why one can’t work', async ({
  page,
  site,
  signIn,
  origins,
  allowProblems,
}) => {
  allowProblems(/status of 401 .*login\/passkey/);
  await plugInAuthenticator(page);
  await signIn(page);
  await site.sql(`insert into passkeys (member_id, name, domain, credential_id, public_key, counter, created_at)
    select id, 'Old key', 'old.example.com', 'AAAA', '', 0, now() from members`);
  await page.goto('/en/admin/account');
  const panel = page.getByRole('region', { name: 'Passkeys' });
  await expect(panel).toContainText('It was created for old.example.com');
  await panel.getByLabel('Passkey name').fill('Laptop');
  await button(panel, 'Add a passkey').click();
  await button(panel, 'Rename: Laptop').click();
  await page.getByRole('dialog').getByLabel('Passkey name').fill('Office laptop');
  await page.keyboard.press('Enter');
  await expect(panel).toContainText('Office laptop');
  await button(panel, 'Add a passkey').click();
  await expect(panel.getByRole('alert')).toContainText('already has a passkey of yours');
  await expectAccessible(page);
  await button(panel, 'Remove: Office laptop').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(panel.getByRole('listitem')).toHaveCount(1);

  await page.goto('/en/login');
  await button(page, 'Sign in with a passkey').click();
  await expect(page.getByRole('alert')).toContainText('This passkey isn’t enrolled here');

  const byIp = site.url.replace('localhost', '127.0.0.1');
  origins.add(byIp);
  await page.goto(`${byIp}/en/login`);
  await expect(page.getByRole('link', { name: 'localhost' })).toHaveAttribute('href', `${site.url}/en/login`);
  await expect(button(page, 'Sign in with a passkey')).toBeHidden();
});
