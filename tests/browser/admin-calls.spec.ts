import { expect, expectAccessible, test } from '../support/browser';
import { fillSender } from '../support/visitor';

test.use({ siteEnv: {} });

const button = (scope, name: string) => scope.getByRole('button', { name, exact: true });

/** Books the first slots of an open day, one for each name. */
async function book(request, dayIndex: number, names: string[]) {
  const days = await (await request.get('/api/appointments/days')).json();
  const day = days.filter(({ closedFor }) => !closedFor)[dayIndex];
  const bookings = [];
  for (const [index, firstName] of names.entries()) {
    const data = { firstName, lastName: 'Verdi', email: `${firstName}@example.com`, serviceType: 'soc' };
    const answer = await request.post('/api/appointments', {
      data: { ...data, appointmentDate: day.slots[index].startsAt },
    });
    bookings.push(await answer.json());
  }
  return { date: day.date, bookings };
}

test('a closure names its call, which the owner moves out of hours, and spam asks first', async ({
  page,
  request,
  signIn,
}) => {
  const { date, bookings } = await book(request, 0, ['Ada']);
  await signIn(page);
  await page.goto('/admin/settings/availability');
  await button(page, 'Aggiungi una chiusura').click();
  await page.getByLabel('Dal', { exact: true }).fill(date);
  await button(page, 'Salva').click();
  const call = page.getByRole('link', { name: 'Ada Verdi' });
  await expect(call).toBeInViewport();
  await call.click();
  await expect(button(page, 'Mantieni questo orario')).toBeVisible();

  await button(page, 'Nuovo orario').click();
  await page.getByLabel('Un orario fuori da quelli proposti').check();
  await page.getByLabel('Giorno', { exact: true }).fill(date);
  await page.getByLabel('Orario (ora di Roma)').selectOption('20:30');
  await expect(page.getByRole('dialog', { name: 'Nuovo orario' })).toContainText('l’ufficio è chiuso');
  await expectAccessible(page);
  await button(page, 'Conferma il nuovo orario').click();
  const drawer = page.getByRole('dialog', { name: 'Ada Verdi' });
  await expect(drawer).toContainText('20:30');
  await expect(button(page, 'Mantieni questo orario')).toBeHidden();

  await button(drawer, 'Completa').click();
  await button(page, 'Segna come completato').click();
  await expect(drawer).not.toContainText('In arrivo');
  await button(drawer, 'Togli l’esito').click();
  await expect(drawer).toContainText('In arrivo');

  await button(drawer, 'Segna come spam').click();
  const question = page.getByRole('dialog', { name: 'Segnare come spam una chiamata confermata?' });
  await button(question, 'Segna come spam').click();
  await expect(button(drawer, 'Non è spam: ripristina')).toBeVisible();
  await page.goto(bookings[0].manageUrl);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Appuntamento annullato');
  await expect(button(page, 'Scegli un nuovo orario')).toBeHidden();
});

test('the owner frees a burst at once, keeping the genuine call', async ({ page, request, signIn, site }) => {
  await book(request, 1, ['Vera', ...Array.from({ length: 7 }, (_, index) => `Bot${index}`)]);
  await signIn(page);
  await page.goto('/admin/appointments');
  await button(page, 'Controllale').click();
  await page.getByRole('dialog').getByLabel('Vera Verdi').uncheck();
  await expectAccessible(page);
  await button(page, 'Libera 7 orari').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, 'Controllale')).toBeHidden();
  expect(await site.sql(`select from appointments where first_name like 'Bot%' and is_spam`)).toHaveLength(7);

  await page.getByRole('checkbox', { name: 'Seleziona Vera Verdi' }).check();
  await button(page, 'Segna come spam').click();
  await expect(page.getByRole('dialog', { name: /chiamata confermata/ })).toContainText('Vera Verdi');
});

test('with 90 days on offer the times stay in view, and a lost answer ends as booked', async ({
  page,
  signIn,
  allowProblems,
}) => {
  allowProblems(/ERR_FAILED/);
  await signIn(page);
  const { availability } = await (await page.request.get('/api/admin/settings')).json();
  await page.request.put('/api/admin/settings/availability', { data: { ...availability, horizonDays: 90 } });
  await page.goto('/');
  await page
    .getByRole('banner')
    .getByRole('button', { name: /Prenota/ })
    .click();
  await page.getByRole('radiogroup', { name: 'Giorno' }).getByRole('radio', { disabled: false }).last().check();
  const time = page.getByRole('radio', { name: /^09:00/ });
  await expect(time).toBeInViewport();
  await time.check();
  await button(page, 'Conferma').click();

  const details = page.getByRole('dialog', { name: 'I tuoi dati' });
  await fillSender(details, 'persa@example.com');
  await page.route('**/api/appointments', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(details, 'Prenota l’appuntamento').click();
  await expect(page.getByText('Impossibile prenotare').first()).toBeVisible();
  await details.getByLabel('Telefono').fill('347 123 4567');
  await button(details, 'Prenota l’appuntamento').click();
  await expect(page.getByText('Il primo invio era già arrivato').first()).toBeVisible();
  await page.getByRole('link', { name: 'Vedi, sposta o annulla' }).click();
  await expect(page.getByText('Ti chiamiamo noi al 347 123 4567')).toBeVisible();
});
