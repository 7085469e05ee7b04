import { readFile } from 'node:fs/promises';
import { button, closeDialog, openDrawer, openTab, rowOf, visitorOf } from '../support/admin';
import { expect, test } from '../support/browser';
import { formsOf, freeChoices } from '../support/forms';
import { fixture } from '../support/requests';
import { expectToast } from '../support/visitor';

test.use({ siteEnv: {}, reducedMotion: 'reduce' });

const CVS = { Niccolò: "CV Niccolò D'Alì.pdf", Dora: 'cv.doc', Enzo: 'cv.docx' };

test('each kind of request goes in by its form, is moved through its statuses, and outlives a restart', async ({
  page,
  site,
  request,
  signIn,
}) => {
  test.slow();
  await signIn(page);

  await test.step('empty', async () => {
    await expect(page.getByText('Nessun contatto ricevuto ancora')).toBeVisible();
    await expect(page.getByText('Nessun preventivo richiesto ancora')).toBeVisible();
    for (const [tab, text] of Object.entries({
      Contatti: 'Nessuna richiesta di contatto trovata',
      Candidature: 'Nessuna candidatura trovata',
      Posizioni: 'Nessuna posizione creata ancora',
      'Preventivi SOC': 'Nessun preventivo SOC trovato',
      Appuntamenti: 'Nessun appuntamento',
    })) {
      await openTab(page, tab);
      await expect(page.getByText(text, { exact: true })).toBeVisible();
    }
  });

  await test.step('the public forms', async () => {
    const forms = formsOf(page);
    await forms.contact('Anna');
    await forms.quote('Bruno');
    for (const [name, file] of Object.entries(CVS)) await forms.application(name, file);
    await forms.booking('Carla');
  });
  const past = await visitorOf(request).booking('Passata', 1);
  await site.sql(
    `update appointments set appointment_date = now() - interval '2h', ends_at = now() - interval '1h' where id = $1`,
    [past],
  );
  await page.goto('/admin');

  await test.step('contact', async () => {
    await openTab(page, 'Contatti');
    await expect(rowOf(page, 'Anna')).toContainText('Privato');
    const drawer = await openDrawer(page, 'Anna Rossi');
    for (const status of ['In corso', 'Risposto', 'Chiuso']) {
      await button(drawer, status).click();
      await expect(button(drawer, status)).toBeDisabled();
    }
    await expect(page.getByText('Status aggiornato', { exact: true })).toBeVisible();
    await drawer.getByLabel('Note interne').fill('Ha già un fornitore');
    await closeDialog(drawer);
  });

  await test.step('quote', async () => {
    await openTab(page, 'Preventivi SOC');
    const drawer = await openDrawer(page, 'Bruno Rossi');
    await expect(drawer).toContainText('Caselle di posta 1.200');
    await button(drawer, 'Segna come esaminato').dblclick({ delay: 80 });
    await button(drawer, 'Perso').click();
    await expect(drawer).toContainText('Chiuso · Perso');
    await button(drawer, 'Perso').click();
    await button(drawer, 'Annulla l’esito').click();
    await button(page.getByRole('dialog', { name: 'Annullare l’esito «Perso»?' }), 'Annulla l’esito').click();
    for (const step of ['Segna offerta inviata', 'Chiudi la richiesta']) {
      await button(drawer, step).click();
    }
    await expect(drawer).toContainText('Esito (facoltativo)');
    await button(drawer, 'Vinto').click();
    await closeDialog(drawer);
  });

  await test.step('appointments', async () => {
    await openTab(page, 'Appuntamenti');
    await expect(rowOf(page, 'Carla')).toContainText('In arrivo');
    await expect(rowOf(page, 'Passata').getByText('Passato')).toBeVisible();
    const drawer = await openDrawer(page, 'Carla Rossi');
    async function giveTime(time: string) {
      await button(drawer, 'Nuovo orario').click();
      await freeChoices(page, 'Giorno').first().check();
      await page.getByRole('radio', { name: time }).check();
      await button(page, 'Conferma il nuovo orario').click();
      await expect(drawer).toContainText('In programma');
    }
    await button(drawer, 'Riprogramma').click();
    await button(page, 'Chiedi un nuovo orario').click();
    await expect(button(drawer, 'Completa')).toBeHidden();
    await giveTime('11:00');

    await button(drawer, 'Annulla').click();
    await button(page, 'Annulla l’appuntamento').click();
    await expect(page.getByText('Status appuntamento aggiornato', { exact: true })).toBeVisible();
    await expect(button(drawer, 'Completa')).toBeHidden();
    await giveTime('10:15');
    await button(drawer, 'Completa').click();
    await button(page, 'Segna come completato').click();
    await expect(drawer).toContainText('Completato');
    await closeDialog(drawer);

    const missed = await openDrawer(page, 'Passata Rossi');
    await expect(button(missed, 'Riprogramma')).toBeHidden();
    await button(missed, 'Cliente assente').click();
    await closeDialog(missed);
  });

  await test.step('application', async () => {
    await openTab(page, 'Candidature');
    const drawer = await openDrawer(page, 'Niccolò Rossi');
    await expect(drawer).toContainText('Specialista SOC');
    await button(drawer, 'Esaminata').click();
    await expectToast(page, 'Status candidatura aggiornato', 'La modifica è stata salvata.');
    for (const status of ['Colloquio', 'Rifiutata', 'Accettata']) {
      await button(drawer, status).click();
      await button(page, 'Aggiorna senza scrivere').click();
      await expect(button(drawer, status)).toBeDisabled();
    }
    await closeDialog(drawer);
  });

  await site.restart();
  await page.goto('/admin/applications');

  await test.step('after the restart', async () => {
    for (const file of Object.values(CVS)) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, `Scarica ${file}`).click()]);
      expect(download.suggestedFilename()).toBe(file);
      expect((await readFile(await download.path())).equals(fixture(`cv.${file.split('.').pop()}`))).toBe(true);
    }
    await openTab(page, 'Overview');
    for (const [name, text] of Object.entries({
      Anna: 'Chiuso',
      Bruno: 'Chiuso · Vinto',
      Carla: '10:15',
      Passata: 'Cliente assente',
      Niccolò: 'Accettata',
    })) {
      await expect(
        page.getByRole('region', { name: /recenti/ }).getByRole('link', { name: `${name} Rossi` }),
      ).toContainText(text);
    }
    const drawer = await openDrawer(page, 'Anna Rossi');
    await expect(drawer.getByLabel('Note interne')).toHaveValue('Ha già un fornitore');
    await closeDialog(drawer);
    await expect(page).toHaveURL('/admin');
  });
});

