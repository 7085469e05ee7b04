import { expect, expectAccessible, test } from '../support/browser';
import { fillSender } from '../support/visitor';

test.use({ siteEnv: {} });

test('the admin enters a phone booking, finds it in its week and gives it a link', async ({ page, site, signIn }) => {
  await signIn(page);
  await page.goto('/admin/appointments');
  await page.getByRole('button', { name: 'Nuovo appuntamento' }).click();
  const dialog = page.getByRole('dialog', { name: 'Nuovo appuntamento' });
  await fillSender(dialog, 'telefono@example.com');
  const day = dialog.getByRole('radio', { disabled: false }).last();
  const date = await day.inputValue();
  await dialog.locator(`[value="${date}"]`).check();
  await dialog.getByRole('radio', { name: '10:15' }).check();
  await dialog.getByRole('button', { name: 'Prenota' }).click();
  await expect(page.getByRole('link', { name: 'Niccolò D’Alì' })).toBeVisible();

  await page.getByRole('button', { name: 'Settimana', exact: true }).click();
  await expect(page.getByRole('heading', { level: 3 })).toHaveCount(5);
  await expect(page.getByRole('button', { name: 'Elenco' })).toBeFocused();
  await page.goto('/admin/appointments?week=2027-03-22');
  await page.getByRole('button', { name: 'Settimana successiva' }).dblclick();
  await expect(page).toHaveURL(/week=2027-04-05/);
  await page.goto(`/admin/appointments?week=${date}`);
  const booking = page.getByRole('link', { name: '10:15 Niccolò D’Alì' });
  await expect(booking).toBeVisible();
  await expectAccessible(page);

  await booking.click();
  await page.getByLabel('Link di questo appuntamento').fill('https://meet.example.com/abc');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Modifica orari e chiusure' }).click();
  await expect(page.getByRole('group', { name: 'Lunedì' })).toBeVisible();
  await page.goBack();
  await booking.click();
  await page.getByRole('button', { name: 'Salva il link' }).click();
  await expect(page.getByRole('link', { name: 'https://meet.example.com/abc' })).toBeVisible();
  expect(
    await site.sql(`select 1 from outbox where kind = 'booking_confirmed' and text like '%example.com/abc%'`),
  ).toHaveLength(1);
});

test('the admin sets a break, a closure and the patron’s day on a phone', async ({ page, request, signIn }) => {
  const offered = async () =>
    (await (await request.get('/api/appointments/days')).json()).filter((day) => !day.closedFor);
  const [closed, patron] = await offered();
  await page.setViewportSize({ width: 360, height: 740 });
  await signIn(page);
  await page.goto('/admin/settings/availability');

  const monday = page.getByRole('group', { name: 'Lunedì' });
  await monday.getByRole('button', { name: 'Aggiungi una pausa' }).click();
  await monday.getByLabel('Dalle').first().selectOption('13:30');
  await expect(monday).toContainText('la fine precede l’inizio');
  await monday.getByLabel('Dalle').first().selectOption('12:30');
  await monday.getByRole('button', { name: 'Copia su tutti i giorni' }).click();
  await page.getByRole('button', { name: 'Aggiungi una chiusura' }).click();
  await page.getByLabel('Dal', { exact: true }).fill(closed.date);
  await page.getByLabel('Motivo').fill('Formazione');
  await page.getByLabel('Mese').selectOption(patron.date.slice(5, 7));
  await page.getByLabel('Giorno', { exact: true }).selectOption({ value: patron.date.slice(8) });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Salva' }).click();

  await expect.poll(async () => (await offered())[0].date > patron.date).toBe(true);
  const times = (await offered()).map(({ slots }) =>
    slots
      .slice(0, 3)
      .map(({ time }) => time)
      .join(),
  );
  expect(new Set(times)).toEqual(new Set(['12:30,12:45,14:00']));
});
