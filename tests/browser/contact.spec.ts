import { randomUUID } from 'node:crypto';
import { expect, expectAccessible, test } from '../support/browser';
import { holdScripts, open, stopClock } from '../support/pages';
import { fillSender } from '../support/visitor';

const newEmail = () => `${randomUUID()}@example.com`;
const toasts = (page) => page.getByRole('region', { name: /^Notifi/ });
const send = (page) => page.getByRole('button', { name: 'Invia la richiesta' });
const rowsOf = (site, email) => site.sql('select * from contact_requests where email = $1', [email]);

async function fillIn(page, email) {
  await fillSender(page.getByRole('form'), email);
  await page.getByLabel('Servizio').selectOption('soc');
}

test('a request is sent by keyboard alone, in English', async ({ page, site }) => {
  const email = newEmail();
  await open(page, '/en');
  await page.getByRole('button', { name: 'VAPT security test' }).press('Enter');
  for (const text of ['Ada', 'Byron', email, '+44 20 7946 0000', 'Engines Ltd', '', '']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(text);
  }
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);

  await expect(toasts(page)).toContainText('Request sent successfully!');
  await expect(page.getByRole('heading', { name: 'Request received' })).toBeFocused();
  await expect(page.getByRole('form')).toBeHidden();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByLabel('First name')).toBeFocused();
  await expect(page.getByLabel('First name')).toBeEmpty();
  await expect(page.getByLabel('Service', { exact: true })).toHaveValue('');
  expect(await rowsOf(site, email)).toMatchObject([
    {
      first_name: 'Ada',
      company: 'Engines Ltd',
      service: 'vapt',
      message: 'Quick request: VAPT security test',
      language: 'en',
    },
  ]);
});

test('mistakes are named beside their fields, and the first in a toast', async ({ page }) => {
  await open(page, '/');
  await page.getByLabel('Email').fill('mario@');
  await send(page).click();
  await expect(toasts(page)).toContainText('Dati non validiNome è richiesto');
  await expect(page.getByLabel('Nome', { exact: true })).toBeFocused();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription('Email non valida');
  await expectAccessible(page);

  await page.getByLabel('Email').fill('mario@example.com');
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription('');
});

test('a toast replaces the last and stays five seconds, even after one was closed by hand', async ({ page }) => {
  await page.clock.install();
  await open(page, '/');
  const shown = toasts(page).getByRole('listitem');
  await send(page).click();
  await shown.getByRole('button', { name: 'Chiudi' }).click();
  await stopClock(page);

  await send(page).click();
  await page.getByLabel('Nome', { exact: true }).fill('Ada');
  await send(page).click();
  await expect(shown).toHaveText(['Dati non validiCognome è richiesto']);
  await page.clock.runFor(4900);
  await expect(shown).toHaveCount(1);
  await page.clock.runFor(200);
  await expect(shown).toHaveCount(0);
});

test('a quick request replaces the last one, and keeps the visitor’s own words', async ({ page }) => {
  await open(page, '/');
  await page.getByLabel('Messaggio').fill('Siamo in trenta.');
  await page.getByRole('button', { name: 'Preventivo per il SOC' }).click();
  await page.getByRole('button', { name: 'Progetto di automazione AI' }).click();
  await expect(page.getByLabel('Servizio')).toHaveValue('ai');
  await expect(page.getByLabel('Messaggio')).toHaveValue(
    'Richiesta rapida: Progetto di automazione AI\nSiamo in trenta.',
  );
});

test('a double click makes one request, and the next request is a new one', async ({ page, site }) => {
  const email = newEmail();
  await open(page, '/');
  await fillIn(page, email);
  await send(page).dblclick({ delay: 60 });
  await expect(toasts(page)).toContainText('Richiesta inviata con successo!');
  await page.getByRole('button', { name: 'Invia un’altra richiesta' }).click();
  await expect(page.getByLabel('Email')).toBeEmpty();
  expect(await rowsOf(site, email)).toHaveLength(1);

  await fillIn(page, email);
  await send(page).click();
  await expect(page.getByLabel('Email')).toBeEmpty();
  expect(await rowsOf(site, email)).toHaveLength(2);
});

test('a lost answer keeps the text, and trying again stores nothing twice', async ({ page, site, allowProblems }) => {
  allowProblems(/ERR_FAILED/);
  const email = newEmail();
  await open(page, '/');
  await page.route('**/api/contact', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await fillIn(page, email);
  await send(page).click();
  await expect(toasts(page)).toContainText("Errore nell'invioSi è verificato un errore. Riprova più tardi.");
  await expect(page.getByLabel('Email')).toHaveValue(email);

  await send(page).click();
  await expect(toasts(page)).toContainText('Richiesta inviata con successo!');
  expect(await rowsOf(site, email)).toHaveLength(1);
});

test('when the validation code cannot be fetched, the server’s messages take its place', async ({
  page,
  allowProblems,
}) => {
  allowProblems(/ERR_FAILED/, /status of 400/);
  await page.route('**/assets/validation-*.js', (route) => route.abort());
  await open(page, '/');
  await fillIn(page, 'mario@');
  await send(page).click();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription('Email non valida');
  await expect(page.getByLabel('Email')).toBeFocused();
  await expect(toasts(page)).toContainText('Email non valida');
});

test('what is typed, chosen and sent before the scripts arrive is not lost', async ({ page, site }) => {
  const email = newEmail();
  const release = await holdScripts(page);
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await page.getByRole('radio', { name: 'Chiaro' }).check();
  await page.getByRole('button', { name: 'Solo necessari' }).click();
  await fillIn(page, email);
  await page.getByLabel('Email').press('Enter');
  release();

  await expect(toasts(page)).toContainText('Richiesta inviata con successo!');
  await expect(page.locator('html')).toHaveClass('light');
  await expect(page.getByRole('region', { name: 'Avviso sui cookie' })).toBeHidden();
  expect(await rowsOf(site, email)).toMatchObject([{ first_name: 'Niccolò', last_name: 'D’Alì', service: 'soc' }]);
});