test('a long list is paged, searched, filtered and worked by keyboard', async ({
  page,
  site,
  signIn,
  allowProblems,
}) => {
  allowProblems(/status of (404|503)/);
  await site.sql(`
    insert into contact_requests (first_name, last_name, email, company, service, created_at)
    select 'Cliente', 'n. ' || n, n || '@example.com', case n when 7 then 'Caffè & Più' end, 'ai', now() + n * interval '1ms'
    from generate_series(1, 60) n`);
  await signIn(page);
  await expect(page.getByRole('region', { name: 'Contatti recenti' }).getByRole('listitem')).toHaveCount(5);
  await page.getByRole('link', { name: '60 da leggere' }).click();
  await expect(page.getByText('50 di 60 risultati')).toBeVisible();
  await button(page, 'Mostra altri').click();
  await expect(page.getByRole('rowheader')).toHaveCount(60);

  await page.getByRole('link', { name: 'Cliente n. 60' }).press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Cliente n. 59' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('link', { name: 'Cliente n. 59' })).toBeFocused();

  const search = page.getByRole('tabpanel').getByRole('searchbox');
  await search.fill('caffe & piu');
  await expect(page.getByRole('rowheader')).toHaveText(['Cliente n. 7']);
  await page.reload();
  await expect(search).toHaveValue('caffe & piu');

  const drawer = await openDrawer(page, 'Cliente n. 7');
  await page.route('**/status', (route) => route.fulfill({ status: 503 }));
  await button(drawer, 'Chiuso').click();
  await expectToast(page, 'Errore', "Errore nell'aggiornamento dello status.");
  await drawer.getByLabel('Note interne').fill('Da non perdere');
  await closeDialog(drawer);
  await expect(page.getByText('Le note non sono state salvate').first()).toBeVisible();
  await page.unroute('**/status');
  await openDrawer(page, 'Cliente n. 7');
  await expect(drawer.getByText('Note salvate')).toBeVisible();
  await expect(drawer.getByLabel('Note interne')).toHaveValue('Da non perdere');

  await button(drawer, 'Segna come spam').click();
  await closeDialog(drawer);
  await expect(page.getByText('Nessun risultato con questa ricerca')).toBeVisible();
  await page.getByRole('combobox', { name: 'Status' }).selectOption('Spam');
  await button(await openDrawer(page, 'Cliente n. 7'), 'Non è spam: ripristina').click();
  await closeDialog(drawer);
  await button(page, 'Mostra tutto').click();
  await expect(page.getByText('50 di 60 risultati')).toBeVisible();

  await site.sql(`delete from contact_requests where last_name <> 'n. 7'`);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByText('1 risultato')).toBeVisible();

  const reads: number[] = [];
  page.on('response', (answer) => answer.url().includes('/api/admin/contacts') && reads.push(answer.status()));
  await page.route('**/api/admin/contacts', (route) => route.fulfill({ status: 503 }), { times: 4 });
  await page.goto('/en/admin/contacts?id=abc');
  await expect(page.getByRole('dialog')).toContainText('This item no longer exists');
  await page.keyboard.press('Escape');
  await button(page, 'Try again').click();
  await expect(page.getByRole('rowheader')).toHaveCount(1);
  expect(reads.toSorted(), 'three retries, but none after a 4xx').toEqual([200, 404, 503, 503, 503, 503]);
});
