import { readFileSync } from 'node:fs';
import { createTransport } from 'nodemailer';
import { expect, expectAccessible, test } from '../support/browser';
import { startImap } from '../support/imap';
import { startSmtp } from '../support/smtp';

const ANNA = { firstName: 'Anna', lastName: 'Verdi', email: 'anna.verdi@example.com' };
const FIRM = 'info@example.com';
const pdf = readFileSync('tests/fixtures/cv.pdf');
const upload = (name: string) => ({ name, mimeType: 'application/pdf', buffer: pdf });

/** A mail as another program would write it. Its Date has whole seconds, so it is rounded up to stay in order. */
async function written(mail: object): Promise<Buffer> {
  const date = new Date(Math.ceil(Date.now() / 1000) * 1000);
  const { message } = await createTransport({ streamTransport: true, buffer: true, newline: 'windows' }).sendMail({
    date,
    ...mail,
  });
  return message as Buffer;
}

test('an exchange of three messages, the last of them written in Outlook', async ({ page, startSite }) => {
  const [smtp, imap] = [await startSmtp(), await startImap()];
  const site = await startSite({ SMTP_URL: smtp.url, IMAP_URL: imap.url, MAIL_FROM: FIRM });
  const data = { ...ANNA, service: 'vapt', message: 'Vorrei un penetration test.' };
  const contact = await (await page.request.post(`${site.url}/api/contact`, { data })).json();
  await smtp.waitFor(ANNA.email);
  await site.signIn(page);
  await page.goto(`${site.url}/admin/account`);
  await page.getByLabel('Firma in italiano').fill('Ada Neri\nDirezione tecnica');
  await page.getByRole('button', { name: 'Salva la firma' }).click();
  await expect(page.getByText('Firma salvata', { exact: true })).toBeVisible();

  await page.goto(`${site.url}/admin/contacts?id=${contact.id}`);
  await page.getByRole('button', { name: 'Rispondi', exact: true }).click();
  const composer = page.getByRole('form', { name: 'Email a Anna Verdi' });
  await composer.getByLabel('Oggetto').fill('Il perimetro del test');
  await composer.getByLabel('Testo').fill('Buongiorno Anna,\nci rimandi il questionario?');
  await composer.locator('[type=file]').setInputFiles(upload('questionario.pdf'));
  await expect(composer).toContainText('questionario.pdf');
  await composer.getByRole('button', { name: 'Aggiungi Cc' }).click();
  await composer.getByLabel('Cc').fill('Neri, Ugo <ugo@example.com>; luca');
  await composer.getByRole('button', { name: 'Invia', exact: true }).click();
  await expect(composer).toContainText('«luca» non è un indirizzo email.');
  await composer.getByLabel('Cc').fill('Neri, Ugo <ugo@example.com>');
  await expect(composer).toContainText('Bozza salvata');
  await page.reload();
  await expect(composer.getByLabel('Testo')).toHaveValue(/questionario\?$/);
  await expectAccessible(page);
  await composer.getByRole('button', { name: 'Invia', exact: true }).click();
  const first = await smtp.waitFor(ANNA.email, 2);
  expect(first.recipients).toEqual([ANNA.email, 'ugo@example.com']);
  expect(first.text).toMatch(/^Buongiorno Anna,.*Direzione tecnica/s);
  expect(first.attachments).toMatchObject([{ filename: 'questionario.pdf', content: pdf }]);
  await expect(page.getByRole('list', { name: 'Conversazione' })).toContainText('Inviata');
  await expect(composer).toBeHidden();

  imap.keepSent(first.raw);
  const answer = { subject: 'R: Il perimetro del test', inReplyTo: first.messageId };
  const html = `<p>Eccolo, sono 12 server.</p><img src="https://tracker.example/a.gif"><script>alert(1)</script>
    <div class="gmail_quote"><blockquote>ci rimandi il questionario?</blockquote></div>`;
  const attachments = [{ filename: 'perimetro è.pdf', content: pdf }];
  imap.receive(await written({ ...answer, from: `Anna Verdi <${ANNA.email}>`, to: FIRM, html, attachments }));
  await expect.poll(() => site.sql('select from messages')).toHaveLength(2);

  await page.goto(`${site.url}/admin`);
  const waiting = page.getByRole('heading', { name: 'Email senza risposta' });
  await page.getByRole('button', { name: 'Non serve: Anna Verdi' }).click();
  await expect(waiting).toBeHidden();
  await page.getByRole('button', { name: 'Annulla' }).click();
  await waiting.locator('..').getByRole('link', { name: 'Anna Verdi' }).click();
  const timeline = page.getByRole('list', { name: 'Cronologia' });
  const second = timeline.getByRole('listitem').filter({ hasText: 'Eccolo, sono 12 server.' });
  await expect(second).toContainText('Senza risposta');
  await expect(second.getByText('ci rimandi il questionario?')).toBeHidden();
  await second.getByText('Testo citato').click();
  await expect(second.getByText('ci rimandi il questionario?')).toBeVisible();
  const downloading = page.waitForEvent('download');
  await second.getByRole('button', { name: 'Scarica perimetro è.pdf' }).click();
  expect(readFileSync(await (await downloading).path())).toEqual(pdf);

  // A colleague answers from Outlook while the same answer is being written here.
  await page.getByRole('button', { name: 'Rispondi', exact: true }).click();
  await composer.getByLabel('Testo').fill('Grazie, ricevuto.');
  imap.keepSent(await written({ ...answer, from: FIRM, to: ANNA.email, text: 'Grazie: l’offerta arriva domani.' }));
  // Anything in the inbox wakes the reader, which would otherwise look at Sent on its next round.
  imap.receive(await written({ from: 'stranger@example.org', to: FIRM, subject: answer.subject, text: 'Ciao' }));
  await expect.poll(() => site.sql('select from messages')).toHaveLength(3);
  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await expect(composer.getByRole('alert')).toContainText(/nuovo messaggio.*l’offerta arriva domani/);
  await expect(composer.getByRole('button', { name: 'Invia comunque' })).toBeVisible();
  await expect(second).not.toContainText('Senza risposta');
  await expect(timeline.getByText(/Il perimetro del test/)).toHaveCount(3);
  await expectAccessible(page);
  await composer.getByRole('button', { name: 'Scarta' }).click();
  await expect.poll(() => site.sql('select from message_drafts')).toHaveLength(0);
  expect(smtp.to(ANNA.email)).toHaveLength(2);
  await Promise.all([smtp.down(), imap.down()]);
});

