import { button, openDrawer, rowOf, visitorOf } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';

test.use({ siteEnv: {} });

test('the owner finds a person, reads the brief, takes notes and mends a mistyped address', async ({
  page,
  request,
  signIn,
  allowProblems,
}) => {
  const send = visitorOf(request);
  const email = 'niccolo@metalli.example';
  await send.contact('Niccolò', { email: 'nicolo@metalli.example', company: 'Più Metalli', phone: '02 5550 0101' });
  await send.quote('Niccolò', { email });
  await send.booking('Niccolò', 0, { email });
  await send.contact('Anna', { email: 'anna@metalli.example' });
  await send.application('Nicoletta');
  await signIn(page);

  const search = page.getByRole('combobox', { name: 'Trova persone e articoli' });
  await expect(search).toBeVisible();
  await page.keyboard.press('Control+k');
  await page.keyboard.type('NICOL');
  await expect(page.getByRole('group', { name: 'Candidati' }).getByRole('option')).toContainText('Nicoletta');
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Nicoletta Rossi' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL('/admin');

  await search.fill('+39 0255500101');
  await search.press('Enter');
  await expect(page.getByRole('heading', { name: 'Niccolò Rossi' })).toBeFocused();
  await expect(page.getByRole('link', { name: '02 5550 0101' })).toHaveAttribute('href', 'tel:0255500101');

  const timeline = page.getByRole('list', { name: 'Cronologia' });
  await page.getByLabel('Nuova nota').fill('Decide a gennaio.');
  await button(page, 'Aggiungi la nota').click();
  await expect(timeline.getByRole('listitem').first()).toContainText('Decide a gennaio.');
  await page.getByLabel('Da ricontattare il').fill('2099-01-15');
  await button(page, 'Salva la data').click();
  await expect(timeline).toContainText('Da ricontattare il 15 gennaio 2099');

  allowProblems(/status of (409|404)/);
  const formerPage = page.url();
  await button(page, 'Correggi').click();
  await page.getByRole('dialog').getByLabel('Email').fill(email);
  await button(page, 'Salva').click();
  await expect(page.getByRole('dialog', { name: 'Unire le due schede?' })).toContainText('Niccolò Rossi');
  await button(page, 'Unisci le schede').click();
  await expect(timeline).toContainText(/Decide a gennaio.*Chiamata prenotata.*25 endpoint.*Circa 40 PC/);
  await expect(page.getByText('Prossima chiamata')).toBeVisible();
  await expectAccessible(page);
  const keptPage = page.url();
  await page.goto(formerPage);
  await expect(page).toHaveURL(keptPage);

  await button(timeline, 'Modifica').click();
  await page.getByLabel('Testo della nota').fill('Decide a marzo.');
  await button(page, 'Salva').click();
  await button(timeline.filter({ hasText: 'Decide a marzo.' }), 'Modifica').click();
  await button(page, 'Elimina').click();
  await button(page.getByRole('dialog', { name: 'Eliminare la nota?' }), 'Elimina').click();
  await expect(timeline).not.toContainText('Decide');

  await page.getByRole('link', { name: 'Anna Rossi' }).click();
  await expect(page.getByRole('heading', { name: 'Anna Rossi' })).toBeVisible();
  await page.getByRole('link', { name: 'Nuova offerta' }).click();
  await expect(page).toHaveURL(/\/admin\/offers\/[\da-f-]{36}$/);
});

test('on a phone, a contact is entered by hand, and rows go to spam, come back and are deleted', async ({
  page,
  request,
  signIn,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const name of ['Uno', 'Due']) await visitorOf(request).contact(name);
  await signIn(page);
  await page.goto('/admin/contacts');

  await button(page, 'Nuovo contatto').click();
  const form = page.getByRole('dialog', { name: 'Nuovo contatto' });
  await form.getByLabel('Nome', { exact: true }).fill('Marta');
  await form.getByLabel('Cognome').fill('Neri');
  await form.getByLabel('Email').fill('marta@example.com');
  await button(form, 'Salva il contatto').click();
  await (await openDrawer(page, 'Marta Neri')).getByRole('link', { name: 'Apri la scheda della persona' }).click();
  await expect(page.getByRole('list', { name: 'Cronologia' })).toContainText('Inserimento a mano');

  await page.goto('/admin/contacts');
  const bar = page.getByRole('region', { name: 'Righe selezionate' });
  const select = (name: string) => page.getByRole('checkbox', { name: `Seleziona ${name} Rossi` }).check();
  await select('Uno');
  await select('Due');
  await expectAccessible(page);
  await button(bar, 'Segna come spam').click();
  await expect(rowOf(page, 'Rossi')).toHaveCount(0);

  await page.getByLabel('Status').selectOption('spam');
  await select('Uno');
  await button(bar, 'Ripristina').click();
  await expect(rowOf(page, 'Rossi')).toHaveText([/Due/]);

  await page.getByLabel('Status').selectOption('');
  await select('Uno');
  await bar.getByRole('checkbox', { name: 'Seleziona tutte le righe' }).check();
  await button(bar, 'Elimina').click();
  await button(page.getByRole('dialog', { name: 'Eliminare 2 richieste?' }), 'Elimina').click();
  await expect(page.getByText('Nessuna richiesta di contatto trovata')).toBeVisible();
  await expect(page.getByRole('tabpanel', { name: 'Contatti' })).toBeFocused();
});
