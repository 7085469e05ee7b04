import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { readEvent } from '../support/bookings';
import { expect, expectAccessible, test } from '../support/browser';
import { confirmFreeSlot, freeChoices } from '../support/forms';
import { startSmtp } from '../support/smtp';
import { expectAccessibleInBothThemes, expectToast, fillSender } from '../support/visitor';

const heading = (page: Page) => page.getByRole('heading', { level: 1 });

test('a customer books, follows the link on screen, moves the call and cancels it', async ({ page, startSite }) => {
  const smtp = await startSmtp();
  const site = await startSite({ SMTP_URL: smtp.url });
  await page.goto(site.url);
  await page.getByRole('main').getByRole('button', { name: 'Prenota 15 minuti' }).first().click();
  await confirmFreeSlot(page);
  await fillSender(page.getByRole('dialog', { name: 'I tuoi dati' }), 'cliente@example.com');
  await page.getByRole('button', { name: 'Prenota l’appuntamento' }).click();
  const promise = 'Il tuo appuntamento è stato confermato. Riceverai una email di conferma a breve.';
  await expectToast(page, 'Appuntamento Prenotato', promise);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.getByRole('link', { name: 'Vedi, sposta o annulla' }).click();
  await expect(page.getByRole('main')).toContainText('09:00, ora di Roma');
  expect((await smtp.waitFor('cliente@example.com')).links).toContain(page.url());
  await expectAccessibleInBothThemes(page);

  await page.getByRole('button', { name: 'Sposta' }).click();
  await freeChoices(page, 'Giorno').last().check();
  await expect(freeChoices(page, 'Orario')).toHaveCount(36);
  const startsAt = await page.getByRole('radio', { name: '11:30' }).inputValue();
  await page.getByRole('radio', { name: '11:30' }).check();
  await page.getByRole('button', { name: 'Conferma il nuovo orario' }).click();
  await expect(page.getByRole('main')).toContainText('11:30, ora di Roma');

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Aggiungi al calendario' }).click();
  const event = readEvent(await readFile(await (await download).path(), 'utf8'));
  expect(event.dtstart).toBe(startsAt.replace('.000', ''));

  await page.getByRole('button', { name: 'Annulla l’appuntamento' }).click();
  await page.getByRole('button', { name: 'Sì, annulla' }).click();
  await expect(heading(page)).toHaveText('Appuntamento annullato');
  await expect(page.getByRole('main')).toBeFocused();
  expect((await smtp.waitFor('cliente@example.com', 3)).subject).toContain('Appuntamento annullato');
  expect(site.output()).not.toContain(page.url().split('/').at(-1));
  await smtp.down();
});

test('the link says when a booking is waiting, past or unknown', async ({ page, site, allowProblems }) => {
  const [{ token }] = await site.sql(
    `insert into appointments (first_name, last_name, email, service_type, appointment_date, ends_at, status)
     values ('Ada', 'Neri', 'waiting@example.com', 'ai', '2020-03-03 09:00Z', '2020-03-03 09:15Z', 'rescheduled')
     returning manage_token as token`,
  );
  await page.goto(`/en/booking/${token}`);
  await expect(heading(page)).toHaveText('Please choose a new time');
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);

  await site.sql(`update appointments set status = 'completed' where manage_token = $1`, [token]);
  await page.reload();
  await expect(heading(page)).toHaveText('This appointment has passed');
  await expect(page.getByRole('button', { name: /Move|Cancel the/ })).toHaveCount(0);

  allowProblems(/status of 404/);
  await page.goto(`/en/booking/${token.slice(1)}`);
  await expect(heading(page)).toHaveText('We can’t find this appointment');
  await expectAccessible(page);
});