test('with no mail server, a candidate gets a saved reply, and a stale tab is stopped', async ({
  page,
  signIn,
  allowProblems,
}) => {
  allowProblems(/status of 409/);
  const multipart = {
    ...ANNA,
    email: 'anna.cv@example.com',
    position: 'soc-specialist',
    language: 'en',
    cv: upload('cv.pdf'),
  };
  const { id } = await (await page.request.post('/api/job-applications', { multipart })).json();
  await signIn(page);
  await page.goto(`/admin/applications?id=${id}`);
  await page.getByRole('button', { name: 'Rispondi', exact: true }).click();
  const composer = page.getByRole('form', { name: 'Email a Anna Verdi' });
  await expect(composer).toContainText('Manca il server di posta');
  await composer.getByLabel('Testo').fill('Dear Anna, when could you start?');

  await composer.getByRole('button', { name: 'Risposte salvate' }).click();
  await page.getByRole('button', { name: 'Salva il testo che hai scritto' }).click();
  await expect(page.getByLabel('Testo in inglese')).toHaveValue('Dear {name}, when could you start?');
  await page.getByLabel('Nome della risposta').fill('Disponibilità');
  await page.getByRole('button', { name: 'Salva', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Modifica: Disponibilità' })).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await composer.getByRole('button', { name: 'Scarta' }).click();
  await page.getByRole('button', { name: 'Rispondi', exact: true }).click();
  await composer.getByRole('button', { name: 'Risposte salvate' }).click();
  await page.getByRole('button', { name: /^Disponibilità/ }).click();
  await expect(composer.getByLabel('Testo')).toHaveValue('Dear Anna, when could you start?');

  const data = { subject: 'From another tab', text: 'Already asked.' };
  await expect(await page.request.post(`/api/admin/job-applications/${id}/messages`, { data })).toBeOK();
  await composer.getByRole('button', { name: 'Metti in coda' }).click();
  await expect(composer.getByRole('alert')).toContainText('Already asked.');
  await composer.getByRole('button', { name: 'Invia comunque' }).click();
  await expect(page.getByRole('list', { name: 'Conversazione' })).toContainText(/Dear Anna, when.*Already asked/s);
});
