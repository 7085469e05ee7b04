import { expect, expectAccessible, test } from '../support/browser';
import { confirmFreeSlot, expectSent } from '../support/forms';
import { holdScripts, open } from '../support/pages';
import { fillSender } from '../support/visitor';

const press = (page, name) => page.getByRole('main').getByRole('button', { name }).last().click();
const received = (page) => page.getByRole('heading', { name: 'Richiesta ricevuta' });

test('a VAPT card presets the form before the scripts arrive, and the request leads to a filled-in booking', async ({
  page,
  site,
}) => {
  const email = 'vapt.scope@example.com';
  const form = page.getByRole('form', { name: 'Descrivi il test che ti serve' });
  const release = await holdScripts(page);
  await page.goto('/vapt', { waitUntil: 'domcontentloaded' });
  await form.getByLabel('Messaggio').fill('Due sedi.');
  await form.getByLabel('Ingegneria sociale').check();
  await form.getByLabel('Entro un mese').check();
  await press(page, 'Richiedi il test mobile');
  release();
  await expect(form.getByLabel('App mobili')).toBeChecked();

  await press(page, 'Richiedi il test web');
  await form.getByLabel('Fino a 25').check();
  await form.getByLabel('Fino a 25').click();
  await form.getByLabel('Dopo un incidente').press('Space');
  await form.getByLabel('Dopo un incidente').press('Space');
  await fillSender(form, email);
  await form.getByLabel('Telefono').fill('02 1234567');
  await form.getByLabel('Azienda').fill('Officine Neri');
  await press(page, 'Chiedi un preventivo');
  await expectSent(page, 'contact');
  await expect(received(page)).toBeFocused();
  await expect(page.locator('#request-form').getByRole('listitem')).toHaveText([
    new RegExp(`${email}.$`),
    /offerta scritta/,
  ]);
  await expectAccessible(page);
  expect(await site.sql('select service, scope, message from contact_requests where email = $1', [email])).toEqual([
    {
      service: 'vapt',
      scope: { targets: ['social', 'webapp'], timing: 'month' },
      message: 'Vorrei un preventivo per il test di un’applicazione web.\nDue sedi.',
    },
  ]);

  await page.locator('#request').getByRole('button', { name: 'Prenota 15 minuti gratuiti' }).click();
  await confirmFreeSlot(page);
  await page.getByRole('button', { name: 'Prenota l’appuntamento' }).click();
  await expect(page.getByText('Hai prenotato anche la chiamata')).toBeVisible();
  expect(await site.sql('select * from appointments where email = $1', [email])).toMatchObject([
    { first_name: 'Niccolò', last_name: 'D’Alì', phone: '02 1234567', company: 'Officine Neri', service_type: 'vapt' },
  ]);

  await press(page, 'Richiedi il test di rete');
  await expect(form.locator(':checked')).toHaveAccessibleName('Rete e infrastruttura');
  await expect(form.getByLabel('Email')).toBeEmpty();
});

test('the AI form keeps its answers over a reload, and is seen as sent even without the words that follow', async ({
  page,
  site,
  allowProblems,
}) => {
  allowProblems(/ERR_FAILED/, /dynamically imported module/);
  await page.route('**/assets/messages.it-*.js', async (route) => {
    const response = await route.fetch();
    await ((await response.text()).includes('Che cosa succede ora') ? route.abort() : route.fulfill({ response }));
  });
  const email = 'ai.scope@example.com';
  await open(page, '/ai');
  await press(page, 'Parliamone: Operazioni');
  await page.getByLabel('Gestionale').check();
  await fillSender(page.getByRole('form'), email);
  await page.reload();
  await expect(page.getByLabel('Gestionale')).toBeChecked();
  await press(page, 'Chiedi una valutazione');
  await expect(received(page)).toBeFocused();
  await expect(page.getByText('Che cosa succede ora')).toBeHidden();
  await expect(page.getByText('Non siamo riusciti')).toBeHidden();
  expect(await site.sql('select service, scope from contact_requests where email = $1', [email])).toEqual([
    { service: 'ai', scope: { processes: ['operations'], systems: ['erp'] } },
  ]);
});
