import { button, openDrawer, openTab, rowOf } from '../support/admin';
import { expect, test } from '../support/browser';
import { expectToast } from '../support/visitor';

test.use({ siteEnv: {}, reducedMotion: 'reduce' });

test('a position is created, edited, switched off and deleted', async ({ page, request, signIn }) => {
  const published = async () => (await request.get('/api/job-positions')).json();
  await signIn(page);
  await openTab(page, 'Posizioni');
  await button(page, 'Nuova posizione').click();
  const form = page.getByRole('dialog', { name: /^(Nuova|Modifica la) posizione/ });
  const field = (label: string) => form.getByLabel(label, { exact: true });

  await button(form, 'Crea la posizione').click();
  await expectToast(page, 'Errore', 'Compila tutti i campi obbligatori.');
  for (const message of ['Titolo è richiesto', 'Location è richiesta', 'Aggiungi almeno un requisito']) {
    await expect(form.getByText(message)).toBeVisible();
  }
  await expect(field('Titolo')).toBeFocused();

  await field('Titolo').fill('Analista SOC');
  await field('Dipartimento').selectOption('Cybersecurity');
  await field('Livello').selectOption('Junior');
  await field('Tipo di contratto').selectOption('Tempo Indeterminato');
  await expect(form.getByText('Manca la retribuzione. Manca il CCNL.')).toBeVisible();
  await field('Location').fill('Milano');
  await field('Retribuzione minima').fill('35');
  await field('Data di scadenza').fill('2020-06-30');
  await expect(form.getByRole('status')).toContainText([/scadenza è già passata/, /dirà 35.€ lordi l’anno/]);
  await field('Retribuzione minima').fill('35.000');
  await field('Data di scadenza').fill('2099-06-30');
  await field('Descrizione').fill('Primo esame degli allarmi.');
  await expect(form.getByRole('button', { name: /^Rimuovi/ })).toHaveCount(0);
  await field('Requisito 1').fill('Reti');
  for (const row of ['', 'Da togliere', 'Linux']) {
    await page.keyboard.press('Enter');
    await page.keyboard.insertText(row);
  }
  await button(form, 'Rimuovi: Requisito 3').click();
  await button(form, 'Chiudi').click();
  await button(page, 'Nuova posizione').click();
  await button(form, 'Crea la posizione').click();
  await expect(page.getByText('Posizione creata', { exact: true })).toBeVisible();
  const stored = { requirements: ['Reti', 'Linux'], benefits: null, expiryDate: '2099-06-30T21:59:59.999Z' };
  expect(await published()).toMatchObject([stored]);

  const drawer = await openDrawer(page, 'Analista SOC');
  await expect(drawer.getByText('Manca il CCNL.')).toBeVisible();
  await button(drawer, 'Modifica').click();
  await field('CCNL').fill('Commercio');
  await form.getByText('Versione inglese').click();
  await field('Titolo in inglese').fill('SOC analyst');
  await button(form, 'Salva le modifiche').click();
  await expect(drawer.getByText('SOC analyst')).toBeVisible();
  await expect(drawer.getByText('Manca il CCNL.')).toBeHidden();
  expect(await published()).toMatchObject([{ ...stored, salaryMin: '35.000', ccnl: 'Commercio' }]);

  await button(drawer, 'Disattiva').click();
  await expect(page.getByText('Status posizione aggiornato', { exact: true })).toBeVisible();
  expect(await published()).toEqual([]);

  await button(drawer, 'Elimina').click();
  await button(page, 'Elimina la posizione').click();
  await expect(page.getByText('Posizione eliminata', { exact: true })).toBeVisible();
  await expect(page).toHaveURL('/admin/positions');
  await expect(rowOf(page, 'Analista SOC')).toHaveCount(0);

  await button(page, 'Nuova posizione').click();
  await expect(field('Titolo')).toHaveValue('');
  await expect(form.getByText('Titolo è richiesto')).toBeHidden();
});
