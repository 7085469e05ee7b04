import { oneLinePdf } from '../../server/cli/demo/pdf';
import { button, closeDialog, openDrawer, openTab, rowOf, visitorOf } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';
import { freeChoices } from '../support/forms';
import { skipMailWait } from '../support/site';
import { startSmtp } from '../support/smtp';

const RECRUITER = 'selezione@example.com';

const CANDIDATES = [
  { name: 'Anna', language: 'it', skills: 'Certificazioni: OSCP, CEH' },
  { name: 'Bruno', language: 'it', skills: 'Penetration tester, OSCP dal 2021' },
  { name: 'Carol', language: 'en', skills: 'Red teamer who holds the OSCP' },
  { name: 'Dario', language: 'it', skills: 'Sistemista Linux e Windows' },
];

test('a recruiter finds who holds a certification, invites one, who books, and rejects the rest together', async ({
  page,
  context,
  playwright,
  startSite,
}) => {
  const smtp = await startSmtp();
  const site = await startSite({ SMTP_URL: smtp.url });
  const visitor = visitorOf(await playwright.request.newContext({ baseURL: site.url }));
  const address = (name: string) => `${name.toLowerCase()}@example.com`;
  for (const { name, language, skills } of CANDIDATES) {
    const cv = { name: 'cv.pdf', mimeType: 'application/pdf', buffer: oneLinePdf(skills) };
    await visitor.application(name, 'cv.pdf', { email: address(name), language, cv });
    await smtp.waitFor(address(name));
  }
  await site.sql(`insert into members (email, role) values ($1, 'recruiter')`, [RECRUITER]);
  await page.goto((await site.cli('login-link', RECRUITER)).stdout.trim());
  await expect.poll(() => site.sql('select from cv_texts')).toHaveLength(CANDIDATES.length);

  await test.step('find', async () => {
    await openTab(page, 'Candidature');
    await page.getByRole('tabpanel').getByRole('searchbox').fill('oscp');
    await expect(rowOf(page, 'Rossi')).toHaveCount(3);
    await expect(rowOf(page, 'Bruno')).toContainText('OSCP dal 2021');
  });

  await test.step('invite', async () => {
    const drawer = await openDrawer(page, 'Anna Rossi');
    await button(drawer, 'Colloquio').click();
    const dialog = page.getByRole('dialog', { name: 'Messaggio per Anna Rossi' });
    await dialog.getByLabel('Colloquio').selectOption('30');
    await button(dialog, 'Aggiorna e invia').click();
    await expect(button(drawer, 'Colloquio')).toBeDisabled();
    await closeDialog(drawer);
    await skipMailWait(site);
  });

  await test.step('book', async () => {
    const candidate = await context.newPage();
    await candidate.goto((await smtp.waitFor(address('Anna'), 2)).links[0] as string);
    await freeChoices(candidate, 'Giorno').last().check();
    await freeChoices(candidate, 'Orario').first().check();
    await candidate.getByRole('button', { name: /^Conferma/ }).click();
    expect((await smtp.waitFor(address('Anna'), 3)).raw).toContain('text/calendar');
    expect(await site.sql(`select from interviews where ends_at - starts_at = '30 minutes'`)).toHaveLength(1);
    await candidate.close();
  });

  const dialog = page.getByRole('dialog', { name: /^Decidi per/ });
  async function startRejecting(): Promise<void> {
    await button(page, 'Cambia status').click();
    await button(page.getByRole('dialog'), 'Rifiutata').click();
  }

  await test.step('selecting her too is noticed', async () => {
    await page.getByRole('checkbox', { name: 'Seleziona tutte le righe' }).check();
    await startRejecting();
    await expect(dialog.getByRole('region', { name: 'C’è un colloquio in programma' })).toContainText('Anna Rossi');
    await expectAccessible(page);
    await closeDialog(dialog);
    await page.getByRole('checkbox', { name: 'Seleziona Anna Rossi' }).uncheck();
  });

  await test.step('reject, undo, and reject again', async () => {
    await startRejecting();
    const italian = dialog.getByRole('group', { name: 'In italiano' }).getByLabel('Testo');
    await italian.fill('Ciao {nme}, non proseguiamo.');
    await button(dialog, 'Anteprima').click();
    await expect(italian).toHaveAccessibleDescription(/«\{nme\}» non è un segnaposto/);
    await italian.fill('Ciao {nome}, non proseguiamo.');
    await button(dialog, 'Anteprima').dblclick();
    await expect(dialog).toContainText('Dear Carol,');
    await button(dialog, 'Destinatario successivo').click();
    await expect(dialog).toContainText('Ciao Bruno, non proseguiamo.');
    await button(dialog, 'Invia 2 email').click();
    await expect(rowOf(page, 'Rifiutata')).toHaveCount(2);
    await button(page, 'Annulla').click();
    await expect(rowOf(page, 'Nuova')).toHaveCount(2);

    for (const name of ['Bruno', 'Carol']) await page.getByRole('checkbox', { name: `Seleziona ${name}` }).check();
    await startRejecting();
    await button(dialog, 'Anteprima').click();
    await button(dialog, 'Invia 2 email').dblclick();
    await expect(rowOf(page, 'Rifiutata')).toHaveCount(2);
    await skipMailWait(site);
  });

  expect((await smtp.waitFor(address('Bruno'), 2)).text).toContain('Ciao Bruno, non proseguiamo.');
  expect((await smtp.waitFor(address('Carol'), 2)).text).toContain('Dear Carol,');
  await expect.poll(() => site.sql(`select from outbox where status = 'waiting'`)).toHaveLength(0);
  expect(CANDIDATES.map(({ name }) => smtp.to(address(name)).length)).toEqual([3, 2, 2, 1]);
  await smtp.down();
});
