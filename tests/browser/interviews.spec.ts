import { button, entriesGone, visitorOf } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';
import { confirmFreeSlot, freeChoices } from '../support/forms';

test.use({ siteEnv: {}, reducedMotion: 'reduce' });

test('a candidate books and moves an interview, which a recruiter runs and sales sees only as busy', async ({
  page,
  context,
  request,
  site,
  signIn,
  allowProblems,
}) => {
  allowProblems(/status of 410/);
  const visitor = visitorOf(request);
  const id = await visitor.application('Anna');
  await visitor.booking('Carlo', 0);
  await signIn(page);
  await site.sql(`update job_applications set status = 'interview'`);
  await page.goto(`/admin/applications?id=${id}`);
  const drawer = page.getByRole('dialog', { name: 'Anna Rossi' });
  await drawer.getByLabel('Durata del nuovo colloquio').selectOption('60');
  await button(drawer, 'Manda l’invito').click();
  await expect(drawer).toContainText('Deve ancora scegliere un orario');
  const { interview } = await (await page.request.get(`/api/admin/job-applications/${id}/interview`)).json();

  const candidate = await context.newPage();
  const main = candidate.getByRole('main');
  const heading = candidate.getByRole('heading', { level: 1 });
  await candidate.goto(interview.url);
  await expect(main).toContainText('60 minuti');
  await freeChoices(candidate, 'Giorno').last().check();
  // An hour from here would run into Carlo's call.
  await expect(candidate.getByRole('radio', { name: '17:00' })).toBeDisabled();
  await candidate.getByRole('radio', { name: '10:00' }).check();
  await expectAccessible(candidate);
  const startsAt = await confirmFreeSlot(candidate);
  await expect(heading).toHaveText('Il tuo colloquio');
  await expect(main).toBeFocused();

  await button(candidate, 'Sposta').click();
  await freeChoices(candidate, 'Giorno').last().check();
  await candidate.getByRole('radio', { name: '09:30' }).check();
  await button(candidate, 'Conferma il nuovo orario').click();
  await expect(main).toContainText('09:30, ora di Roma');

  const week = `?week=${startsAt.slice(0, 10)}`;
  async function openWeekAs(role: string, tab: string) {
    await site.sql(`insert into members (email, role) values ($1, $2)`, [`${role}@example.com`, role]);
    await page.goto((await site.cli('login-link', `${role}@example.com`)).stdout.trim());
    await page.waitForURL(/\/admin/);
    await page.goto(`/admin/${tab}${week}`);
  }
  await page.goto(`/admin/appointments${week}`);
  await expect(page.getByRole('link', { name: /Anna Rossi|Carlo Rossi/ })).toHaveCount(2);
  await openWeekAs('sales', 'appointments');
  await expect(page.getByText('09:30–10:30 Occupato')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Anna');
  await openWeekAs('recruiter', 'applications');
  await expect(page.getByText('17:45–18:00 Occupato')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Carlo');
  await expectAccessible(page);

  await page.getByRole('link', { name: '09:30–10:30 Anna Rossi' }).click();
  await button(drawer, 'Aggiungi un link').click();
  await drawer.getByLabel('Link della videochiamata').fill('https://meet.example.com/anna');
  await button(drawer, 'Salva il link').click();
  await expect(drawer.getByRole('link', { name: 'https://meet.example.com/anna' })).toBeVisible();
  await button(drawer, 'Sposta').click();
  await page.getByLabel('Un orario fuori da quelli proposti').check();
  await page.getByLabel('Giorno').fill(startsAt.slice(0, 10));
  await page.getByLabel('Orario (ora di Roma)').selectOption('19:00');
  await expect(page.getByText('È fuori dall’orario di apertura.')).toBeVisible();
  await button(page, 'Conferma e avvisa').click();
  await expect(drawer).toContainText('19:00');
  await entriesGone(page);

  await button(candidate, 'Annulla il colloquio').click();
  await button(candidate, 'Sì, annulla').click();
  await expect(heading).toHaveText('Colloquio annullato');
  await page.reload();
  await expect(drawer).toContainText('Annullato dal candidato');
  await expect(drawer.getByRole('list', { name: 'Cronologia' })).toContainText(/spostato dal candidato: .*09:30/);
  await button(drawer, 'Ritira l’invito').click();
  await button(page, 'Sì, ritira').click();
  await expect(button(drawer, 'Manda l’invito')).toBeVisible();

  // The candidate's tab still offers times.
  await confirmFreeSlot(candidate);
  await expect(heading).toHaveText('Questo link non è più attivo');
  expect(site.output()).not.toContain(interview.url.split('/').at(-1));
});
