import { buffer } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import PDFDocument from 'pdfkit';
import sharp from 'sharp';
import { button, closeDialog, openDrawer, visitorOf } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';

test.use({ siteEnv: {}, reducedMotion: 'reduce', viewport: { width: 1440, height: 900 } });

async function pdf(draw: (doc: PDFKit.PDFDocument) => void, options = {}) {
  const doc = new PDFDocument({ size: 'A4', ...options });
  draw(doc);
  doc.end();
  return { cv: { name: 'cv.pdf', mimeType: 'application/pdf', buffer: await buffer(doc) } };
}

const cvOf = (page: Page, name: string) => page.getByRole('region', { name: `CV di ${name} Rossi` });
const drawerOf = (page: Page, name: string) => page.getByRole('dialog', { name: `${name} Rossi` });
const marks = (page: Page) => page.evaluate(() => [...(CSS.highlights.get('cv-match') ?? [])].map(String));

test('CVs of every kind are read in place, one after another, and each opening is audited once', async ({
  page,
  request,
  site,
  signIn,
  allowProblems,
}) => {
  const { application } = visitorOf(request);
  const photo = await sharp({ create: { width: 40, height: 40, channels: 3, background: 'grey' } })
    .jpeg()
    .toBuffer();
  await application('Elsa', 'cv.pdf', await pdf((doc) => doc.text('Riservato'), { userPassword: 'segreta' }));
  await application('Dario', 'cv.pdf', await pdf((doc) => doc.image(photo, { width: 400 })));
  await application('Carla', 'cv.doc');
  await application('Bruno', 'cv.docx');
  const lively = await pdf((doc) => {
    doc.addNamedJavaScript('start', 'app.alert("ran")');
    doc
      .text('Anna Rossi <img src=x>', { link: `${site.url}/from-a-cv` })
      .initForm()
      .formText('field', 99, 99, 99, 20);
    doc.addPage().text('Certificazione OSCP');
  });
  await application('Anna', 'cv.pdf', { ...lively, coverLetter: 'Ho la OSCP' });
  const views = async () => (await site.sql(`select 1 from audit_entries where action like 'cv.%'`)).length;
  await signIn(page);

  await test.step('a PDF is only drawn, with its text and the searched word', async () => {
    await page.goto('/admin/applications?q=oscp');
    const worker = page.waitForResponse(/pdf\.worker/);
    await openDrawer(page, 'Anna Rossi');
    expect((await worker).headers()['content-security-policy']).toContain("default-src 'self'");
    const cv = cvOf(page, 'Anna');
    await expect(cv.locator('canvas').first()).toBeVisible();
    await expect(cv).toContainText('Anna Rossi <img src=x>');
    await expect(page.locator('body > canvas:visible')).toHaveCount(0);
    await expect(cv.locator('a, input, img, iframe')).toHaveCount(0);
    await page.getByRole('button', { name: '«oscp»: 1 volta' }).click();
    expect(await marks(page)).toEqual(['OSCP']);
    await expect(cv.getByText('Certificazione OSCP')).toBeInViewport();
    await expectAccessible(page);
    await button(page, 'Ingrandisci').click();
    await button(page, 'Testo').click();
    await expect(cv.locator('p').last()).toHaveText('Certificazione OSCP');
    expect(await views()).toBe(1);
  });

  await test.step('a decision takes a row out of the filter, but not out of its place', async () => {
    await page.goto('/admin/applications?status=new');
    await openDrawer(page, 'Anna Rossi');
    await expect(cvOf(page, 'Anna')).toBeVisible();
    await button(drawerOf(page, 'Anna'), 'Esaminata').click();
    await expect(page.locator('tr', { hasText: 'Anna Rossi' })).toHaveCount(0);
    await page.keyboard.press('j');
    await expect(cvOf(page, 'Bruno')).toContainText(/\w{4}/);
    await expect(drawerOf(page, 'Bruno')).toContainText('2 di 5');
    await page.getByLabel('Note interne').pressSequentially('jk');
    await button(drawerOf(page, 'Bruno'), 'Rifiutata').click();
    await expect(button(page, 'Aggiorna senza scrivere')).toBeVisible();
    await page.keyboard.press('j');
    await button(page, 'Aggiorna senza scrivere').click();
    await expect(button(drawerOf(page, 'Bruno'), 'Rifiutata')).toBeDisabled();
    await page.keyboard.press('ArrowRight');
    await expect(cvOf(page, 'Carla')).toContainText(/\w{4}/);
    await page.keyboard.press('k');
    await expect(cvOf(page, 'Bruno')).toBeVisible();
    await expect(page.getByLabel('Note interne')).toHaveValue('jk');
    expect(await views()).toBe(5);
    await closeDialog(drawerOf(page, 'Bruno'));
    await expect(page).toHaveURL(/applications\?status=new$/);
  });

  await test.step('on a phone, a CV is opened only when it is shown', async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    await openDrawer(page, 'Carla Rossi');
    await button(page, 'Successiva').click();
    await button(drawerOf(page, 'Dario'), 'CV').click();
    await expect(drawerOf(page, 'Dario')).toContainText('la ricerca non può leggerla');
    await expect(cvOf(page, 'Dario').locator('canvas')).toBeVisible();
    await button(page, 'Successiva').click();
    await expect(page.getByText('Il CV è protetto da password')).toBeVisible();
    await expect(button(page, 'Successiva')).toBeDisabled();
    await expectAccessible(page);
    expect(await views()).toBe(7);
  });

  await test.step('the next page of the list is read when it is reached', async () => {
    await page.route(/job-applications(\?|$)/, (route) => {
      const url = new URL(route.request().url());
      url.searchParams.set('limit', '2');
      return route.continue({ url: url.href });
    });
    await page.goto('/admin/applications');
    await openDrawer(page, 'Bruno Rossi');
    await page.keyboard.press('j');
    await expect(drawerOf(page, 'Carla')).toContainText('3 di 5');
  });

  await test.step('a CV that did not arrive can be asked for again', async () => {
    allowProblems(/status of 503/);
    await page.route('**/cv/text', (route) => route.fulfill({ status: 503 }), { times: 1 });
    await button(page, 'CV').click();
    await button(page, 'Riprova').click();
    await expect(cvOf(page, 'Carla')).toContainText('Analista SOC');
  });
});
