import { button, closeDialog, entriesGone, openDrawer, rowOf, visitorOf } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';

test.use({ siteEnv: {} });

test('a team shares out its work, and sees who did what', async ({ page, request, signIn, site }) => {
  const send = visitorOf(request);
  await send.contact('Anna');
  await send.contact('Bruno');
  await send.booking('Anna', 0);
  await send.application('Carla');
  await signIn(page);
  const todo = page.getByRole('region', { name: 'Da fare' });
  await expect(todo).toContainText('Anna Rossi');
  await expect(todo).not.toContainText(/assegna/i);

  await site.sql(`update members set name = 'Marta Neri'`);
  await site.sql(`insert into members (email, name, role) values ('luca@example.com', 'Luca Bianchi', 'sales')`);
  await page.goto('/admin/contacts');
  const drawer = await openDrawer(page, 'Anna Rossi');
  await drawer.getByLabel('Note interne').fill('Richiamare lunedì');
  await button(drawer, 'Assegna a me').click();
  await expect(drawer).toContainText('Ultima modifica di Marta Neri');
  await expect(button(drawer, 'Assegna a me')).toBeHidden();
  await expectAccessible(page);
  await closeDialog(drawer);
  await expect(rowOf(page, 'Anna')).toContainText('Marta Neri');

  await page.goto('/admin');
  await expect(todo.getByRole('link', { name: 'Bruno' })).toContainText('Da assegnare');
  await button(todo, 'Miei').click();
  await page.reload();
  await expect(todo).toContainText(/\d in attesa di un responsabile/);
  await expect(todo.getByRole('link')).toHaveText([/Anna/]);
  await expectAccessible(page);

  await page.goto('/admin/contacts');
  await page.getByRole('combobox', { name: 'Responsabile' }).selectOption('Non assegnati');
  await expect(rowOf(page, 'Anna')).toBeHidden();
  await rowOf(page, 'Bruno').getByRole('checkbox').check();
  await button(page, 'Assegna').click();
  await button(page, 'Luca Bianchi').click();
  await expect(rowOf(page, 'Bruno')).toBeHidden();
  await entriesGone(page);

  await page.goto('/admin/appointments');
  await rowOf(page, 'Anna').getByRole('checkbox').check();
  await button(page, 'Cambia status').click();
  await button(page, 'Completato').click();
  await expect(page.getByRole('dialog')).toContainText('1 chiamata deve ancora iniziare');
  await button(page, 'In programma').click();
  await button(page.getByRole('dialog'), 'Cambia status').click();
  await expect(page.getByText('1 era già così.').first()).toBeVisible();
  await entriesGone(page);

  await page.goto('/admin/applications');
  const application = await openDrawer(page, 'Carla Rossi');
  await button(application, 'Assegna a me').click();
  await expect(application.getByRole('list', { name: 'Cronologia' })).toContainText('Assegnazione a Marta Neri');

  const [anna] = await site.sql(`select id from people where first_name = 'Anna'`);
  await page.goto(`/admin/people/${anna.id}`);
  await page.getByLabel('Responsabile').selectOption('Luca Bianchi');
  await button(page, 'Salva').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Assegnazione a Luca' })).toContainText('Marta Neri');
});
