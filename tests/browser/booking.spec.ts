import type { Page } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../server/platform/default-settings';
import { bookingDays } from '../../shared/rules/slots';
import { expect, test } from '../support/browser';
import { confirmFreeSlot, expectSent, freeChoices } from '../support/forms';
import {
  expectAccessibleInBothThemes,
  expectToast,
  failOnce,
  fillSender,
  tabTo,
  typeSender,
  watchPosts,
} from '../support/visitor';

const BOOK = 'Prenota 15 minuti gratuiti';
const SUBMIT = 'Prenota l’appuntamento';

const picker = (page: Page) => page.getByRole('dialog', { name: 'Prenota una consulenza' });
const details = (page: Page) => page.getByRole('dialog', { name: 'I tuoi dati' });
const days = (page: Page) => page.getByRole('radiogroup', { name: 'Giorno' }).getByRole('radio');

async function openPicker(page: Page) {
  await page.goto('/');
  await page.getByRole('main').getByRole('button', { name: BOOK }).first().click();
}

test('a visitor books a call, once however often they click', async ({ page, site }) => {
  const posts = watchPosts(page, '/api/appointments');
  await openPicker(page);
  await expect(days(page)).toHaveCount(20);
  await freeChoices(page, 'Giorno').first().check();
  await expect(freeChoices(page, 'Orario')).toHaveCount(36);
  await freeChoices(page, 'Orario').first().check();
  await expectAccessibleInBothThemes(page);

  await freeChoices(page, 'Giorno').nth(1).check();
  await page.getByRole('button', { name: 'Conferma' }).click();
  await expectToast(page, 'Errore', "Seleziona data e ora per l'appuntamento");

  const startsAt = await confirmFreeSlot(page);
  await fillSender(details(page), 'booking.once@example.com');
  await details(page).getByLabel('Servizio').selectOption('vapt');
  await expectAccessibleInBothThemes(page);
  await page.getByRole('button', { name: SUBMIT }).dblclick();

  await expectSent(page, 'booking');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(posts).toHaveLength(1);
  expect(
    await site.sql('select appointment_date, service_type from appointments where email = $1', [
      'booking.once@example.com',
    ]),
  ).toEqual([{ appointment_date: new Date(startsAt), service_type: 'vapt' }]);

  await page
    .getByRole('banner')
    .getByRole('button', { name: /Prenota/ })
    .click();
  await expect(days(page)).toHaveCount(20);
  await expect(picker(page).getByRole('radio', { checked: true })).toHaveCount(0);
  await freeChoices(page, 'Giorno').last().check();
  await expect(picker(page).locator(`[value="${startsAt}"]`)).toBeDisabled();
  await confirmFreeSlot(page);
  await expect(details(page).getByLabel('Email')).toHaveValue('');
});

test('a booking can be made by keyboard alone', async ({ page }) => {
  await page.goto('/');
  const opener = page.getByRole('banner').getByRole('button', { name: /Prenota/ });
  await tabTo(opener);
  await page.keyboard.press('Enter');
  await tabTo(freeChoices(page, 'Giorno').first());
  await page.keyboard.press('ArrowRight');
  await tabTo(freeChoices(page, 'Orario').first());
  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  await typeSender(details(page), 'booking.keyboard@example.com');
  await page.keyboard.press('Enter');
  await expectSent(page, 'booking');
  await expect(page.getByRole('complementary', { name: 'La tua consulenza' })).toBeFocused();
  await page.getByRole('complementary').getByRole('button', { name: 'Chiudi' }).press('Enter');
  await expect(opener).toBeFocused();
});

test('neither a lost race nor an outage costs what was typed', async ({ page, request, site, allowProblems }) => {
  allowProblems(/status of (409|429|503)/);
  await page.setViewportSize({ width: 360, height: 740 });
  await openPicker(page);
  const contested = await confirmFreeSlot(page);
  await fillSender(details(page), 'booking.race@example.com');
  const rival = { firstName: 'Rita', lastName: 'Lesta', email: 'booking.rival@example.com', serviceType: 'soc' };
  await expect(await request.post('/api/appointments', { data: { ...rival, appointmentDate: contested } })).toBeOK();

  await page.getByRole('button', { name: SUBMIT }).click();
  await expectToast(page, 'Slot non disponibile', 'Questo orario è già prenotato. Seleziona un altro slot.');
  await expect(picker(page).locator(`[value="${contested}"]`)).toBeDisabled();

  const second = await confirmFreeSlot(page);
  await failOnce(page, '/api/appointments');
  await page.getByRole('button', { name: SUBMIT }).click();
  await expectToast(page, 'Errore', "Impossibile prenotare l'appuntamento. Riprova più tardi.");

  const json = { message: 'Troppe richieste.', code: 'rate_limited' };
  await page.route('**/api/appointments', (route) => route.fulfill({ status: 429, json }), { times: 1 });
  await page.getByRole('button', { name: SUBMIT }).click();
  await expectToast(page, 'Errore', "Troppe richieste. Impossibile prenotare l'appuntamento. Riprova più tardi.");

  await page.getByRole('button', { name: SUBMIT }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(
    await site.sql('select appointment_date, last_name from appointments where email = $1', [
      'booking.race@example.com',
    ]),
  ).toEqual([{ appointment_date: new Date(second), last_name: 'D’Alì' }]);
});

test('the picker says when it can’t read the schedule, and tries again', async ({ page, allowProblems }) => {
  allowProblems(/status of 503/);
  await failOnce(page, '/api/appointments/booked-slots');
  await openPicker(page);
  await picker(page).getByRole('button', { name: 'Riprova' }).click();
  await expect(days(page)).toHaveCount(20);
});

test.describe('from New York', () => {
  test.use({ timezoneId: 'America/New_York' });

  test('09:00 in Rome stays 09:00 across the clock change', async ({ page }) => {
    // The server's clock is the real one, so the days of that March come from the rule that it uses.
    const json = bookingDays(new Date('2027-03-22T10:00:00Z'), DEFAULT_SETTINGS.availability);
    await page.route('**/api/appointments/days', (route) => route.fulfill({ json }));
    await page.route('**/api/appointments', (route) =>
      route.fulfill({ status: 201, json: { id: 'booked', manageUrl: 'http://localhost/booking/token' } }),
    );
    await openPicker(page);
    await expect(page.getByRole('radio', { name: /29 marzo 2027, Lunedì dell/ })).toBeDisabled();

    await page.getByRole('radio', { name: 'venerdì 26 marzo 2027' }).check();
    await expect(page.getByRole('radio', { name: '09:00, 04:00 da te' })).toHaveAttribute('value', /26T08:00/);
    await page.getByRole('radio', { name: 'martedì 30 marzo 2027' }).check();
    await page.getByRole('radio', { name: '09:00, 03:00 da te' }).check();
    await page.getByRole('button', { name: 'Conferma' }).click();
    await expect(details(page)).toContainText('martedì 30 marzo 2027 09:00, ora di Roma (03:00 da te)');

    await fillSender(details(page), 'booking.ny@example.com');
    const sent = page.waitForRequest('**/api/appointments');
    await page.getByRole('button', { name: SUBMIT }).click();
    expect((await sent).postDataJSON()).toMatchObject({ appointmentDate: '2027-03-30T07:00:00.000Z', duration: '15' });
  });
});
